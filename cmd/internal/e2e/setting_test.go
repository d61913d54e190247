//go:build unix

package e2e

import (
	"testing"

	"crosswise/solver"
)

func TestADraftSharesItsNameAndPlayLeadsBackToIt(t *testing.T) {
	t.Parallel()
	p := arrive(t, "create")
	p.press("Blank Buns")
	p.tap(0)
	p.Find("textbox", "Name").Fill("Corner")
	editor := p.URL()
	p.copied("Share")
	p.press("More")
	p.Find("textbox", "Author").Fill("Ada")
	p.press("Copy for a web page")
	p.Wait(`/^<iframe .*#embed.* title="Corner"/.test(await navigator.clipboard.readText())`)
	p.press("Close")
	if link, err := solver.ParseLink(p.copied("Share"), solver.PageSide); err != nil || link.Title != "Corner" || link.Author != "Ada" {
		t.Errorf("sent %+v, %v", link, err)
	}
	p.press("Close")
	p.press("Play")
	p.Find("heading", "Corner").Wait()
	p.saved()
	p.Reload()
	p.Click("link", "Back")
	p.wantURL(editor)

	p.goTo("build")
	p.Wait(`document.querySelector("#pack-author")?.value === "Ada"`)
}

func TestAPackIsMendedMovedAndPlayedInALoop(t *testing.T) {
	t.Parallel()
	p := arrive(t, "build")
	p.press("Paste")
	p.Find("textbox", like("^Boards")).Fill("title: Loop\nname: A\nooo\nname: B\nox\n")
	p.WaitText("with 2 puzzles")
	p.press("Add them")
	p.WaitText("1 has a problem")
	builder := p.URL()
	back := func() {
		t.Helper()
		p.Click("link", "Back")
		p.wantURL(builder)
	}
	p.press("Play it")
	p.Click("link", "Play")
	p.Find("gridcell", "").Wait()
	p.Click("link", "Back")
	p.Find("heading", "Loop").Wait()
	back()

	p.press("Edit puzzle 2: B")
	p.Click("link", "Edit the board")
	p.press("Make solvable")
	p.status("Solvable in 1 press")
	back()
	p.WaitText("All can be solved")
	p.press("Edit puzzle 1: A")
	p.press("Try it")
	p.Find("gridcell", "").Wait()
	back()

	p.doubleTap(p.Find("button", "Move puzzle 2 up"), p.Find("button", "Edit puzzle 1: B").Wait)
	p.press("Play it")
	p.Find("link", like("^Level 1: B")).Wait()
	p.goTo("packs")
	p.Find("button", "Remove Loop").Wait()
	if copies := p.Find("button", "Remove Loop").Names(); len(copies) != 1 {
		t.Errorf("the shelf has %d copies", len(copies))
	}
}

func TestForksOfADraftAreDated(t *testing.T) {
	t.Parallel()
	p := arrive(t, "statistics")
	p.pick([]byte(`{"crosswise":2,"records":{
		"draft/a":"{\"version\":2,\"data\":{\"kind\":\"buns\",\"edited\":\"2026-03-15T12:00:00Z\",\"rows\":1,\"cols\":1,\"canvas\":\"x\"}}",
		"draft/a+":"{\"version\":2,\"data\":{\"kind\":\"buns\",\"edited\":\"2026-04-15T12:00:00Z\",\"rows\":1,\"cols\":1,\"canvas\":\"o\"}}"}}`))
	p.status("2 drafts")
	p.goTo("create")
	p.WaitText("March")
	p.WaitText("April")
}

func TestMyPositionKeepsTheCrosses(t *testing.T) {
	t.Parallel()
	p := playing(t, "rooks", samples["rooks"])
	p.Click("button", like("^Cross"))
	p.tap(1, 6)
	p.copied("Share")
	p.press("More")
	p.press("My position")
	p.Wait(`await navigator.clipboard.readText() !== location.href`)
	sent := p.Eval("navigator.clipboard.readText()").Str()
	p.press("Close")
	friend := player{newPage(t), t}
	friend.openBoard(sent)
	friend.wantCells(p.cells())
}
