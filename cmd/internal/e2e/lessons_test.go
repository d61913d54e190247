//go:build unix

package e2e

import (
	"slices"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

func (p player) wantControls(want ...string) {
	p.t.Helper()
	if got := slices.Concat(p.Find("link", "").Names(), p.Find("button", "").Names()); !slices.Equal(got, want) {
		p.t.Errorf("the controls are %q, want %q", got, want)
	}
}

func TestAFirstLessonIsBareAndItsFingerShowsAWin(t *testing.T) {
	t.Parallel()
	p := arrive(t, "learn/towers")
	p.CSS(".sheet > .finger").Wait()
	p.wantControls("Back", "Menu", "Undo", "Hint")
	lesson := p.URL()
	p.Reload() // is no link from outside
	p.CSS(".sheet > .finger").Wait()
	p.act("Show all tools")
	p.Find("button", "Try it out").Wait()

	// The player does just as the finger's trail says.
	trail := p.CSS(".sheet .trail path").Eval(`[0, this.getTotalLength()].map((at) => this.getPointAtLength(at).matrixTransform(this.getScreenCTM())).flatMap((p) => [p.x, p.y])`).Arr()
	p.drag(proto.NewPoint(trail[0].Num(), trail[1].Num()), proto.NewPoint(trail[2].Num(), trail[3].Num()))
	p.status("Solved")
	p.CSS(".sheet > .finger").WaitGone()

	friend := player{newPage(t), t}
	friend.openBoard(lesson)
	friend.press("Solve")
	friend.status("Solution")
}

func TestSolveAsksBeforeItGivesAwayADaily(t *testing.T) {
	t.Parallel()
	p := arrive(t, "daily/buns")
	p.Find("gridcell", "").Wait()
	if buttons := p.Find("button", "").Names(); slices.ContainsFunc(buttons, like("^(Solve|New|Share)$").MatchString) {
		t.Errorf("the buttons are %q", buttons)
	}
	start := p.cells()
	p.act("Solve")
	p.press("Keep playing")
	p.Find("dialog", "").WaitGone()
	p.wantCells(start)
	p.act("Solve")
	p.press("Show the solution")
	p.status("Solution")
}

func TestANewcomerOnAPhoneIsShownTheRulesAndNoKeys(t *testing.T) {
	t.Parallel()
	p := phone(t)
	p.openBoard(linkTo(t, "buns", samples["buns"]))
	reel := p.Find("group", "How to play")
	reel.Find("image", "A move that does not win").Wait()
	p.Axe()
	for _, button := range []string{"How to play", "Menu"} {
		p.press(button)
		if text := p.Find("dialog", "").Text(); like(`(?i)\bkey|click|shift`).MatchString(text) {
			t.Errorf("%s says %q", button, text)
		}
		p.press("Close")
	}
	p.win()
	p.openBoard(linkTo(t, "buns", donuts(4)))
	p.Find("grid", like("4 rows")).Wait()
	reel.WaitGone()
}
