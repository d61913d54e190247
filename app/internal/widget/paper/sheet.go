// Package paper takes puzzles off the screen: as worksheets in line art, and as
// pictures that carry what it takes to solve them. It makes markup. It calls
// an answer best or unique only if the result that it is given proves so.
package paper

import (
	"cmp"
	"fmt"
	"html"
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
	// Chosen are the puzzles to print. Nil stands for all.
	Chosen Choice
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

func (w Sheets) chosen() Choice {
	if w.Chosen == nil {
		return All(len(w.Pack.Entries))
	}
	return w.Chosen
}

// A page holds puzzles of one chapter.
type page struct {
	chapter string
	puzzles []int
}

// layOut begins a new page for each chapter, so that each can be handed out alone.
func (w Sheets) layOut() (pages []page) {
	chapter, newChapter, read := "", true, 0
	for _, i := range w.chosen() {
		for ; read <= i; read++ { // a heading may stand on a puzzle that is left out
			if heading := w.Pack.Entries[read].Chapter; heading != "" {
				chapter, newChapter = heading, true
			}
		}
		if newChapter || len(pages[len(pages)-1].puzzles) == w.PerPage {
			pages, newChapter = append(pages, page{chapter: chapter}), false
		}
		last := &pages[len(pages)-1]
		last.puzzles = append(last.puzzles, i)
	}
	return pages
}

// Pages counts the pages of puzzles, and those of the key.
func (w Sheets) Pages() (puzzles, key int) {
	puzzles = len(w.layOut())
	if w.Key {
		key = puzzles
	}
	return puzzles, key
}

// Copies is how often each puzzle is printed.
func (w Sheets) Copies() int {
	if len(w.chosen()) == 1 {
		return w.PerPage
	}
	return 1
}

// Err says why the sheets cannot be printed, if they cannot.
func (w Sheets) Err() error {
	cells := 0
	for _, i := range w.chosen() {
		cells += len(w.Pack.Entries[i].Puzzle.Board().Grid.Cells)
	}
	cells *= w.Copies()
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
		return `<section class="sheet"><p>` + html.EscapeString(say.Error(err)) + `</p></section>`
	}
	var out strings.Builder
	pages, taught := w.layOut(), map[variant]bool{}
	puzzles, key := w.Pages()
	for n := range puzzles + key {
		p, inKey := pages[n%puzzles], n >= puzzles
		fmt.Fprintf(&out, `<section class="sheet" data-per-page="%d">%s%s`, w.PerPage, w.header(inKey), w.rules(p, inKey, taught))
		if p.chapter != "" {
			fmt.Fprintf(&out, `<h2>%s</h2>`, html.EscapeString(say.Isolate(p.chapter)))
		}
		copies := w.Copies()
		if inKey {
			copies = 1
		}
		out.WriteString(`<div class="boards">`)
		for _, i := range p.puzzles {
			out.WriteString(strings.Repeat(w.figure(i, inKey), copies))
		}
		fmt.Fprintf(&out, `</div><footer>%s</footer></section>`, html.EscapeString(say.Text("paper.footer", "page", n+1, "pages", puzzles+key)))
	}
	return out.String()
}

// header is the title, with a line for the player's name unless it heads the key.
func (w Sheets) header(key bool) string {
	title, name := say.Isolate(cmp.Or(w.Pack.Title, say.Text("paper.untitled"))), `<p class="name">`+html.EscapeString(say.Text("paper.name"))+`</p>`
	if key {
		title, name = say.Text("paper.key-title", "title", title), ""
	}
	return fmt.Sprintf(`<header><h1>%s <small>%s</small></h1>%s</header>`, html.EscapeString(title), html.EscapeString(say.By(w.Pack.Author)), name)
}

// A variant is a game under some rules.
type variant struct {
	face  *face.Face
	rules string
}

// rules explains each game on a page. Beside it is an example of the first variant
// that is not yet taught, which is then marked as taught.
func (w Sheets) rules(p page, key bool, taught map[variant]bool) (markup string) {
	for _, f := range faces.All() {
		help, pictures, present := f.Ink.Rules, "", false
		if key {
			help = f.Ink.Key
		}
		for _, i := range p.puzzles {
			z := w.Pack.Entries[i].Puzzle
			if faces.Of(z) != f {
				continue
			}
			present = true
			if v := (variant{f, z.Board().Rules}); !key && pictures == "" && !taught[v] {
				pictures, taught[v] = example(f, z.Board()), true
			}
		}
		if !present || help.IsZero() {
			continue
		}
		markup += fmt.Sprintf(`<div class="how"><p><b>%s</b> %s</p>%s</div>`,
			html.EscapeString(say.Text("paper.game", "game", f.Kind.Title)), html.EscapeString(say.Message(help)), pictures)
	}
	return markup
}

// figure returns a board with its label, as it is set or as it is answered.
func (w Sheets) figure(i int, key bool) string {
	entry, best := w.Pack.Entries[i], puzzle.Result{}
	if i < len(w.Best) {
		best = w.Best[i]
	}
	ink, board := faces.Of(entry.Puzzle).Ink, entry.Puzzle.Board()
	label := say.Isolate(entry.Name)
	if len(w.Pack.Entries) > 1 {
		label = say.Text("paper.numbered", "number", i+1, "name", label)
	}
	text, note, answer, beside := ink.Task(board, best), entry.Note, puzzle.Grid{}, insets(ink, board)
	if key {
		text, note, answer, beside = verdict(entry.Puzzle, best), "", best.Grid, ""
	}
	return fmt.Sprintf(`<figure><figcaption><p class="label"><b>%s</b> %s</p><p>%s</p><p class="note" dir="auto">%s</p></figcaption><div class="art">%s%s</div></figure>`,
		html.EscapeString(label), html.EscapeString(facts(entry.Link)), html.EscapeString(say.Message(text)), html.EscapeString(note),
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
	corner := "xMinYMin"
	if say.RightToLeft() {
		corner = "xMaxYMin"
	}
	size := fmt.Sprintf(`width="%dmm" height="%dmm" preserveAspectRatio="%s"`, widestCell*art.Size.Cols, widestCell*art.Size.Rows, corner)
	return `<div class="drawing">` + art.SVG(description, size) + `</div>`
}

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
