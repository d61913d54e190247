package board

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
	"crosswise/app/internal/platform/dom"
	"crosswise/solver/puzzle"
)

// state is what the board keeps for one ID.
type state struct {
	id     string
	view   view
	cursor puzzle.Cell // the one tab stop
	shown  []puzzle.Cell
	cue    int
	lit    []puzzle.Cell
	// While pointing, the wires of the pointed cell are on show.
	pointed  puzzle.Cell
	pointing bool
	opened   bool // the view has been measured
}

// current returns the state as the parent's fields would have it.
func (b *Board) current() state {
	s := b.state
	if s.id != b.ID || s.view.size != b.ground() {
		s = state{id: b.ID, view: view{size: b.ground(), zone: s.view.zone}}
	}
	if !s.view.measured() {
		return s
	}
	if !s.opened && b.Layout != nil { // the corner of a large layout is empty, so it opens on its first cell
		s.view.scrollTo(point{X: float64(b.Layout.Places[0].Middle.X)/face.Unit - 3}.Times(s.view.cell()))
	}
	s.opened = true
	asked := s.cue != b.Cue || !slices.Equal(s.shown, b.Show)
	if asked && len(b.Show) > 0 {
		s.view.show(b.covered(b.Show...))
		s.cursor = b.Show[0]
	}
	s.shown, s.cue = b.Show, b.Cue
	if b.Layout != nil {
		s.cursor = b.Layout.PlaceOf(s.cursor).Cell
	} else {
		s.cursor = s.view.window().nearest(s.cursor)
	}
	return s
}

// An effect is an invisible component that calls a function after each redraw
// of its parent, before the browser paints. An OnUpdate of the parent's own
// would have go-app draw all of it twice.
type effect struct {
	app.Compo
	Do func()
}

func (e *effect) Render() app.UI       { return app.Text("") }
func (e *effect) OnUpdate(app.Context) { e.Do() }

// drawn adopts the state that Render drew the frame for, and fills that in.
func (b *Board) drawn(hadFocus bool) {
	was := b.view
	b.state = b.current()
	if b.view != was {
		b.apply()
	}
	content := b.port().Get("firstChild").Get("firstChild")
	if b.view.tiny() {
		b.grid = grid{}
		b.drawOverview(content)
	} else if b.view.measured() {
		b.drawGrid(content)
	}
	// The focus stays with the cursor, even if its element has gone.
	if hadFocus && (b.hasFocus() || focusIsLost()) {
		b.focus()
	}
}

func focusIsLost() bool { return dom.Document().Get("activeElement").Call("matches", "body").Bool() }

func (b *Board) hasFocus() bool {
	return b.ctx != nil && b.port().Call("contains", dom.Document().Get("activeElement")).Bool()
}

// focus goes to the cursor's cell, or to the overview. After a key, a page that
// scrolls goes with it.
func (b *Board) focus() {
	stop := b.port().Call("querySelector", `[tabindex="0"]`)
	if !stop.Truthy() {
		return
	}
	stop.Call("focus", map[string]any{"preventScroll": true})
	if b.steered {
		b.steered = false
		stop.Call("scrollIntoView", map[string]any{"block": "nearest", "inline": "nearest"})
	}
}

// style sets a custom property. The page's policy forbids style attributes.
func (b *Board) style(name string, value any) {
	b.JSValue().Get("style").Call("setProperty", name, fmt.Sprint(value))
}

// apply makes the page agree with the view's sizes and scrolling.
func (b *Board) apply() {
	port := b.view.port()
	b.style("--rows", b.view.size.Rows)
	b.style("--cols", b.view.size.Cols)
	b.style("--cell", fmt.Sprintf("%gpx", b.view.cell()))
	b.style("--port-width", fmt.Sprintf("%gpx", port.X))
	b.style("--port-height", fmt.Sprintf("%gpx", port.Y))
	b.port().Call("scrollTo", b.view.scroll.X, b.view.scroll.Y)
}

// change alters the view, and redraws the board.
func (b *Board) change(alter func(*view)) {
	alter(&b.view)
	b.apply()
	b.Update()
}

// resized takes in the zone's size, from a ResizeObserver's entries.
func (b *Board) resized(entries app.Value) {
	zone := entries.Index(0).Get("contentRect")
	b.change(func(v *view) {
		v.resize(point{X: zone.Get("width").Float(), Y: zone.Get("height").Float()}, b.covered(b.shown...))
	})
	dom.RedrawNow(b.ctx) // so that the cells are in the frame that measured their room
}

// scrolled takes in what the browser has scrolled, as against what apply has.
func (b *Board) scrolled(e app.Value) {
	to := point{X: b.port().Get("scrollLeft").Float(), Y: b.port().Get("scrollTop").Float()}
	if step := to.Minus(b.view.scroll); max(step.X, -step.X, step.Y, -step.Y) < 1 {
		return
	}
	b.gestures.Scrolled(dom.TimeOf(e))
	was := b.view.window()
	b.view.scrollTo(to)
	if b.view.window() != was || len(b.Ringed) > 0 {
		b.Update()
	}
}

// zoomBy zooms about the middle of the port.
func (b *Board) zoomBy(factor float64) {
	b.change(func(v *view) { v.zoomBy(factor, v.middle()) })
}

// light previews the move at a cell, or none.
func (b *Board) light(c *puzzle.Cell) {
	var lit []puzzle.Cell
	var pointed puzzle.Cell
	onBoard := c != nil && b.Size.Contains(*c)
	if onBoard && b.Reach != nil {
		lit = b.Reach(*c)
	}
	pointing := onBoard && b.Layout != nil && b.Layout.Wires != nil
	if pointing {
		pointed = *c
	}
	if !slices.Equal(lit, b.lit) || pointing != b.pointing || pointed != b.pointed {
		b.lit, b.pointing, b.pointed = lit, pointing, pointed
		b.Update()
	}
}
