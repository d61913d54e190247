package board

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/widget/board/gesture"
	"crosswise/solver/puzzle"
)

// locate returns the point of a pointer event or a touch.
func (b *Board) locate(e app.Value) point {
	box := b.port().Call("getBoundingClientRect")
	return point{X: e.Get("clientX").Float() - box.Get("left").Float(), Y: e.Get("clientY").Float() - box.Get("top").Float()}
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

// onDrag returns what dragging does in a view.
func (b *Board) onDrag(v view) gesture.Kind {
	switch {
	case b.Paint != nil && !v.tiny():
		return gesture.Paint
	case !v.whole():
		return gesture.Pan
	case b.Swipe != nil && !v.tiny():
		return gesture.Swipe
	}
	return gesture.None
}

func (b *Board) pointerDown(e app.Value) {
	switch {
	case !e.Get("isPrimary").Bool():
		b.pointerCancel(e)
		return
	case e.Get("button").Int() != 0:
		b.gestures.Reset()
		return
	}
	press := gesture.Press{
		At: b.locate(e), Time: dom.TimeOf(e), Mouse: e.Get("pointerType").String() == "mouse",
		OnTap: gesture.Tap, OnHold: gesture.Tap, OnDrag: b.onDrag(b.view),
	}
	holdGoesBack := b.Touch != nil && b.Paint == nil && b.Reach == nil // With a preview, it is for looking.
	if b.view.tiny() {
		press.OnTap, press.OnHold = gesture.ZoomIn, gesture.ZoomIn
	} else if holdGoesBack {
		press.OnHold = gesture.Back
	}
	b.gestures.Down(press)
	if press.Mouse && e.Get("isTrusted").Bool() {
		// As a finger is by itself, so that a drag may end off the board.
		e.Get("target").Call("setPointerCapture", e.Get("pointerId"))
	}
	if c, ok := target(e); ok && b.gestures.Aiming() {
		b.light(&c)
		e.Get("target").Call("toggleAttribute", "data-held", holdGoesBack && !press.Mouse)
	}
}

// letGo ends what a press shows on the board.
func (b *Board) letGo() {
	b.light(nil)
	b.unring()
}

// unring takes away the ring that a long press draws.
func (b *Board) unring() {
	if held := b.port().Call("querySelector", "[data-held]"); held.Truthy() {
		held.Call("removeAttribute", "data-held")
	}
}

func (b *Board) pointerMove(e app.Value) {
	at := b.locate(e)
	if hovering := e.Get("buttons").Int() == 0; hovering {
		b.light(new(b.cellAt(at)))
		return
	}
	b.act(b.gestures.Move(at), e)
	if !b.gestures.Aiming() {
		b.letGo()
	}
}

func (b *Board) pointerUp(e app.Value) {
	b.unring()
	b.act(b.gestures.Up(b.locate(e), dom.TimeOf(e)), e)
}

func (b *Board) pointerCancel(app.Value) {
	b.gestures.Cancel()
	b.letGo()
}

func (b *Board) click(e app.Value) {
	if pointed := e.Get("detail").Int() > 0; !pointed {
		b.gestures.Reset()
	}
	b.act(b.gestures.Click(), e)
}

func (b *Board) contextMenu(e app.Value) {
	if _, ok := target(e); ok && !b.still() {
		e.Call("preventDefault")
		b.act(b.gestures.Menu(), e)
	}
}

// touchStart follows a finger on the element that it came down on. Its events
// stay there, and stop bubbling once zooming has removed that from the page.
func (b *Board) touchStart(e app.Value) {
	b.listen(e.Get("target"), "touchmove", b.onFingers)
	b.fingers(e)
}

// fingers lets two of them zoom and move the board rather than the page.
func (b *Board) fingers(e app.Value) {
	touches := e.Get("touches")
	if touches.Length() != 2 || !b.view.zoomable() {
		return
	}
	if e.Get("cancelable").Bool() {
		e.Call("preventDefault")
	}
	first := e.Get("type").String() == "touchstart"
	b.act(b.gestures.Fingers(b.locate(touches.Index(0)), b.locate(touches.Index(1)), first), e)
}

// wheel zooms with Ctrl held, which is also how a trackpad's pinch arrives.
func (b *Board) wheel(e app.Value) {
	if !e.Get("ctrlKey").Bool() || !b.view.zoomable() {
		return
	}
	e.Call("preventDefault")
	turn := max(-25, min(25, e.Get("deltaY").Float()))
	b.change(func(v *view) { v.zoomBy(math.Exp(-turn/100), b.locate(e)) })
}

// act carries out what an event has come to.
func (b *Board) act(a gesture.Action, e app.Value) {
	switch a.Kind {
	case gesture.Tap, gesture.Back:
		if c, ok := target(e); ok {
			b.touch(c, a.Kind == gesture.Back)
		} else if b.view.tiny() {
			b.zoomToPlay(b.view.middle())
		}
	case gesture.Swipe:
		from := b.cellAt(a.From)
		b.tell(from, func() {
			if b.Swipe != nil {
				b.Swipe(from, a.Rows, a.Cols)
			}
		})
	case gesture.Paint:
		if b.Layout != nil {
			b.strokePlaced(a.From, a.To, a.First)
		} else {
			b.stroke(b.view.at(a.From), b.view.at(a.To), a.First)
		}
	case gesture.Pan:
		b.port().Call("setPointerCapture", e.Get("pointerId")) // The cell that had it may scroll away.
		b.change(func(v *view) { v.scrollTo(v.scroll.Plus(a.From.Minus(a.To))) })
	case gesture.Pinch:
		b.change(func(v *view) {
			v.scrollTo(v.scroll.Plus(a.From.Minus(a.To)))
			v.zoomBy(a.Scale, a.To)
		})
	case gesture.ZoomIn:
		b.zoomToPlay(a.To)
	}
}

func (b *Board) zoomToPlay(about point) {
	if b.Layout != nil { // the point may be far from any cell
		b.cursor, _ = b.nearestPlaced(about)
	}
	b.change(func(v *view) {
		v.zoom(roomyCell, about)
		if b.Layout != nil {
			v.reveal(around(b.covered(b.cursor)...))
		}
	})
}

func (b *Board) touch(c puzzle.Cell, back bool) {
	b.tell(c, func() {
		if b.Paint != nil {
			b.Paint(c, true)
		} else if b.Touch != nil {
			b.Touch(c, back)
		}
	})
}

// stroke paints every cell on the way from one to another, however fast the pointer went.
func (b *Board) stroke(from, to puzzle.Cell, first bool) {
	if from == to && !first {
		return
	}
	board := boxAt(puzzle.Cell{}, b.Size)
	b.tell(board.nearest(to), func() {
		rows, cols := float64(to.Row-from.Row), float64(to.Col-from.Col)
		steps := max(1, math.Abs(rows), math.Abs(cols))
		for i := 0.0; i <= steps && b.Paint != nil; i++ {
			c := puzzle.Cell{Row: from.Row + int(math.Round(rows*i/steps)), Col: from.Col + int(math.Round(cols*i/steps))}
			b.Paint(board.nearest(c), first && i == 0)
		}
	})
}
