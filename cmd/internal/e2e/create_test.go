//go:build unix

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

func (p player) setNumber(name string, n int) {
	p.t.Helper()
	p.Find("spinbutton", name).Fill(fmt.Sprint(n))
	p.Press(input.Enter)
}

func (p player) resize(rows, cols int) {
	p.t.Helper()
	p.setNumber("Rows", rows)
	p.setNumber("Columns", cols)
	p.Find("grid", like(fmt.Sprintf("%d rows? by %d columns?", rows, cols))).Wait()
}

func (p player) paint(piece string, cells ...int) {
	p.t.Helper()
	p.press(piece)
	p.tap(cells...)
}

// drag moves the mouse from one point to another in one jump, with its button down.
func (p player) drag(from, to proto.Point) {
	p.Must(p.Rod.Mouse.MoveTo(from))
	p.Must(p.Rod.Mouse.Down(proto.InputMouseButtonLeft, 1))
	p.Must(p.Rod.Mouse.MoveTo(to))
	p.Must(p.Rod.Mouse.Up(proto.InputMouseButtonLeft, 1))
}

func TestBuildShareAndWinInAFreshProfile(t *testing.T) {
	t.Parallel()
	for name, build := range map[string]func(player){
		"Towers": func(p player) {
			p.paint("Tower", 4)
			p.paint("Robber", 0)
			p.status("No solution")
			p.wantCell(0, "marked")
			p.tap(0, 1)
			p.status("several solutions")
			p.press("Second solution")
			p.wantCell(4, "up, hits 1 robber, ringed")
			p.tap(5)
			p.status("one solution. Level: easy.")
		},
		"Rooks": func(p player) {
			p.paint("Wall", 4)
			p.paint("Black pin", 0)
			p.setNumber("Rooks", 9)
			p.Wait(`[...document.querySelectorAll("button")].some((b) => b.innerText === "Play" && b.ariaDisabled === "true")`)
			p.setNumber("Rooks", 4)
			p.status("Solvable with 4 pairs")
		},
		"Buns": func(p player) {
			p.paint("Donut", 1, 3, 4, 5, 7)
			p.status("Solvable in 1 press")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := arrive(t, "create")
			p.press("Blank " + name)
			p.resize(3, 3)
			build(p)
			url := p.copied("Share")
			p.press("Close")
			p.press("Play")
			p.wantURL(url)

			friend := player{launch(t, "").NewPage(t), t}
			friend.openBoard(url)
			friend.win()
		})
	}
}

func TestDraftsAreDraggedResizedUndoneAndKeptByName(t *testing.T) {
	t.Parallel()
	const name = `<b>Sam's</b> "first"`
	p := playing(t, "buns", "2 4\nxxxx\nxxxo")
	p.press("Menu")
	p.press("Edit this board")
	p.Find("textbox", "Name").Fill(name)
	start := p.cells()
	p.drag(p.cell(0).Centre(), p.cell(3).Centre())
	painted := strings.Fields("donut donut donut donut bun bun bun donut")
	p.wantCells(painted)
	p.press("Undo")
	p.wantCells(start)
	p.press("Redo")
	p.setNumber("Rows", 300)
	p.status("1 to 256")
	p.Wait(`document.querySelector("[role=spinbutton]").value === "2"`)
	p.resize(1, 1)
	p.press("Clear")
	p.wantCells([]string{"bun"})
	p.saved()
	p.Reload()
	p.press("Undo")
	p.wantCells([]string{"donut"})
	p.resize(2, 4)
	p.wantCells(painted)

	p.Click("link", "Back")
	p.press("Delete " + name)
	p.Find("link", name).WaitGone()
	p.press("Bring it back")
	p.Click("link", name)
	p.wantCells(painted)
}
