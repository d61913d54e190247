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
	step, moves := keySteps[key]
	if control { // Home and End then go to a corner
		step.Row = step.Col
	}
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
		b.cursor, b.steered = b.stepped(step), true
		b.change(func(v *view) { v.reveal(around(b.covered(b.cursor)...)) })
		b.light(&b.cursor)
	default:
		return
	}
	e.Call("preventDefault")
}

// stepped returns where a step takes the cursor.
func (b *Board) stepped(step puzzle.Cell) puzzle.Cell {
	if b.Layout != nil {
		return b.Layout.Step(b.cursor, step.Row, step.Col)
	}
	return boxAt(puzzle.Cell{}, b.Size).nearest(puzzle.Cell{Row: b.cursor.Row + step.Row, Col: b.cursor.Col + step.Col})
}

// keySteps say how far each key takes the cursor. It stops at the board's edge.
var keySteps = map[string]puzzle.Cell{
	"ArrowLeft": {Col: -1}, "ArrowRight": {Col: 1}, "ArrowUp": {Row: -1}, "ArrowDown": {Row: 1},
	"PageUp": {Row: -10}, "PageDown": {Row: 10},
	"Home": {Col: -puzzle.MaxSide}, "End": {Col: puzzle.MaxSide},
}
