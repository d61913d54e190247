package setter

import (
	"strings"

	"crosswise/app/internal/core/draft"
	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
)

// A stroke is one drag of a brush, and one step of the history.
type stroke struct {
	ink     byte
	down    bool // nothing else has changed the draft since it began
	stepped bool // it has opened its step
	// passed are the cells that it has been over. A second press would undo the first.
	passed map[puzzle.Cell]bool
}

// Paint takes a brush over a cell, and reports whether that changed the board.
// The brush is the symbol of a face.Piece, and a stroke that starts on that
// symbol erases. Events come from the board as it was last drawn, so the cell
// may be one that a resize has cut off.
func (e *Editor) Paint(c puzzle.Cell, brush byte, first bool) bool {
	if first {
		e.stroke = stroke{ink: brush, down: true, passed: map[puzzle.Cell]bool{}}
	}
	if !e.stroke.down || e.stroke.passed[c] || !e.board.Grid.Contains(c) {
		return false
	}
	e.stroke.passed[c] = true
	if first && e.board.Grid.At(c) == brush {
		e.stroke.ink = e.blank()
	}
	painted := e.showing(e.painted(c))
	e.refusal = e.checkWires(painted)
	if e.refusal != nil {
		return false
	}
	return e.change(painted, e.variant, func(s draft.Sheet) {
		if e.stroke.stepped {
			e.draft.Amend(s)
		} else {
			e.draft.Step(s)
		}
		e.stroke.stepped = true
	})
}

// painted returns the board with the stroke's ink on a cell.
func (e *Editor) painted(c puzzle.Cell) puzzle.Grid {
	grid := e.board.Grid.Clone()
	if e.stroke.ink != face.Press {
		if strings.IndexByte(e.variant.Symbols(), e.stroke.ink) >= 0 {
			grid.Set(c, e.stroke.ink)
		}
		return grid
	}
	presser, ok := e.puzzle.(puzzle.Presser)
	if !ok || presser.Choices(c) == "" {
		return grid
	}
	position := puzzle.Start(presser)
	position.Set(c, puzzle.Press(presser, position, c, 1).Mark)
	if after, err := presser.Remainder(position); err == nil {
		return after.Board().Grid
	}
	return grid
}
