// Package buns is the puzzle also known as Lights Out. Each cell holds a donut
// or a hot cross bun, a press swaps a cell and its four neighbours, and the aim
// is a board of buns in the fewest presses.
//
// Presses commute and cancel in pairs, so the puzzle is linear algebra over
// GF(2). The top row's presses force all the others, and one run of Euclid's
// algorithm on polynomials finds a top row that works. The other solutions
// differ from it by quiet patterns, sets of presses that change nothing, and a
// Walsh–Hadamard transform weighs them all at once. Where there is no solution,
// a quiet pattern is the proof.
package buns

import (
	"bytes"
	"errors"
	"fmt"

	"crosswise/solver/puzzle"
)

// The symbols of a board.
const (
	Bun   byte = 'x'
	Donut byte = 'o'
)

// The marks of a position. Two presses of a cell cancel, so a cell counts as
// pressed if it has been pressed an odd number of times.
const (
	Unpressed byte = '.'
	Pressed   byte = '*'
)

const (
	symbols = string(Bun) + string(Donut)
	marks   = string(Unpressed) + string(Pressed)
)

var kind = puzzle.Kind{
	Name:     "buns",
	Symbols:  symbols,
	Marks:    marks,
	Goal:     puzzle.Fewest,
	Unit:     "press",
	Presets:  []puzzle.Size{{Rows: 3, Cols: 3}, {Rows: 5, Cols: 5}, {Rows: 7, Cols: 7}, {Rows: 10, Cols: 10}},
	Smallest: 3,
	Largest:  30,
	New:      newTray,
}

// Named in the literal, generate would make an initialisation cycle.
func init() { kind.Generate = generate }

// Kind returns the game of Buns.
func Kind() *puzzle.Kind { return &kind }

// classic is a board of buns and donuts under the classic rules.
type classic struct{ grid puzzle.Grid }

func newTray(b puzzle.Board) (puzzle.Puzzle, error) {
	if err := b.Grid.Validate(symbols); err != nil {
		return nil, err
	}
	if b.Count != 0 {
		return nil, errors.New("a buns board has no count of pieces")
	}
	return classic{b.Grid}, nil
}

func (t classic) Kind() *puzzle.Kind         { return &kind }
func (t classic) Board() puzzle.Board        { return puzzle.Board{Grid: t.grid} }
func (t classic) Choices(puzzle.Cell) string { return marks }

// reach is where a press acts, relative to its cell, in reading order.
var reach = [...]puzzle.Cell{{Row: -1}, {Col: -1}, {}, {Col: 1}, {Row: 1}}

// Cross returns the cells that a press swaps, in reading order.
func Cross(size puzzle.Size, c puzzle.Cell) []puzzle.Cell {
	return appendCross(make([]puzzle.Cell, 0, len(reach)), size, c)
}

func appendCross(cells []puzzle.Cell, size puzzle.Size, c puzzle.Cell) []puzzle.Cell {
	for _, step := range reach {
		if cell := (puzzle.Cell{Row: c.Row + step.Row, Col: c.Col + step.Col}); size.Contains(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// After returns the buns and donuts of a board once some presses are made.
// The two grids must be of one size.
func After(board, presses puzzle.Grid) puzzle.Grid {
	after := board.Clone()
	var cross []puzzle.Cell
	for pressed, mark := range presses.All() {
		if mark == Pressed {
			cross = appendCross(cross[:0], board.Size, pressed)
			for _, cell := range cross {
				after.Cells[after.Index(cell)] ^= Bun ^ Donut
			}
		}
	}
	return after
}

func (t classic) Check(position puzzle.Grid) puzzle.Verdict {
	return puzzle.Verdict{Value: position.Count(Pressed), Fault: t.fault(position)}
}

func (t classic) fault(position puzzle.Grid) *puzzle.Fault {
	if position.Size != t.grid.Size || len(position.Cells) != len(t.grid.Cells) {
		return &puzzle.Fault{
			Rule:    "wrong-size",
			Message: fmt.Sprintf("The answer is %v, but the board is %v.", position.Size, t.grid.Size),
		}
	}
	for cell, mark := range position.All() {
		if mark != Pressed && mark != Unpressed {
			return &puzzle.Fault{
				Rule:    "unknown-mark",
				Message: fmt.Sprintf("The cell at %v holds %q, which is neither %q for a press nor %q.", cell, mark, Pressed, Unpressed),
				Cells:   []puzzle.Cell{cell},
			}
		}
	}
	after := After(t.grid, position)
	left := after.Count(Donut)
	if left == 0 {
		return nil
	}
	first := after.Cell(bytes.IndexByte(after.Cells, Donut))
	message := fmt.Sprintf("There are %s left, the first at %v.", puzzle.Quantity(left, "donut"), first)
	if left == 1 {
		message = fmt.Sprintf("There is 1 donut left, at %v.", first)
	}
	return &puzzle.Fault{Rule: "donut-left", Message: message, Cells: []puzzle.Cell{first}}
}

func (t classic) Reach(c puzzle.Cell) []puzzle.Cell { return Cross(t.grid.Size, c) }

func (t classic) Remainder(position puzzle.Grid) (puzzle.Puzzle, error) {
	if !puzzle.Fits(t, position) {
		return nil, errors.New("the position does not fit the board")
	}
	return classic{After(t.grid, position)}, nil
}
