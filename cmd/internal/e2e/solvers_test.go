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

func TestEliminationGoesStepByStepOnTheReadersBoard(t *testing.T) {
	t.Parallel()
	p := arrive(t, "solvers")
	algebra := p.Find("group", "Solve it with equations")
	algebra.Find("button", "2 × 3").Click()
	for range 7 {
		algebra.Find("button", "Next step").Click()
	}
	algebra.Find("status", "").WaitText("That makes 4 solutions.")
	p.Axe()

	algebra.Find("button", like("^A, donut")).Click()
	algebra.Find("status", "").WaitText("says that 0 = 1")
	algebra.Find("button", "Step back").Click()
	algebra.WaitText("Step 7 of 8")
}
