package buns

import (
	"strings"

	"crosswise/solver/puzzle"
)

// These keep rules and a board in step while a setter changes one of them.

// Fit returns the rules with their picture, if they have one, cut or padded to
// a board's size, and with the board's holes.
func (r Rules) Fit(board puzzle.Grid) Rules {
	old := r.Picture()
	if old.IsZero() {
		return r
	}
	board = r.Cells(board)
	picture := puzzle.NewGrid(board.Size, '0')
	for c, symbol := range board.All() {
		if symbol == Hole {
			picture.Set(c, Hole)
		} else if old.Contains(c) && old.At(c) != Hole {
			picture.Set(c, old.At(c))
		}
	}
	aim, err := ruleWord{value: picture.String()}.aim() // all holes make no picture
	if err == nil && checkShape(r.shape, picture) == nil {
		r.aim = aim
	}
	return r
}

// Restate returns a board of other rules in the symbols of these. A state that
// they lack becomes their highest.
func (r Rules) Restate(board puzzle.Grid, from Rules) puzzle.Grid {
	board = board.Clone()
	for i, symbol := range board.Cells {
		if isCell(symbol) {
			board.Cells[i] = r.Symbols()[max(0, min(strings.IndexByte(from.Symbols(), symbol), r.States()-1))]
		}
	}
	return board
}
