//go:build unix

package e2e

import "testing"

func TestTheImplicationGraphFollowsTheReadersMap(t *testing.T) {
	t.Parallel()
	p := arrive(t, "solvers")
	section := p.Find("region", "Towers")
	section.Find("status", "").WaitText("No solution: A left leads to A right")
	section.Find("image", like("If A right, then A left")).Wait()
	section.WaitText("A right misses the robber at row 1, column 1, so A left.")
	p.Axe()

	// Going back from a robber leaves empty ground.
	section.Find("gridcell", "").Nth(0).RightClick()
	section.Find("status", "").WaitText("This is")
	section.Find("image", like("If A right, then A left")).WaitGone()
	section.Find("image", like("If A left, then C up")).Wait()

	p.Click("link", "Play this Towers board")
	p.Find("button", "Hint").Wait()
	if got := p.link().Puzzle.Board().Grid.String(); got != ".Tn.n/..T../....T/..nTn/....." {
		t.Errorf("the link opens %s", got)
	}
}
