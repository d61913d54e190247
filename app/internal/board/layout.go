package board

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/dom"
	"crosswise/solver/puzzle"
)

// arrange brings the view up to date with the parent's fields before a redraw.
func (b *Board) arrange() {
	if b.id != b.ID || b.view.size != b.Size {
		b.state = state{id: b.ID, view: view{size: b.Size}}
		b.style("--rows", b.Size.Rows)
		b.style("--cols", b.Size.Cols)
		b.view.port = b.portSize()
		b.apply()
	}
	// A slice that is not the one of last time is a new request.
	if len(b.Show) > 0 && b.shown != &b.Show[0] {
		b.shown, b.cursor = &b.Show[0], b.Show[0]
		b.view.reveal(b.cursor)
		b.apply()
	}

	from, to := b.view.window()
	b.style("--first-row", from.Row)
	b.style("--first-col", from.Col)
	// Scrolling reuses the elements for other cells, so the focus must be
	// put back on the cursor's.
	b.cursor = nearest(b.cursor, from, to)
	if b.port().Call("contains", dom.Document().Get("activeElement")).Bool() {
		b.ctx.Defer(func(app.Context) { b.focus() })
	}
}

// focus goes to the cursor's cell if that is drawn, or to the overview.
func (b *Board) focus() {
	selector := fmt.Sprintf(`[aria-rowindex="%d"] [aria-colindex="%d"], .overview`, b.cursor.Row+1, b.cursor.Col+1)
	if stop := b.port().Call("querySelector", selector); stop.Truthy() {
		stop.Call("focus", map[string]any{"preventScroll": true})
	}
}

// style sets a custom property. The page's policy forbids style attributes.
func (b *Board) style(name string, value any) {
	b.JSValue().Get("style").Call("setProperty", name, fmt.Sprint(value))
}

// apply makes the page agree with the view's zoom and scrolling.
func (b *Board) apply() {
	b.style("--cell", fmt.Sprintf("%gpx", b.view.cell()))
	b.port().Call("scrollTo", b.view.scroll.x, b.view.scroll.y)
}

func (b *Board) portSize() point {
	box := b.port().Call("getBoundingClientRect")
	return point{box.Get("width").Float(), box.Get("height").Float()}
}

// measure makes the view agree with the page, after scrolling or resizing.
func (b *Board) measure() {
	was := b.view
	b.view.port = b.portSize()
	b.view.scrollTo(point{b.port().Get("scrollLeft").Float(), b.port().Get("scrollTop").Float()})
	if b.view.port != was.port {
		b.apply()
	}
	from, to := b.view.window()
	if wasFrom, wasTo := was.window(); from != wasFrom || to != wasTo || b.view.port != was.port {
		b.Update()
	}
}

func (b *Board) zoom(cell float64, about point) {
	b.view.zoom(cell, about)
	b.apply()
	b.Update()
}

// light previews the move at a cell, or none.
func (b *Board) light(c *puzzle.Cell) {
	var lit []puzzle.Cell
	if c != nil && b.Reach != nil && b.Size.Contains(*c) {
		lit = b.Reach(b.Size, *c)
	}
	if !slices.Equal(lit, b.lit) {
		b.lit = lit
		b.Update()
	}
}
