//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestTheEditorHoldsStill(t *testing.T) {
	t.Parallel()
	for name, edit := range map[string]func(steady){
		"Towers": func(p steady) {
			p.paint("Tower", 0)
			p.Find("button", "Make unique").Wait()
			p.check("several solutions")
			p.press("Make unique")
			p.status("one solution")
			p.Find("gridcell", like("robber.*ringed")).Wait()
		},
		"Rooks": func(p steady) {
			p.status("best layouts")
			p.check("a report")
		},
		"Buns": func(p steady) {
			p.paint("Donut", 0, 12)
			p.status("No solution")
			p.check("no solution")
			p.press("Make solvable")
			p.status("has 4 solutions")
			p.press("Quiet patterns")
			p.Find("gridcell", like("press here")).Wait()
			p.check("a quiet pattern")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			eachLanguage(t, func(p player, _ string) {
				p.open("create")
				p.press("Blank " + name)
				p.Find("gridcell", "").Wait()
				edit(holdStill(p))
			})
		})
	}
}

func TestAVariantIsSetByPressingAndPlayed(t *testing.T) {
	t.Parallel()
	p := arrive(t, "create")
	p.press("Blank Buns")
	p.resize(2, 3)
	p.press("Rules")
	p.Find("group", "States of a cell").Find("button", like("^3")).Click()
	p.press("Done")
	p.paint("Hole", 5)
	p.paint("Press", 0, 0)
	p.status("Solvable in 1 press")
	p.press("Rotate")
	p.Find("grid", like("3 rows by 2")).Wait()
	p.saved()
	p.Reload()
	p.press("Play")
	if b := p.link().Puzzle.Board(); b.Rules != "states=3" || b.Grid.String() != "22/02/-0" {
		t.Fatalf("got %+v", b)
	}
	p.win()
}

// The field gives up its number only as the finger lands on the board.
func TestATapOnALowRowAfterTypingFewerRows(t *testing.T) {
	t.Parallel()
	p := phone(t)
	p.Open(server.URL + "#create")
	p.press("Blank Buns")
	low := p.cell(24).Centre()
	p.Find("spinbutton", "Rows").Fill("2")
	p.hand().put(low).lift()
	p.Find("grid", like("2 rows by 5")).Wait()
	p.tap(0)
}

func TestManyDraftsAreCheapAndADoubleTapDeletesOne(t *testing.T) {
	t.Parallel()
	records, canvas := map[string]string{}, strings.Repeat("/"+strings.Repeat("ox", 15), 30)[1:]
	for i := range 20 {
		records[fmt.Sprint("draft/", i)] = fmt.Sprintf(
			`{"version":1,"data":{"name":"Draft %d","kind":"buns","edited":"2026-01-%02dT00:00:00Z","rows":30,"cols":30,"canvas":%q}}`, i, 28-i, canvas)
	}
	export, err := json.Marshal(map[string]any{"crosswise": 1, "records": records})
	must(t, err)
	p := phone(t)
	p.Open(server.URL + "#statistics")
	p.pick(export)
	p.status("20 drafts")
	p.goTo("create")
	p.doubleTap(p.Find("button", "Delete Draft 0"), p.Find("link", "Draft 0").WaitGone)
	p.press("Bring it back")
	p.Find("link", "Draft 0").Wait()
	p.Find("button", "Bring it back").WaitGone()
	if left := p.Eval(onRecords("count()")).Int(); left != 20 {
		t.Errorf("%d drafts are left", left)
	}
	if nodes := p.Eval(`document.querySelectorAll("main *").length`).Int(); nodes > 1000 {
		t.Errorf("the list has %d elements", nodes)
	}
}

func TestEditingADraftFromTheFutureSparesItsCopy(t *testing.T) {
	t.Parallel()
	record := func(name string, year int) string {
		return fmt.Sprintf(`{"version":2,"data":{"name":%q,"kind":"buns","edited":"%d-01-01T00:00:00Z","rows":1,"cols":2,"canvas":"xx"}}`, name, year)
	}
	export, err := json.Marshal(map[string]any{"crosswise": 2, "records": map[string]string{"draft/a": record("Earlier", 2900), "draft/a+": record("Later", 2901)}})
	must(t, err)
	p := arrive(t, "statistics")
	p.pick(export)
	p.status("2 drafts")
	p.goTo("edit/a")
	p.tap(0, 1)
	p.saved()
	p.Reload()
	p.wantCells([]string{"donut", "donut"})
	p.Click("link", "Back")
	p.Find("link", "Later").Wait()
	p.Click("link", "Earlier")
	p.wantCells([]string{"bun", "bun"})
}
