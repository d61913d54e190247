//go:build unix

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"crosswise/cmd/internal/browser"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
)

// Small puzzles, in the input format.
var samples = map[string]string{
	"towers": "5 9\n.n..T..n.\n.T..n....\n.n..#..n.\n....n..T.\n.n..T..n.\n",
	"rooks":  "3 4 5\nW..#\n....\n.#..\n",
	"buns":   "3 3\noox\nooo\noxx\n",
}

// eachKind runs a test for each puzzle, in parallel.
func eachKind(t *testing.T, test func(t *testing.T, kind string)) {
	for _, kind := range solver.Kinds() {
		t.Run(kind.Name, func(t *testing.T) {
			t.Parallel()
			test(t, kind.Name)
		})
	}
}

// cli returns what the built command line prints.
func cli(t *testing.T, input string, args ...string) string {
	t.Helper()
	cmd := exec.Command(browser.Path("bin/crosswise"), args...)
	cmd.Stdin = strings.NewReader(input)
	out, err := cmd.Output()
	must(t, err)
	return strings.TrimSpace(string(out))
}

func linkTo(t *testing.T, kind, input string) string {
	t.Helper()
	return cli(t, input, "link", kind, "--base", server.URL)
}

// donuts returns a square board of nothing else.
func donuts(side int) string {
	return fmt.Sprintf("%d %[1]d\n%s", side, strings.Repeat(strings.Repeat("o", side)+"\n", side))
}

// A player is a page, seen as someone who plays on it would.
type player struct {
	*browser.Page
	t *testing.T
}

// arrive opens a place in the app, as someone who has never been there.
func arrive(t *testing.T, fragment string) player {
	t.Helper()
	p := player{newPage(t), t}
	p.open(fragment)
	return p
}

func (p player) open(fragment string) {
	p.t.Helper()
	p.Open(server.URL + "#" + fragment)
	p.WaitStarted()
}

// playing opens a puzzle's link, as someone who has never been there.
func playing(t *testing.T, kind, input string) player {
	t.Helper()
	p := player{newPage(t), t}
	p.openBoard(linkTo(t, kind, input))
	return p
}

// phone returns a blank page on a touch screen.
func phone(t *testing.T) player {
	t.Helper()
	p := player{newPage(t), t}
	p.useTouch()
	return p
}

func (p player) useTouch() {
	p.t.Helper()
	p.Viewport(390, 664)
	p.Must(proto.EmulationSetTouchEmulationEnabled{Enabled: true, MaxTouchPoints: new(2)}.Call(p.Rod))
}

// inWebKit returns a blank page in the engine of every iPhone.
func inWebKit(t *testing.T) player {
	t.Helper()
	return player{browser.NewWebKitPage(t), t}
}

// inFirefox returns a blank page in Firefox, with some preferences of about:config.
func inFirefox(t *testing.T, preferences map[string]any) player {
	t.Helper()
	return player{browser.NewFirefoxPage(t, preferences), t}
}

func (p player) openBoard(url string) {
	p.t.Helper()
	p.Open(url)
	p.Find("gridcell", "").Wait()
}

func (p player) goTo(fragment string) { p.Eval(fmt.Sprintf("location.hash = %q", fragment)) }

func (p player) press(name string) {
	p.t.Helper()
	p.Click("button", name)
}

// act presses an action of the play screen, on the screen or else in the menu.
func (p player) act(name string) {
	p.t.Helper()
	p.Find("button", "Menu").Wait()
	if len(p.Find("button", name).Names()) == 0 {
		p.press("Menu")
	}
	p.press(name)
}

func (p player) status(want string) {
	p.t.Helper()
	p.Find("status", "").WaitText(want)
}

func like(pattern string) *regexp.Regexp { return regexp.MustCompile(pattern) }

// cell returns a cell of a board that is wholly in view, counted row by row.
func (p player) cell(i int) browser.Element { return p.Find("gridcell", "").Nth(i) }

func (p player) cells() []string { return p.Find("gridcell", "").Names() }

// changes does something, and waits until the board shows its effect.
func (p player) changes(action func()) {
	p.t.Helper()
	before := p.cells()
	action()
	p.Until(func() error {
		if slices.Equal(p.cells(), before) {
			return fmt.Errorf("the board is still %q", before)
		}
		return nil
	})
}

func (p player) tap(cells ...int) {
	p.t.Helper()
	for _, i := range cells {
		p.changes(p.cell(i).Click)
	}
}

func (p player) wantCells(want []string) {
	p.t.Helper()
	p.Until(func() error {
		if got := p.cells(); !slices.Equal(got, want) {
			return fmt.Errorf("the board is %q, want %q", got, want)
		}
		return nil
	})
}

func (p player) wantCell(i int, pattern string) {
	p.t.Helper()
	p.Until(func() error {
		if got := p.cell(i).Name(); !like(pattern).MatchString(got) {
			return fmt.Errorf("cell %d is %q, want %s", i, got, pattern)
		}
		return nil
	})
}

func (p player) wantURL(want string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf("location.href === %q", want))
}

// link returns what the address bar holds, once that is a puzzle.
func (p player) link() (link solver.Link) {
	p.t.Helper()
	p.Until(func() (err error) {
		link, err = solver.ParseLink(p.URL(), puzzle.MaxSide)
		return err
	})
	return link
}

// shown reads the answer on the board from the names of its cells.
func (p player) shown() puzzle.Grid {
	p.t.Helper()
	size := p.link().Puzzle.Board().Grid.Size
	marks := [][2]string{
		{"press here", "*"}, {"^(bun|donut|empty)", "."}, {"^(castle|wall)", "#"}, {"^robber", "n"},
		{"^white", "W"}, {"^black", "B"},
		{"left and down", "1"}, {"right and down", "2"}, {"right and up", "3"}, {"left and up", "4"}, {"", "T"},
	}
	grid := puzzle.Grid{Size: size}
	for _, name := range p.cells() {
		i := slices.IndexFunc(marks, func(m [2]string) bool { return like(m[0]).MatchString(name) })
		grid.Cells = append(grid.Cells, marks[i][1]...)
	}
	return grid
}

// win clicks the cells of a best answer, from the start.
func (p player) win() {
	p.t.Helper()
	p.winWith(browser.Element.Click)
}

func (p player) winWith(tap func(browser.Element)) {
	p.t.Helper()
	z := p.link().Puzzle
	p.Find("gridcell", "").Wait()
	position := puzzle.Start(z)
	for c, mark := range z.Solve(p.t.Context(), nil).Grid.All() {
		order := z.Choices(c)
		if z.Kind() == rooks.Kind() && order != "" {
			order = rooks.TapOrder(position, c)
		}
		for range strings.IndexByte(order, mark) {
			p.changes(func() { tap(p.cell(position.Index(c))) })
		}
		position.Set(c, mark)
	}
	p.status("Solved")
}

// winByHints does nothing but ask for hints and follow them.
func (p player) winByHints() {
	p.t.Helper()
	for !p.Says(p.Find("status", "").Text(), "Solved") {
		p.press("Hint")
		p.press("Do it for me")
		p.Find("region", "Hint").WaitGone()
	}
}

// download returns the file that an action saves.
func (p player) download(action func()) (name string, data []byte) {
	p.t.Helper()
	return p.Download(action)
}

// pick gives the screen's file picker a file.
func (p player) pick(data []byte) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), "picked.txt")
	must(p.t, os.WriteFile(path, data, 0o600))
	p.pickFile(path)
}

func (p player) pickFile(path string) {
	p.t.Helper()
	p.CSS("input[type=file]").Wait()
	field, err := p.Rod.Element("input[type=file]")
	p.Must(err)
	p.Must(field.SetFiles([]string{path}))
}

func (p player) allowClipboard() {
	session := p.Rod.Browser()
	p.Must(proto.BrowserGrantPermissions{
		Permissions:      []proto.BrowserPermissionType{proto.BrowserPermissionTypeClipboardReadWrite, proto.BrowserPermissionTypeClipboardSanitizedWrite},
		BrowserContextID: session.BrowserContextID,
	}.Call(session))
}

// copied presses a button that copies a link, and returns the clipboard's text.
func (p player) copied(button string) string {
	p.t.Helper()
	p.allowClipboard()
	p.press(button)
	p.WaitText("Link copied.")
	return p.Eval("navigator.clipboard.readText()").Str()
}
