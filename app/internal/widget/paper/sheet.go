// Package paper takes puzzles off the screen: as worksheets in line art, and as
// pictures that carry what it takes to solve them. It makes markup. It calls
// an answer best or unique only if the result that it is given proves so.
package paper

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strings"

	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// Layouts are the numbers of boards that a page can hold.
var Layouts = []int{1, 2, 4, 6}

// mostCells bounds the boards of a worksheet, whose markup grows with them. It
// is four of the largest.
const mostCells = 4 * solver.PageSide * solver.PageSide

// Sheets are a pack laid out on pages. Each page takes the whole of the
// paper, whatever its size, so their number does not depend on it.
type Sheets struct {
	Pack solver.Pack
	// Best has what is known of each puzzle. It may be short.
	Best []puzzle.Result
	// PerPage is one of Layouts. A lone puzzle is repeated to fill its page.
	PerPage int
	// Key adds the answers, on pages of their own.
	Key bool
}

// Single returns the markup of one sheet with one puzzle, and no key.
func Single(link solver.Link, name string, best puzzle.Result) string {
	return Sheets{Pack: PackOf(link, name), Best: []puzzle.Result{best}, PerPage: 1}.HTML()
}

// PackOf returns a pack of one puzzle. Its link's title comes before the name.
func PackOf(link solver.Link, name string) solver.Pack {
	return solver.Pack{Title: cmp.Or(link.Title, name), Author: link.Author, Entries: []solver.Entry{{Link: link}}}
}

// Pages counts the pages of puzzles, and those of the key.
func (w Sheets) Pages() (puzzles, key int) {
	puzzles = (len(w.Pack.Entries) + w.PerPage - 1) / w.PerPage
	if w.Key {
		key = puzzles
	}
	return puzzles, key
}

// Copies is how often each puzzle is printed.
func (w Sheets) Copies() int {
	if len(w.Pack.Entries) == 1 {
		return w.PerPage
	}
	return 1
}

// Err says why the sheets cannot be printed, if they cannot.
func (w Sheets) Err() error {
	cells := 0
	for _, entry := range w.Pack.Entries {
		cells += w.Copies() * len(entry.Puzzle.Board().Grid.Cells)
	}
	switch {
	case cells == 0:
		return words.Error("paper.nothing")
	case cells > mostCells:
		return words.Error("paper.too-many-cells", "cells", cells, "most", mostCells)
	}
	return nil
}

// HTML returns the pages, for the element with the ID "paper".
func (w Sheets) HTML() string {
	if err := w.Err(); err != nil {
		return `<section class="sheet"><p>` + say.Error(err) + `</p></section>`
	}
	var out strings.Builder
	puzzles, key := w.Pages()
	for page := range puzzles + key {
		first := page % puzzles * w.PerPage
		w.writePage(&out, first, page >= puzzles, say.Text("paper.footer", "page", page+1, "pages", puzzles+key))
	}
	return out.String()
}

func (w Sheets) writePage(out *strings.Builder, first int, key bool, footer string) {
	entries := w.Pack.Entries[first:min(first+w.PerPage, len(w.Pack.Entries))]
	title, copies := isolated(cmp.Or(w.Pack.Title, say.Text("paper.untitled"))), w.Copies()
	if key {
		title, copies = say.Text("paper.key-title", "title", title), 1
	}
	fmt.Fprintf(out, `<section class="sheet" data-per-page="%d"><h1>%s <small>%s</small></h1>`, w.PerPage, title, isolated(say.By(w.Pack.Author)))
	for _, f := range faces.All() {
		help := f.Ink.Rules
		if key {
			help = f.Ink.Key
		}
		if !help.IsZero() && slices.ContainsFunc(entries, func(e solver.Entry) bool { return faces.Of(e.Puzzle) == f }) {
			fmt.Fprintf(out, `<p><b>%s</b> %s</p>`, html.EscapeString(say.Text("paper.game", "game", f.Kind.Title)), html.EscapeString(say.Message(help)))
		}
	}
	out.WriteString(`<div class="boards">`)
	for i := range entries {
		out.WriteString(strings.Repeat(w.figure(first+i, key), copies))
	}
	fmt.Fprintf(out, `</div><footer>%s</footer></section>`, html.EscapeString(footer))
}

// figure returns a board with its label, as it is set or as it is answered.
func (w Sheets) figure(i int, key bool) string {
	entry, best := w.Pack.Entries[i], puzzle.Result{}
	if i < len(w.Best) {
		best = w.Best[i]
	}
	ink, board := faces.Of(entry.Puzzle).Ink, entry.Puzzle.Board()
	label := isolated(entry.Name)
	if len(w.Pack.Entries) > 1 {
		label = say.Text("paper.numbered", "number", i+1, "name", label)
	}
	text, note, answer, beside := ink.Task(board, best), entry.Note, puzzle.Grid{}, insets(ink, board)
	if key {
		text, note, answer, beside = verdict(entry.Puzzle, best), "", best.Grid, ""
	}
	return fmt.Sprintf(`<figure><figcaption><p class="label"><b>%s</b> %s</p><p>%s</p><p class="note" dir="auto">%s</p></figcaption><div class="art">%s%s</div></figure>`,
		label, html.EscapeString(facts(entry.Link)), html.EscapeString(say.Message(text)), html.EscapeString(note),
		drawing(ink.Draw(board, answer), say.Text("paper.board")), beside)
}

func insets(ink face.Ink, board puzzle.Board) (markup string) {
	add := func(code, name string, art face.LineArt) {
		markup += fmt.Sprintf(`<div class="inset" data-name="%s">%s%s</div>`, code, html.EscapeString(name), drawing(art, name))
	}
	in := ink.InsetsOf(board)
	if !in.Target.Grid.IsZero() {
		add("Target", say.Text("paper.target"), ink.Draw(in.Target, puzzle.Grid{}))
	}
	if !in.Reach.IsZero() {
		add("Reach", say.Text("paper.reach"), in.Reach)
	}
	return markup
}

// drawing fits art into its box, with cells no larger than a pencil needs.
func drawing(art face.LineArt, description string) string {
	const widestCell = 30 // millimetres
	size := fmt.Sprintf(`width="%dmm" height="%dmm" preserveAspectRatio="xMinYMin"`, widestCell*art.Size.Cols, widestCell*art.Size.Rows)
	return `<div class="drawing">` + art.SVG(description, size) + `</div>`
}

// isolated keeps a user's text from being markup, or from turning its
// neighbours round.
func isolated(text string) string { return "<bdi>" + html.EscapeString(text) + "</bdi>" }

func facts(link solver.Link) string {
	return say.Facts(faces.Of(link.Puzzle).Title(), faces.Size(link.Puzzle.Kind(), link.Puzzle.Board()), say.Difficulty(link.Level), link.Date)
}

// verdict says what an answer is, and how much of that is proven.
func verdict(p puzzle.Puzzle, best puzzle.Result) words.Message {
	switch kind := p.Kind(); {
	case best.Status == puzzle.Unsolvable:
		return words.New("paper.no-solution")
	case best.Grid.IsZero():
		return words.New("paper.no-answer")
	case kind.Goal != puzzle.Any && best.Status == puzzle.Solved:
		return words.New("paper.best", "unit", kind.Unit, "n", best.Value)
	case kind.Goal != puzzle.Any:
		return words.New("paper.best-found", "unit", kind.Unit, "n", best.Value)
	case best.Unique:
		return words.New("paper.only-solution")
	case !best.Other.IsZero():
		return words.New("paper.one-of-several")
	}
	return words.New("paper.a-solution")
}
