package puzzle

import "strings"

// A Presser is a Puzzle whose moves are presses, which can be made in any
// order. Every cell that can be pressed has the same Choices, which count its
// presses from none upward, and one press more than the last choice is the same
// as none. An answer's value is its number of presses.
type Presser interface {
	Puzzle
	// Reach returns the cells that a press changes, in reading order.
	Reach(Cell) []Cell
	// Remainder returns the puzzle that is left at a position, or an error if
	// the position does not fit.
	Remainder(position Grid) (Puzzle, error)
}

// Presses counts the presses that take a cell from one mark to another.
func Presses(p Presser, c Cell, from, to byte) int {
	choices := p.Choices(c)
	n := strings.IndexByte(choices, to) - strings.IndexByte(choices, from)
	if n < 0 {
		n += len(choices)
	}
	return n
}

// Press returns the move that presses a cell a number of times more. If the
// cell is a hole, it is a move that [Allows] refuses.
func Press(p Presser, position Grid, c Cell, times int) Move {
	choices := p.Choices(c)
	if choices == "" {
		return Move{Cell: c}
	}
	made := strings.IndexByte(choices, position.At(c))
	return Move{c, choices[(made+times)%len(choices)]}
}
