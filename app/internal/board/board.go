// Package board is the grid that puzzles are played and set on. It knows no
// rules: it is told how each cell looks, and tells which cell was touched.
// Only the cells in view are in the page, so a move costs about the same on
// any board.
package board

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/dom"
	"crosswise/app/internal/face"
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
	Reach func(puzzle.Size, puzzle.Cell) []puzzle.Cell

	// Fresh are the cells that the last move changed, going back or not.
	Fresh []puzzle.Cell
	Back  bool
	// Show brings its first cell into view, and the cursor to it.
	Show []puzzle.Cell
	Won  bool

	ctx      app.Context
	unlisten []func()
	state
}

// state is what belongs to one ID.
type state struct {
	id      string
	view    view
	cursor  puzzle.Cell // the one tab stop
	shown   *puzzle.Cell
	lit     []puzzle.Cell
	gesture gesture
}

// OnMount is called by go-app.
func (b *Board) OnMount(ctx app.Context) {
	b.ctx = ctx
	port := b.port()
	for event, handle := range map[string]func(app.Value){
		"pointerdown": b.pointerDown, "pointermove": b.pointerMove, "pointerup": b.pointerUp,
		"pointercancel": b.pointerCancel, "pointerleave": b.pointerLeave,
		"click": b.click, "contextmenu": b.contextMenu,
		"touchstart": b.pinch, "touchmove": b.pinch, "wheel": b.wheel,
		"keydown": b.keyDown, "focusin": b.focusIn, "focusout": func(app.Value) { b.light(nil) },
		"scroll": func(app.Value) { b.measure() },
	} {
		b.unlisten = append(b.unlisten, dom.Listen(port, event, handle))
	}
	resized := dom.Callback(func(app.Value) { b.measure() })
	observer := app.Window().Get("ResizeObserver").New(resized)
	observer.Call("observe", port)
	b.unlisten = append(b.unlisten, func() {
		observer.Call("disconnect")
		resized.Release()
	})
}

// OnDismount is called by go-app.
func (b *Board) OnDismount() {
	for _, stop := range b.unlisten {
		stop()
	}
}

// port returns the element that scrolls.
func (b *Board) port() app.Value { return b.JSValue().Get("firstElementChild") }

// tell runs a callback of the parent's, and has the parent redrawn.
func (b *Board) tell(f func()) { b.ctx.Emit(f) }

// Render is called by go-app.
func (b *Board) Render() app.UI {
	if b.ctx != nil {
		b.arrange()
	}
	var content app.UI
	if b.view.tiny() {
		content = b.overview()
	} else {
		content = b.grid()
	}
	zoomable := b.view.zoomable()
	return app.Div().Class("board").
		DataSet("won", b.Won).DataSet("back", b.Back).DataSet("zoomable", zoomable).
		DataSet("paint", b.Paint != nil).DataSet("still", b.still()).
		Body(
			app.Div().Class("port").Body(app.Div().Class("sheet").Body(content)),
			app.Div().Class("zoom").Hidden(!zoomable).Body(
				b.zoomButton("Zoom out", "−", func() float64 { return b.view.cell() / zoomStep }),
				b.zoomButton("Fit the whole board", "Fit", func() float64 { return b.view.fit() }),
				b.zoomButton("Zoom in", "+", func() float64 { return b.view.cell() * zoomStep }),
			),
		)
}

func (b *Board) still() bool { return b.Touch == nil && b.Paint == nil }

func (b *Board) zoomButton(name, text string, cell func() float64) app.UI {
	return app.Button().Type("button").Aria("label", name).Text(text).
		OnClick(func(app.Context, app.Event) { b.zoom(cell(), b.view.middle()) })
}

func (b *Board) grid() app.UI {
	from, to := b.view.window()
	fresh, lit := face.Among(b.Fresh), face.Among(b.lit)
	rows := make([]app.UI, 0, to.Row-from.Row)
	for r := from.Row; r < to.Row; r++ {
		line := &row{Row: r, Col: from.Col, Cells: make([]cell, 0, to.Col-from.Col)}
		for col := from.Col; col < to.Col; col++ {
			c := puzzle.Cell{Row: r, Col: col}
			look := b.Look(c)
			line.Cells = append(line.Cells, cell{look.Sprites, look.Label, c == b.cursor, fresh(c), lit(c)})
		}
		rows = append(rows, line)
	}
	if len(rows) == 0 {
		return app.Text("") // not measured yet
	}
	return app.Div().Class("grid").Role("grid").Aria("label", fmt.Sprintf("%s, %d rows by %d columns", b.Label, b.Size.Rows, b.Size.Cols)).
		Aria("rowcount", b.Size.Rows).Aria("colcount", b.Size.Cols).Aria("readonly", b.still()).Body(rows...)
}

// A row is a component so that go-app skips those that have not changed.
type row struct {
	app.Compo
	Row, Col int // of the first cell
	Cells    []cell
}

type cell struct {
	Sprites, Label     string
	Cursor, Fresh, Lit bool
}

func (r *row) Render() app.UI {
	cells := make([]app.UI, len(r.Cells))
	for i, c := range r.Cells {
		// The wave numbers the diagonals, for the chequering and for a win.
		div := app.Div().Role("gridcell").Aria("label", c.Label).Aria("colindex", r.Col+i+1).
			DataSet("wave", (r.Row+r.Col+i)%12).TabIndex(-1)
		if c.Cursor {
			div.TabIndex(0)
		}
		if c.Fresh {
			div.Class("fresh")
		}
		if c.Lit {
			div.Class("lit")
		}
		if c.Sprites != "" {
			div.Body(app.Raw(face.Icon(c.Sprites)))
		}
		cells[i] = div
	}
	return app.Div().Role("row").Aria("rowindex", r.Row+1).Body(cells...)
}
