package board

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/solver/puzzle"
)

func (b *Board) focusIn(e app.Value) {
	c, ok := target(e)
	if !ok {
		return
	}
	if e.Get("target").Call("matches", ":focus-visible").Bool() {
		b.light(&c)
	}
	if c != b.cursor {
		b.cursor = c
		b.Update()
	}
}

// keyDown follows the ARIA grid pattern.
func (b *Board) keyDown(e app.Value) {
	key, shift := e.Get("key").String(), e.Get("shiftKey").Bool()
	control := e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool()
	shortcut := e.Get("altKey").Bool() || control && key != "Home" && key != "End" // the page's or the browser's
	if shortcut {
		return
	}
	b.gestures.Reset()
	to, moves := b.travel(key, control)
	switch {
	case key == "+" || key == "=":
		b.zoomBy(zoomStep)
	case key == "-":
		b.zoomBy(1 / zoomStep)
	case b.view.tiny():
		if key != "Enter" && key != " " {
			return
		}
		b.zoomToPlay(b.view.middle())
	case key == "Enter" || key == " ":
		b.touch(b.cursor, shift)
	case moves && shift && b.Shifted != nil:
		c := b.cursor
		b.tell(c, func() { b.Shifted(c, key) })
	case moves:
		b.cursor, b.steered = boxAt(puzzle.Cell{}, b.Size).nearest(to), true
		b.change(func(v *view) { v.reveal(around(b.cursor)) })
		b.light(&b.cursor)
	default:
		return
	}
	e.Call("preventDefault")
}

// travel returns where a key takes the cursor, which may be off the board.
func (b *Board) travel(key string, control bool) (to puzzle.Cell, moves bool) {
	const page = 10
	to = b.cursor
	switch key {
	case "ArrowLeft":
		to.Col--
	case "ArrowRight":
		to.Col++
	case "ArrowUp":
		to.Row--
	case "ArrowDown":
		to.Row++
	case "PageUp":
		to.Row -= page
	case "PageDown":
		to.Row += page
	case "Home":
		to.Col = 0
		if control {
			to.Row = 0
		}
	case "End":
		to.Col = b.Size.Cols
		if control {
			to.Row = b.Size.Rows
		}
	default:
		return to, false
	}
	return to, true
}
