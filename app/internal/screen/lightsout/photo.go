package lightsout

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/buns/replica"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
	"crosswise/solver/vision"
)

// A photoView draws cells over the player's own picture, as an SVG whose units are
// the picture's pixels. go-app cannot set an SVG element's class, so the parts are
// named by data-part.
type photoView struct {
	*flow
	whole  bool // the whole picture is in view, and not only the board
	cursor puzzle.Cell

	// framed are the corners that the view was fitted to. It holds still while they are moved.
	framed vision.Corners
	shown  string // the address of the picture that it was fitted for

	held  int          // the corner under the pointer, or none
	grip  vision.Point // from the pointer to that corner
	moves int          // counts the keys that have moved a corner
}

const none = -1

var arrowKeys = map[string]puzzle.Cell{"ArrowUp": {Row: -1}, "ArrowDown": {Row: 1}, "ArrowLeft": {Col: -1}, "ArrowRight": {Col: 1}}

func newPhotoView(f *flow) *photoView { return &photoView{flow: f, held: none} }

func (v *photoView) dragging() bool { return v.held != none }

func (v *photoView) zoom() { v.whole, v.framed = !v.whole, v.scanner.Corners() }

// frame returns the square of the picture that is in view.
func (v *photoView) frame(photo *replica.Photo) (topLeft vision.Point, side float64) {
	corners := v.scanner.Corners()
	if photo.Address != v.shown {
		v.shown, v.framed, v.whole = photo.Address, corners, !photo.Found() && v.at.Step == route.StepBoard
	}
	if !v.dragging() && !replica.InView(corners, v.framed) {
		v.framed = corners
	}
	if v.whole {
		size := photo.Pixels.Rect.Size()
		side = 1.08 * float64(max(size.X, size.Y)) // with room for a corner on the edge
		return vision.Point{X: (float64(size.X) - side) / 2, Y: (float64(size.Y) - side) / 2}, side
	}
	return replica.Around(v.framed)
}

func svg(tag string, namesAndValues ...any) app.HTMLElem {
	element := app.Elem(tag).XMLNS("http://www.w3.org/2000/svg")
	for i := 0; i+1 < len(namesAndValues); i += 2 {
		element = element.Attr(fmt.Sprint(namesAndValues[i]), fmt.Sprint(namesAndValues[i+1]))
	}
	return element
}

// confirming draws a reading as dots, within an outline whose corners can be moved.
func (v *photoView) confirming(scene face.Scene, tap func(puzzle.Cell)) app.UI {
	const dot = 0.42 // of a cell, so that the cell shows around it
	photo, _ := v.copy.Photo()
	_, side := v.frame(photo)
	var points strings.Builder
	var handles []app.UI
	for i, at := range v.scanner.Corners() {
		fmt.Fprintf(&points, "%.1f,%.1f ", at.X, at.Y)
		handles = append(handles, v.handle(i, at, side))
	}
	outline := svg("polygon", "data-part", "outline", "points", points.String())
	return v.picture(outline, v.grid(scene, dot, tap), svg("g").Body(handles...))
}

// marking draws the marks of an answer.
func (v *photoView) marking(scene face.Scene, tap func(puzzle.Cell)) app.UI {
	return v.picture(v.grid(scene, 1, tap))
}

func (v *photoView) picture(over ...app.UI) app.UI {
	photo, _ := v.copy.Photo()
	topLeft, side := v.frame(photo)
	size := photo.Pixels.Rect.Size()
	image := svg("image", "href", photo.Address, "width", size.X, "height", size.Y, "aria-hidden", true)
	box := fmt.Sprintf("%.1f %.1f %.1f %.1[3]f", topLeft.X, topLeft.Y, side)
	return ui.Div("photo", svg("svg", "viewBox", box, "role", "group", "aria-label", say.Text("lightsout.photo")).Body(append([]app.UI{image}, over...)...))
}

// grid draws each cell's sprites at a share of its size.
func (v *photoView) grid(scene face.Scene, share float64, tap func(puzzle.Cell)) app.UI {
	board := vision.Board{Corners: v.scanner.Corners(), Grid: puzzle.Grid{Size: scene.Size}}
	cursor := puzzle.Cell{Row: min(v.cursor.Row, scene.Size.Rows-1), Col: min(v.cursor.Col, scene.Size.Cols-1)}
	rows := make([]app.UI, scene.Size.Rows)
	for row := range rows {
		cells := make([]app.UI, scene.Size.Cols)
		for col := range cells {
			c := puzzle.Cell{Row: row, Col: col}
			cells[col] = cell(c, scene.Look(c), placing(board, c), share, c == cursor)
		}
		rows[row] = svg("g", "role", "row", "aria-rowindex", row+1).Body(cells...)
	}
	grid := svg("g", "role", "grid", "aria-label", say.Text("lightsout.board")).Body(rows...)
	grid = ui.On(grid, "click", func(_ app.Context, e app.Event) {
		if c, ok := cellOf(e); ok {
			v.cursor = c
			tap(c)
		}
	})
	return ui.On(grid, "keydown", func(_ app.Context, e app.Event) {
		c, ok := cellOf(e)
		key := e.Get("key").String()
		step, isArrow := arrowKeys[key]
		taps := key == "Enter" || key == " "
		switch next := (puzzle.Cell{Row: c.Row + step.Row, Col: c.Col + step.Col}); {
		case !ok, !isArrow && !taps:
			return
		case taps:
			tap(c)
		case scene.Size.Contains(next):
			v.cursor = next
			dom.Focus(fmt.Sprintf(`.photo [aria-rowindex="%d"] [aria-colindex="%d"]`, next.Row+1, next.Col+1))
		}
		e.PreventDefault()
	})
}

// placing returns the transform that lays a sprite's square of 100 units on a cell.
func placing(board vision.Board, c puzzle.Cell) string {
	row, col := float64(c.Row), float64(c.Col)
	middle := board.At(row+0.5, col+0.5)
	left, right, top, bottom := board.At(row+0.5, col), board.At(row+0.5, col+1), board.At(row, col+0.5), board.At(row+1, col+0.5)
	return fmt.Sprintf("matrix(%.4f %.4f %.4f %.4f %.1f %.1f) translate(-50 -50)",
		(right.X-left.X)/100, (right.Y-left.Y)/100, (bottom.X-top.X)/100, (bottom.Y-top.Y)/100, middle.X, middle.Y)
}

func cell(c puzzle.Cell, look face.Look, transform string, share float64, isCursor bool) app.UI {
	tabIndex := -1
	if isCursor {
		tabIndex = 0
	}
	sprites := ui.Each(strings.Fields(look.Sprites), func(_ int, name string) app.UI { return svg("use", "href", "#s-"+name) })
	return svg("g", "role", "gridcell", "aria-colindex", c.Col+1, "aria-label", look.Label, "tabindex", tabIndex,
		"data-row", c.Row, "data-col", c.Col, "transform", transform).Body(
		svg("rect", "data-part", "target", "width", 100, "height", 100, "rx", 12),
		svg("g", "transform", fmt.Sprintf("translate(%.0f %.0[1]f) scale(%.2f)", 50*(1-share), share)).Body(sprites...),
	)
}

func cellOf(e app.Event) (c puzzle.Cell, ok bool) {
	element := e.Get("target").Call("closest", "[data-row]")
	if !element.Truthy() {
		return c, false
	}
	row, rowErr := strconv.Atoi(element.Get("dataset").Get("row").String())
	col, colErr := strconv.Atoi(element.Get("dataset").Get("col").String())
	return puzzle.Cell{Row: row, Col: col}, rowErr == nil && colErr == nil
}

// handle draws a corner, which a pointer drags and the arrow keys move.
func (v *photoView) handle(corner int, at vision.Point, side float64) app.UI {
	handle := svg("g", "role", "button", "tabindex", 0, "aria-label", say.Text("lightsout.corner", "corner", corner+1),
		"transform", fmt.Sprintf("translate(%.1f %.1f) scale(%.3f)", at.X, at.Y, side/100)).Body(
		svg("circle", "data-part", "target", "r", 6.5),
		svg("circle", "data-part", "knob", "r", 2.8),
	)
	handle = ui.On(handle, "pointerdown", func(ctx app.Context, e app.Event) {
		ctx.JSSrc().Call("setPointerCapture", e.Get("pointerId"))
		pointer := pointIn(ctx.JSSrc(), e)
		v.held, v.grip = corner, vision.Point{X: at.X - pointer.X, Y: at.Y - pointer.Y}
	})
	handle = ui.On(handle, "pointermove", func(ctx app.Context, e app.Event) {
		if pointer := pointIn(ctx.JSSrc(), e); v.held == corner {
			v.scanner.Move(corner, vision.Point{X: pointer.X + v.grip.X, Y: pointer.Y + v.grip.Y})
		}
	})
	handle = ui.On(handle, "lostpointercapture", func(app.Context, app.Event) {
		v.held = none
		v.scanner.Reread()
	})
	return ui.On(handle, "keydown", func(_ app.Context, e app.Event) {
		if step, ok := arrowKeys[e.Get("key").String()]; ok {
			e.PreventDefault()
			v.nudge(corner, step, side/100)
		}
	})
}

// nudge moves a corner by a key, and reads again once the keys have come to rest.
func (v *photoView) nudge(corner int, step puzzle.Cell, length float64) {
	const rest = 400 * time.Millisecond
	at := v.scanner.Corners()[corner]
	v.scanner.Move(corner, vision.Point{X: at.X + length*float64(step.Col), Y: at.Y + length*float64(step.Row)})
	v.moves++
	move := v.moves
	v.host.Later(rest, func() {
		if move == v.moves {
			v.host.Do(v.scanner.Reread)
		}
	})
}

// pointIn returns where a pointer is in the picture that holds an element.
func pointIn(element app.Value, e app.Event) vision.Point {
	toPicture := element.Get("ownerSVGElement").Call("getScreenCTM").Call("inverse")
	at := app.Window().Get("DOMPoint").New(e.Get("clientX").Float(), e.Get("clientY").Float()).Call("matrixTransform", toPicture)
	return vision.Point{X: at.Get("x").Float(), Y: at.Get("y").Float()}
}
