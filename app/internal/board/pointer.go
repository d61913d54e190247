package board

import (
	"math"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/solver/puzzle"
)

const (
	longPress = 450 * time.Millisecond
	slop      = 8 // pixels that a tap may wander
)

// A gesture lasts from one pointer's going down until the next one's.
type gesture struct {
	down    bool
	spent   bool // it has dragged, pinched or held, so its click is no move
	start   point
	scroll  point // at the start
	timer   *time.Timer
	painted *puzzle.Cell // the end of the stroke so far

	// Of two fingers: the side of a cell for each pixel between them, and
	// where their middle last was.
	spread float64
	middle point
}

// locate returns the point of a pointer event or a touch.
func (b *Board) locate(e app.Value) point {
	box := b.port().Call("getBoundingClientRect")
	return point{e.Get("clientX").Float() - box.Get("left").Float(), e.Get("clientY").Float() - box.Get("top").Float()}
}

// target returns the cell that an event is aimed at. It goes by the element,
// since a screen reader's click has no point.
func target(e app.Value) (puzzle.Cell, bool) {
	element := e.Get("target").Call("closest", `[role="gridcell"]`)
	if !element.Truthy() {
		return puzzle.Cell{}, false
	}
	index := func(of app.Value, name string) int {
		return app.Window().Call("Number", of.Call("getAttribute", name)).Int() - 1
	}
	return puzzle.Cell{Row: index(element.Get("parentElement"), "aria-rowindex"), Col: index(element, "aria-colindex")}, true
}

func byMouse(e app.Value) bool { return e.Get("pointerType").String() == "mouse" }

func (b *Board) pointerDown(e app.Value) {
	if !e.Get("isPrimary").Bool() {
		b.pointerCancel(e)
		return
	}
	b.release()
	b.gesture = gesture{down: e.Get("button").Int() == 0, start: b.locate(e), scroll: b.view.scroll}
	c, ok := target(e)
	if !ok || !b.gesture.down {
		return
	}
	b.light(&c)
	if b.Paint == nil && b.Reach == nil && !byMouse(e) {
		b.gesture.timer = time.AfterFunc(longPress, func() { b.goBack(c) })
	}
}

func (b *Board) pointerMove(e app.Value) {
	g, at := &b.gesture, b.locate(e)
	if e.Get("buttons").Int() == 0 {
		b.release()
		c := b.view.at(at)
		b.light(&c)
		return
	}
	if !g.down || !g.spent && at.distance(g.start) < slop {
		return
	}
	if b.Paint != nil && !b.view.tiny() {
		g.spent = true
		b.stroke(b.view.at(g.start), b.view.at(at))
		return
	}
	if !b.view.zoomable() && b.view.at(at) == b.view.at(g.start) {
		return // a sloppy tap, with nothing to drag
	}
	g.spent = true
	b.light(nil)
	if byMouse(e) { // fingers scroll by themselves
		to := g.scroll.plus(g.start.minus(at))
		b.port().Call("scrollTo", to.x, to.y)
	}
}

// stroke paints every cell on the way to one, however fast the pointer went.
func (b *Board) stroke(start, to puzzle.Cell) {
	first, from := b.gesture.painted == nil, start
	if !first {
		from = *b.gesture.painted
		if from == to {
			return
		}
	}
	b.gesture.painted = &to
	b.tell(func() {
		rows, cols := float64(to.Row-from.Row), float64(to.Col-from.Col)
		steps := max(1, math.Abs(rows), math.Abs(cols))
		for i := 0.0; i <= steps; i++ {
			c := puzzle.Cell{Row: from.Row + int(math.Round(rows*i/steps)), Col: from.Col + int(math.Round(cols*i/steps))}
			b.Paint(nearest(c, puzzle.Cell{}, puzzle.Cell{Row: b.Size.Rows, Col: b.Size.Cols}), first && i == 0)
		}
	})
}

func (b *Board) release() {
	b.gesture.down = false
	if b.gesture.timer != nil {
		b.gesture.timer.Stop()
	}
}

func (b *Board) pointerUp(app.Value) { b.release() }

func (b *Board) pointerCancel(app.Value) {
	b.gesture.spent = true
	b.release()
	b.light(nil)
}

func (b *Board) pointerLeave(app.Value) { b.light(nil) }

func (b *Board) click(e app.Value) {
	pointed := e.Get("detail").Int() > 0
	if pointed && b.gesture.spent {
		return
	}
	if c, ok := target(e); ok {
		b.touch(c, false)
	} else if b.view.tiny() {
		b.zoom(roomyCell, b.locate(e))
	}
}

// contextMenu is a right click, or a long press that the timer may have had.
func (b *Board) contextMenu(e app.Value) {
	if c, ok := target(e); ok && b.Touch != nil {
		e.Call("preventDefault")
		b.goBack(c)
	}
}

func (b *Board) goBack(c puzzle.Cell) {
	if !b.gesture.spent {
		b.gesture.spent = true
		b.touch(c, true)
	}
}

func (b *Board) touch(c puzzle.Cell, back bool) {
	b.cursor = c
	b.tell(func() {
		if b.Paint != nil {
			b.Paint(c, true)
		} else if b.Touch != nil {
			b.Touch(c, back)
		}
	})
}

// pinch lets two fingers zoom and move the board rather than the page.
func (b *Board) pinch(e app.Value) {
	fingers := e.Get("touches")
	if fingers.Length() != 2 || !b.view.zoomable() {
		return
	}
	if e.Get("cancelable").Bool() {
		e.Call("preventDefault")
	}
	g, p, q := &b.gesture, b.locate(fingers.Index(0)), b.locate(fingers.Index(1))
	middle, apart := p.plus(q).times(0.5), max(1, p.distance(q))
	if e.Get("type").String() == "touchstart" || g.spread == 0 {
		g.spread = b.view.cell() / apart
	} else {
		b.view.scrollTo(b.view.scroll.plus(g.middle.minus(middle)))
		b.zoom(g.spread*apart, middle)
	}
	g.middle = middle
}

// wheel zooms with Ctrl held, which is also how a trackpad's pinch arrives.
func (b *Board) wheel(e app.Value) {
	if !e.Get("ctrlKey").Bool() || !b.view.zoomable() {
		return
	}
	e.Call("preventDefault")
	turn := max(-25, min(25, e.Get("deltaY").Float()))
	b.zoom(b.view.cell()*math.Exp(-turn/100), b.locate(e))
}
