package setter

import (
	"cmp"
	"slices"

	"crosswise/app/internal/core/draft"
	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
)

// Each change here is one step of the history, unless it changes nothing.

func (e *Editor) blank() byte { return e.variant.Symbols()[0] }

// showing returns the sheet with other cells on show.
func (e *Editor) showing(grid puzzle.Grid) draft.Sheet {
	s := e.sheet
	s.Canvas = s.Paste(s.Canvas, grid)
	return s
}

// Clear takes everything off the canvas. The rules and the target stay.
func (e *Editor) Clear() {
	s, whole := e.sheet, e.variant
	if !s.Target.IsZero() {
		whole = whole.WithTarget(s.Target, puzzle.NewGrid(s.Canvas.Size, e.blank()))
	}
	s.Canvas = whole.Cleared(s.Canvas.Size)
	e.step(s, e.variant)
}

// Resize changes the board's size. What is cut off comes back if it grows again.
func (e *Editor) Resize(size puzzle.Size) {
	s, err := e.resized(size)
	e.refusal = cmp.Or(err, e.checkWires(s))
	if e.refusal == nil {
		e.step(s, e.variant)
	}
}

// SetCount changes the number of pieces to place.
func (e *Editor) SetCount(n int) {
	s := e.sheet
	s.Count = n
	e.step(s, e.variant)
}

// ChangeRules gives the board other rules, and its cells their symbols.
func (e *Editor) ChangeRules(change face.Change) {
	v := change(e.variant)
	s := e.sheet.Map(func(g puzzle.Grid) puzzle.Grid { return v.Restate(g, e.variant) })
	if v.Outline().Shape != e.variant.Outline().Shape {
		s = e.reshaped(s, v)
		e.refusal = draft.CheckSize(s.Canvas.Size)
		if e.refusal != nil {
			return
		}
	}
	if !s.Target.IsZero() {
		s.Target = retargeted(s, v)
	}
	e.step(s, v)
}

// retargeted returns the target of a sheet under new rules. It changes only the
// cells in which their picture differs from the one on show, so what is hidden,
// or lies under a hole, stays. It is zero if the rules have given up the picture.
func retargeted(s draft.Sheet, v face.Variant) puzzle.Grid {
	shown := s.Cut(s.Target)
	unchanged := v.WithTarget(shown, s.Cut(s.Canvas))
	before, after := unchanged.Target(), v.Target()
	switch {
	case unchanged == v:
		return s.Target
	case after.IsZero():
		return puzzle.Grid{}
	}
	for c, symbol := range after.All() {
		if shown.Contains(c) && symbol != before.At(c) {
			shown.Set(c, symbol)
		}
	}
	return s.Paste(s.Target, shown)
}

// Rotate turns the board clockwise: a grid by a quarter, a hexagon by a sixth, and a ring by one cell.
func (e *Editor) Rotate() {
	switch e.variant.Outline().Shape {
	case puzzle.Ring:
		e.move(e.sheet.Cropped(stepRound), e.variant)
	case puzzle.Hexagon:
		e.move(e.sheet.Cropped(sixthTurn), e.variant)
	default:
		e.turn(quarterTurn)
	}
}

// Mirror swaps the board's left and right.
func (e *Editor) Mirror() {
	switch e.variant.Outline().Shape {
	case puzzle.Ring:
		e.move(e.sheet.Cropped(mirrorRing), e.variant.Turned(mirror))
	case puzzle.Hexagon:
		e.move(e.sheet.Cropped(mirrorHexagon), e.variant)
	default:
		e.turn(mirror)
	}
}

// move is a step that takes cells to other places, where wires would not follow.
func (e *Editor) move(s draft.Sheet, v face.Variant) {
	if v.Wired() {
		e.refusal = errRewired
		return
	}
	e.step(s, v)
}

// turn moves the sheet, with whatever has a direction, so that it stays the same puzzle.
func (e *Editor) turn(turn face.Turn) {
	s := e.sheet.Turned(turn, e.blank())
	if point := e.face.Editing.Turned; point != nil {
		s.Canvas = point(s.Canvas, turn)
	}
	e.move(s, e.variant.Turned(turn))
}

func quarterTurn(g puzzle.Grid) puzzle.Grid {
	turned := puzzle.NewGrid(puzzle.Size{Rows: g.Cols, Cols: g.Rows}, 0)
	for c, symbol := range g.All() {
		turned.Set(puzzle.Cell{Row: c.Col, Col: g.Rows - 1 - c.Row}, symbol)
	}
	return turned
}

func mirror(g puzzle.Grid) puzzle.Grid {
	mirrored := g.Clone()
	for row := range g.Rows {
		slices.Reverse(mirrored.Row(row))
	}
	return mirrored
}
