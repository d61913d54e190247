// Package board is the grid that puzzles are played and set on. It knows no
// rules: it is told how each cell looks, and tells which cell was touched.
// Only the cells in view are in the page, so a move costs about the same on
// any board.
package board

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/scope"
	"crosswise/app/internal/face"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/board/gesture"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

// A Board is a go-app component. Its parent sets the exported fields; since
// functions never compare equal, it is redrawn whenever its parent is.
type Board struct {
	app.Compo

	// ID tells one board from another: when it changes, the view starts over.
	ID    string
	Label string
	Size  puzzle.Size
	Look  func(puzzle.Cell) face.Look
	// Layout, if set, says where the cells stand.
	Layout *face.Layout
	// Over, if set, is laid over the cells.
	Over app.UI
	// Flash is as in [face.Scene]. It plays again whenever it changes.
	Flash string

	// Touch is told of a tap, which goes back for a long press or right click.
	// Without it, and without Paint, the board is only to look at.
	Touch func(c puzzle.Cell, back bool)
	// Paint, if set, is told of each cell of a stroke, in place of Touch.
	Paint func(c puzzle.Cell, first bool)
	// Swipe, if set, is told of a swipe from a cell while the board is shown
	// whole. Each of rows and cols is -1, 0 or 1.
	Swipe func(from puzzle.Cell, rows, cols int)
	// Shifted is told of an arrow key pressed with Shift.
	Shifted func(c puzzle.Cell, key string)
	// Reach returns the cells to light up while one is pointed at.
	Reach func(puzzle.Cell) []puzzle.Cell

	// Fresh are the cells that the last move changed.
	Fresh []puzzle.Cell
	// Moved, if set, returns Look and Fresh as they are after a move, which is
	// then drawn at once, ahead of the parent's redraw.
	Moved func() (look func(puzzle.Cell) face.Look, fresh []puzzle.Cell)
	// Show brings its cells into view, and the cursor to the first. It does so
	// whenever it changes, and whenever Cue does.
	Show []puzzle.Cell
	Cue  int
	// Ringed are the cells to point to while they are out of view.
	Ringed []puzzle.Cell
	Won    bool

	state
	grid     grid
	gestures gesture.Machine
	steered  bool // a key has moved the cursor since the last redraw

	ctx       app.Context
	life      *scope.Scope
	mounted   app.Value // an AbortController, which ends every listener
	observer  app.Value
	callbacks []app.Func
	onFingers app.Func
}

// OnMount is called by go-app.
func (b *Board) OnMount(ctx app.Context) {
	b.ctx, b.life, b.state = ctx, dom.ScopeOf(ctx), b.current()
	b.mounted = app.Window().Get("AbortController").New()
	unlight := func(app.Value) { b.light(nil) }
	for event, handle := range map[string]func(app.Value){
		"pointerdown": b.pointerDown, "pointermove": b.pointerMove, "pointerup": b.pointerUp,
		"pointercancel": b.pointerCancel, "pointerleave": unlight,
		"click": b.click, "contextmenu": b.contextMenu,
		"touchstart": b.touchStart, "wheel": b.wheel, "scroll": b.scrolled,
		"keydown": b.keyDown, "focusin": b.focusIn, "focusout": unlight,
	} {
		b.listen(b.port(), event, b.callback(handle))
	}
	// Safari lets a page prevent only the moves that it listened for before the touch.
	b.onFingers = b.callback(b.fingers)
	b.listen(b.port(), "touchmove", b.onFingers)
	b.observer = app.Window().Get("ResizeObserver").New(b.callback(b.resized))
	b.observer.Call("observe", b.JSValue())
}

// OnDismount is called by go-app, even for a board that was gone before its OnMount.
func (b *Board) OnDismount() {
	if b.ctx == nil {
		return
	}
	b.life.End()
	b.mounted.Call("abort")
	b.observer.Call("disconnect")
	for _, callback := range b.callbacks {
		callback.Release()
	}
}

func (b *Board) callback(f func(app.Value)) app.Func {
	callback := dom.Callback(f)
	b.callbacks = append(b.callbacks, callback)
	return callback
}

// listen does nothing if the callback is listening there already.
func (b *Board) listen(element app.Value, event string, callback app.Func) {
	element.Call("addEventListener", event, callback, map[string]any{"passive": false, "signal": b.mounted.Get("signal")})
}

// port returns the element that scrolls.
func (b *Board) port() app.Value { return b.JSValue().Get("firstElementChild") }

// tell runs a callback of the parent's about a cell, and has the parent redrawn.
// A move has the next frame to itself, since that redraw takes as long again.
func (b *Board) tell(c puzzle.Cell, f func()) {
	if !b.Size.Contains(c) {
		return
	}
	b.cursor = c
	f()
	redrawParent := func() { b.ctx.Emit(func() {}) }
	if b.Moved == nil || b.grid.element == nil {
		redrawParent()
		return
	}
	b.Look, b.Fresh = b.Moved()
	b.drawCells(b.grid.window)
	dom.AfterPaint(b.life, time.Millisecond, redrawParent)
}

// Render is called by go-app.
func (b *Board) Render() app.UI {
	v, hadFocus := b.current().view, b.hasFocus()
	content := app.Text("")
	if v.tiny() {
		content = b.overview()
	} else if v.measured() {
		content = b.emptyGrid()
	}
	beneath, over := b.layers(v)
	// Fingers that the board follows are kept from the browser, which would scroll.
	drag := b.onDrag(v)
	return app.Div().Class("board").
		DataSet("won", b.Won).DataSet("still", b.still()).
		DataSet("zoomable", v.zoomable()).DataSet("follows", drag == gesture.Paint || drag == gesture.Swipe).
		Body(
			app.Div().Class("port").Body(app.Div().Class("sheet").Body(content, ui.When(b.Layout == nil, rulers(v)), beneath, over, ui.When(b.Over != nil, b.Over))),
			app.Div().Class("zoom").Hidden(!v.zoomable()).DataSet("beside", v.port().X < v.zone.X).Body(
				ui.Button("−", func() { b.zoomBy(1 / zoomStep) }).Aria("label", say.Text("ui.zoom-out")),
				ui.Button("", func() { b.change(func(v *view) { v.zoom(v.fit(), v.middle()) }) }).
					Aria("label", say.Text("ui.fit")).Title(say.Text("ui.fit")).Body(ui.Icon("fit")),
				ui.Button("+", func() { b.zoomBy(zoomStep) }).Aria("label", say.Text("ui.zoom-in")),
			),
			b.signposts(v),
			&effect{Do: func() { b.drawn(hadFocus) }},
		)
}

func (b *Board) still() bool { return b.Touch == nil && b.Paint == nil }
