//go:build unix

package e2e

import (
	"testing"
)

func (p player) check(answer string) {
	p.t.Helper()
	p.press("Menu")
	p.press("Check an answer")
	p.Find("textbox", "Answer").Fill(answer)
}

func TestCheckDrawsTheFirstFault(t *testing.T) {
	t.Parallel()
	p := arrive(t, "")
	for _, c := range []struct{ kind, input, answer, verdict, cell string }{
		{"towers", "1 3\nTnT", "2n2", "Wrong", "hit by a shot, marked"},
		{"towers", "1 3\nT.n", "1.n", "Wrong", "robber, not hit, marked"},
		{"towers", "1 3\nTTT", "no solution", "Right", "tower"},
		{"rooks", "2 4 8", `{"WBWB", "BWBW"}`, "Right", "black rook, in 3 pairs"},
		{"rooks", "2 4 8", "WBWB\nWBWB", "6 pairs where 10 are possible", "white rook"},
		{"buns", samples["buns"], "3", "Right", "donut"},
		{"buns", samples["buns"], "*..\n...\n...", "Wrong", "press here"},
	} {
		p.openBoard(linkTo(t, c.kind, c.input))
		p.check(c.answer)
		p.status(c.verdict)
		p.Find("gridcell", like(c.cell)).Wait()
	}
}

func TestCheckShowsABetterAnswerAndKeepsTheirs(t *testing.T) {
	t.Parallel()
	p := playing(t, "rooks", "2 2 4")
	p.check("WB\nWB")
	p.status("2 pairs where 4 are possible")
	p.WaitText("clash")
	p.Find("grid", like("^Your answer")).Find("gridcell", like("marked")).Wait()
	p.Find("grid", like("^A better answer")).Find("gridcell", like("in 2 pairs")).Wait()
	p.Axe()

	p.Click("link", "Play")
	p.Find("button", "Solve").Wait()
	p.Back()
	p.status("2 pairs where 4 are possible")
	p.Wait(`document.querySelector("textarea").value === "WB\nWB"`)
}

func TestCheckSaysThatItIsStillChecking(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", endless(t))
	p.check("20000")
	p.Find("progressbar", "Solving").Wait()
	p.status("The fewest is from")
	p.status("Still checking")
	p.press("Stop")
	p.status("The check has stopped")
}

func TestCheckOpensWithTheAnswerInItsLink(t *testing.T) {
	t.Parallel()
	p := arrive(t, "check/rooks/3/answer/yV0JXCkIuLgo/2x3n4/r/0f0eede3")
	p.Find("status", "").WaitText("3 pairs where 4 are possible")
	if got := p.Eval(`document.getElementById("answer").value`).Str(); got != "WBW\nB..\n" {
		t.Errorf("the box holds %q", got)
	}
}
