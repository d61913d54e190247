package board

import (
	"fmt"
	"html"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/solver/puzzle"
)

// A grid keeps the rows and cells in the page. They are too many for go-app,
// which would build and compare them all at every move. A cell keeps its
// element for as long as it is drawn.
type grid struct {
	element app.Value
	window  box
	cells   map[puzzle.Cell]cell
	// Under a layout, placed lists an element for each of the places.
	places []face.Place
	placed app.Value
}

// A cell is all that its element shows.
type cell struct {
	painted, drawn     string // its sprites
	label              string
	cursor, fresh, lit bool
}

// emptyGrid returns the element that drawGrid fills.
func (b *Board) emptyGrid() app.UI {
	label := say.Text("ui.board", "name", b.Label, "rows", b.Size.Rows, "columns", b.Size.Cols)
	if b.Layout != nil {
		label = say.Details(b.Label, b.Layout.Name)
	}
	return app.Div().Class("grid").DataSet("placed", b.Layout != nil).Role("grid").Aria("label", label).
		Aria("rowcount", b.Size.Rows).Aria("colcount", b.Size.Cols).Aria("readonly", b.still())
}

func (b *Board) drawGrid(element app.Value) {
	if b.grid.element == nil || !b.grid.element.Equal(element) {
		b.grid = grid{element: element}
	}
	window := b.view.window()
	b.drawCells(window)
	b.style("--first-row", window.from.Row)
	b.style("--first-col", window.from.Col)
}

func (b *Board) drawCells(window box) {
	fresh, lit := face.Among(b.Fresh), face.Among(b.lit)
	cells := make(map[puzzle.Cell]cell, len(b.grid.cells))
	draw := func(c puzzle.Cell) {
		look := b.Look(c)
		cells[c] = cell{look.Painted, strings.TrimPrefix(look.Sprites, look.Painted), look.Label, c == b.cursor, fresh(c), lit(c)}
	}
	if b.Layout != nil {
		for _, p := range b.Layout.Places {
			draw(p.Cell)
		}
		b.grid.place(b.Layout.Places, cells)
		return
	}
	if b.grid.places != nil { // the editor has given the board another shape
		b.grid.element.Set("innerHTML", "")
		b.grid = grid{element: b.grid.element}
	}
	for row := window.from.Row; row < window.to.Row; row++ {
		for col := window.from.Col; col < window.to.Col; col++ {
			draw(puzzle.Cell{Row: row, Col: col})
		}
	}
	b.grid.update(window, cells)
}

// update touches only the cells that have come, gone or changed.
func (g *grid) update(window box, cells map[puzzle.Cell]cell) {
	was := *g
	g.window, g.cells = window, cells
	rows := g.element.Get("children")
	if window != was.window {
		slide(g.element, was.window.rows(), window.rows(), g.writeRow)
		for row, kept := window.from.Row, was.window.rows(); row < window.to.Row; row++ {
			if kept.holds(row) && window.cols() != was.window.cols() {
				slide(rows.Index(row-window.from.Row), was.window.cols(), window.cols(), func(out *strings.Builder, col int) {
					g.writeCell(out, puzzle.Cell{Row: row, Col: col})
				})
			}
		}
	}
	for c, now := range cells {
		if before, kept := was.cells[c]; kept && before != now {
			now.replace(before, rows.Index(c.Row-window.from.Row).Get("children").Index(c.Col-window.from.Col))
		}
	}
}

// A span is the indexes from one up to, and without, another.
type span struct{ from, to int }

func (s span) holds(i int) bool { return s.from <= i && i < s.to }
func (b box) rows() span        { return span{b.from.Row, b.to.Row} }
func (b box) cols() span        { return span{b.from.Col, b.to.Col} }

// slide turns a parent's children from those of one span into those of another.
func slide(parent app.Value, was, now span, write func(out *strings.Builder, index int)) {
	var before, after strings.Builder
	for i := now.from; i < now.to; i++ {
		if i < was.from {
			write(&before, i)
		} else if i >= was.to {
			write(&after, i)
		}
	}
	for i := was.from; i < was.to; i++ {
		if i < now.from {
			parent.Get("firstChild").Call("remove")
		} else if i >= now.to {
			parent.Get("lastChild").Call("remove")
		}
	}
	parent.Call("insertAdjacentHTML", "afterbegin", before.String())
	parent.Call("insertAdjacentHTML", "beforeend", after.String())
}

func (g *grid) writeRow(out *strings.Builder, row int) {
	fmt.Fprintf(out, `<div role="row" aria-rowindex="%d">`, row+1)
	for col := g.window.from.Col; col < g.window.to.Col; col++ {
		g.writeCell(out, puzzle.Cell{Row: row, Col: col})
	}
	out.WriteString("</div>")
}

// writeCell numbers the diagonals as waves, for the chequering and for a win.
func (g *grid) writeCell(out *strings.Builder, at puzzle.Cell) {
	c := g.cells[at]
	fmt.Fprintf(out, `<div role="gridcell" aria-colindex="%d" data-wave="%d" aria-label="%s" tabindex="%d" class="%s" data-painted="%s">%s</div>`,
		at.Col+1, (at.Row+at.Col)%12, html.EscapeString(c.label), c.tabIndex(), c.class(), c.painted, c.icon())
}

// replace makes an element that shows another cell show this one.
func (c cell) replace(was cell, element app.Value) {
	if c.label != was.label {
		element.Call("setAttribute", "aria-label", c.label)
	}
	if c.cursor != was.cursor {
		element.Set("tabIndex", c.tabIndex())
	}
	if c.class() != was.class() {
		element.Set("className", c.class())
	}
	if c.painted != was.painted {
		element.Call("setAttribute", "data-painted", c.painted)
	}
	if c.drawn != was.drawn {
		element.Set("innerHTML", c.icon())
	}
}

func (c cell) tabIndex() int {
	if c.cursor {
		return 0
	}
	return -1
}

func (c cell) class() (names string) {
	if c.fresh {
		names += "fresh "
	}
	if c.lit {
		names += "lit"
	}
	return names
}

func (c cell) icon() string {
	if c.drawn == "" {
		return ""
	}
	return face.Icon(c.drawn)
}
