package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"
	"golang.org/x/text/encoding/unicode"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

func TestOpenReadsWhatIsPastedPickedOrDropped(t *testing.T) {
	t.Parallel()
	p := arrive(t, "open")
	box := p.Find("textbox", "Puzzle")
	for _, c := range [][2]string{
		{"Input\n```\n" + strings.ToLower(samples["towers"]) + "```", "Found a Towers puzzle, 5 × 9"},
		{"3x3:d074191345d1644c17058,798", "Found a Buns puzzle, 3 × 3"},
		{linkTo(t, "rooks", samples["rooks"]), "Found a Rooks puzzle, 3 × 4"},
		{"1000 1000 5", "command line"},
		{"  2 3\noxo\noqo\n", "line 3"},
	} {
		box.Fill(c[0])
		p.status(c[1])
		if kept := box.Eval("this.value").Str(); kept != c[0] {
			t.Errorf("the box holds %q, want %q", kept, c[0])
		}
	}

	box.Fill("2 2\n11\n11")
	p.status("Which game")
	p.press("Buns")
	p.status("Found a Buns puzzle, 2 × 2")

	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("1 2\r\n1;0")
	must(t, err)
	p.pick([]byte(wide))
	p.status("Found a Buns puzzle, 1 × 2")
	p.pick(make([]byte, 5<<20))
	p.status("too large")
	p.pick(nil)
	p.status("The file is empty")
	p.pick([]byte("2 2\nx\xa0o\no\xa0x"))
	p.status("UTF-8")
	p.pick([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"))
	p.status("This is a picture")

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
	p.Back()
	p.Wait(`document.querySelector("textarea")?.value === "4 7 3"`)
}

func TestOpenSaysHowItTookAText(t *testing.T) {
	t.Parallel()
	p := arrive(t, "open")
	box := p.Find("textbox", "Puzzle")

	box.Fill("#OO#\nO##O\n##O#")
	p.status("Which symbol is lit?")
	p.Wait(`document.querySelectorAll(".readings button .picture").length === 2`)
	p.press("“#” is lit")
	p.status("“#” is lit")
	box.Hover() // or the next press could pass for a double tap
	p.press("Swap lit and dark")
	p.status("“O” is lit")
	p.Click("link", "Show the presses")
	p.press("Plus shape")
	p.choose("All dark")
	p.status("Solution: 9 presses")
	p.goTo("open")

	box.Fill("110001010")
	p.status("Which size")
	p.press("3×3")
	p.status("Found a Buns puzzle, 3 × 3")

	box.Fill("first\nxo\nox\nsecond\nooo\nxxx\nend")
	p.status("Found 2 puzzles")
	p.Click("link", "second")
	p.Find("grid", like("2 rows by 3")).Wait()
	p.Back()

	box.Fill("title: Two\nname: a\n1 1\no\nname: b\n1 2\noo")
	p.Click("link", "Open the pack")
	p.Find("heading", "Two").Wait()
	p.Back()

	box.Fill(server.URL + "#daily/rooks.")
	p.status("Found the daily Rooks puzzle")
	p.Click("link", "Go there")
	p.Find("grid", like("Rooks")).Wait()
}

func TestAPastedBoardKeepsTheChosenRules(t *testing.T) {
	t.Parallel()
	p := arrive(t, "lights-out/"+solver.Link{Puzzle: mustBuns(t, "xo/ox", "aim=same reach=diagonal wrap")}.Fragment())
	p.press("Paste")
	box := p.Find("textbox", "Board")
	box.Fill("210/012/100")
	p.press("3 states")
	p.press("Use this board")
	want := solver.Link{Puzzle: mustBuns(t, "210/012/100", "aim=same reach=diagonal wrap states=3")}.Fragment()
	p.Wait(fmt.Sprintf("location.hash.includes(%q)", want))

	p.Find("heading", "What does a press do?").Wait()
	p.Back()
	p.press("Paste")
	box.Fill("3x3:d074191345d1644c17058,798")
	p.Find("dialog", "").WaitText("brings its own rules")
	p.press("Use this board")
	p.Find("dialog", "").WaitGone()
	p.WaitText("This is the starting board")
}

func mustBuns(t *testing.T, rows, rules string) puzzle.Puzzle {
	t.Helper()
	p, err := solver.Lookup("buns").New(puzzle.Board{Grid: puzzle.MustGrid(rows), Rules: rules})
	must(t, err)
	return p
}
