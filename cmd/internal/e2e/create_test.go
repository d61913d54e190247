//go:build unix

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"golang.org/x/text/encoding/unicode"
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
	p.Find("grid", like(fmt.Sprintf("%d rows by %d columns", rows, cols))).Wait()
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
			p.status("one solution · easy")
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
	p.Wait(`document.querySelector("[type=number]").value === "2"`)
	p.resize(1, 1)
	p.Reload()
	p.resize(2, 4)
	p.wantCells(painted)

	p.Click("link", "Create")
	p.press("Delete " + name)
	p.Find("link", name).WaitGone()
	p.press("Bring it back")
	p.Click("link", name)
	p.wantCells(painted)
}

func TestOpenReadsWhatIsPastedPickedOrDropped(t *testing.T) {
	p := arrive(t, "open")
	box := p.Find("textbox", "Puzzle")
	for _, c := range [][2]string{
		{"Input\n```\n" + strings.ToLower(samples["towers"]) + "```", "Found a Towers puzzle, 5 × 9"},
		{"3x3:d074191345d1644c17058,798", "Found a Buns puzzle, 3 × 3"},
		{linkTo(t, "rooks", samples["rooks"]), "Found a Rooks puzzle, 3 × 4"},
		{"1000000000 5", "command line"},
		{"  2 3\noxo\noqo\n", "Line 3, column 2"},
	} {
		box.Fill(c[0])
		p.status(c[1])
		if kept := box.Eval("this.value").Str(); kept != c[0] {
			t.Errorf("the box holds %q, want %q", kept, c[0])
		}
	}

	box.Fill("2 2\n11\n11")
	p.status("Which puzzle")
	p.press("Buns")
	p.status("Found a Buns puzzle, 2 × 2")

	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("1 2\r\n1;0")
	must(t, err)
	p.pick([]byte(wide))
	p.status("Found a Buns puzzle, 1 × 2")
	p.pick(make([]byte, 5<<20))
	p.status("too large")

	path := filepath.Join(t.TempDir(), "dropped.txt")
	must(t, os.WriteFile(path, []byte("4 7 3"), 0o600))
	at := box.Centre()
	for _, phase := range []proto.InputDispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		p.Must(proto.InputDispatchDragEvent{Type: phase, X: at.X, Y: at.Y,
			Data: &proto.InputDragData{Items: []*proto.InputDragDataItem{}, Files: []string{path}, DragOperationsMask: 1}}.Call(p.Rod))
	}
	p.status("Found a Rooks puzzle, 4 × 7")
	p.Click("link", "Play")
	p.Find("grid", like("4 rows by 7")).Wait()
	p.Eval("history.back()")
	p.Wait(`document.querySelector("textarea")?.value === "4 7 3"`)
}
