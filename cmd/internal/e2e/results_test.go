//go:build unix

package e2e

import (
	"strings"
	"testing"
	"time"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// resultOf returns a friend's win of a kind's sample.
func resultOf(t *testing.T, kind, name string, seconds int) solver.Result {
	t.Helper()
	link, err := solver.ParseLink(linkTo(t, kind, samples[kind]), solver.PageSide)
	must(t, err)
	return solver.Result{Link: link, Player: name, Time: time.Duration(seconds) * time.Second, Answer: link.Puzzle.Solve(t.Context(), nil).Grid}
}

func tourResults(p tourist) {
	p.goTo(resultOf(p.t, "towers", "1", 48).Fragment())
	p.Find("gridcell", "").Wait()
	p.look("a challenge")
	p.win()
	p.look("a challenge that is won")
	p.dialog("Share result")
	p.press("See results")
	p.Find("list", "Results").Wait()
	p.look("the results")
	p.dialog("Watch your replay")
	p.dialog("Paste results")
}

// Rooks is the game whose results take a worker to check.
func TestAResultTravelsToAFriendAndBack(t *testing.T) {
	t.Parallel()
	const name = "<i>Ana</i>"
	ana := playing(t, "rooks", samples["rooks"])
	unsolved := ana.cells()
	ana.win()
	ana.copied("Share result")
	ana.Find("textbox", like("^Your name")).Fill(name)
	lines := strings.Split(ana.copied("Copy link"), "\n")
	link := lines[len(lines)-1]

	ben := player{newPage(t), t}
	ben.openBoard(link)
	ben.wantCells(unsolved)
	ben.WaitText("says " + name)
	ben.act("See results")
	ben.press("Watch replay: " + name)
	ben.press("Watch anyway")
	ben.Find("button", "Watch again").Wait()
	ben.press("Close")
	ben.Eval("history.back()")
	ben.WaitText("Time to beat")
	ben.win()
	ben.status("You won with help")
	ben.press("See results")
	ben.Find("listitem", "").Nth(1).WaitText("You")
	reply := ben.copied("Share result")

	ana.Open(link)
	ana.WaitText("Send this puzzle to a friend") // her own result is no second row
	ana.press("Paste results")
	ana.Find("textbox", like("^Links to results")).Fill(strings.Join([]string{link[:len(link)-2], reply, reply}, "\n"))
	ana.press("Add results")
	ana.status("Added 1 result. 1 result was here already.")
	ana.status("Line 1: The link is cut short")
	ana.Find("listitem", "").Nth(1).WaitText("With help")

	idle := resultOf(t, "buns", "Idle", 1)
	idle.Answer = puzzle.Start(idle.Puzzle)
	ana.goTo(idle.Fragment())
	ana.status("do not solve its puzzle")
}

func TestANameCanBeGivenBeforeAShareSheetTakesTheResult(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	p.Eval(`globalThis.sent = []; navigator.share = async (data) => { sent.push(data.url); }; 0`)
	p.win()
	offer, field := p.Find("button", "Add my name"), p.Find("textbox", like("^Your name"))
	offer.Click()
	field.WaitFocused()
	field.Fill("Ana")
	p.press("Send…")
	p.press("Close")
	offer.WaitGone()
	p.press("Share result")
	p.Wait("sent.length === 2 && sent[0] === sent[1]")
	if r, err := solver.ParseResult(p.Eval("sent[0]").Str(), solver.PageSide); err != nil || r.Player != "Ana" {
		t.Errorf("the result is from %q: %v", r.Player, err)
	}
}
