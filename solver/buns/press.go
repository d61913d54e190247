package buns

import (
	"slices"
	"strings"

	"crosswise/solver/internal/grids"
	"crosswise/solver/puzzle"
)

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
// It is zero unless the two grids are of one size.
func After(board, presses puzzle.Grid) puzzle.Grid {
	if !grids.Alike(board, presses) {
		return puzzle.Grid{}
	}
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

// After returns a board as it stands once some presses are made. It is zero
// unless the two grids are of one size.
func (r Rules) After(board, presses puzzle.Grid) puzzle.Grid {
	if !grids.Alike(board, presses) {
		return puzzle.Grid{}
	}
	if r.pressesAsClassic() && board.Count(Hole) == 0 {
		return After(board, presses)
	}
	after, steps := board.Clone(), maskSteps(r.Mask())
	counts := r.Marks()[:r.States()]
	for press, mark := range presses.All() {
		times := strings.IndexByte(counts, mark)
		if times <= 0 || !isCell(board, press) {
			continue
		}
		for _, c := range r.reached(board, steps, press) {
			after.Set(c, r.plus(after.At(c), times))
		}
	}
	return after
}

// reached returns the cells of a board that a press changes, in reading order,
// given the steps of the rules' mask.
func (r Rules) reached(board puzzle.Grid, steps []puzzle.Cell, press puzzle.Cell) []puzzle.Cell {
	cells := make([]puzzle.Cell, 0, len(steps))
	if r.WholeLines() {
		for row := range board.Rows {
			cells = append(cells, puzzle.Cell{Row: row, Col: press.Col})
		}
		for col := range board.Cols {
			cells = append(cells, puzzle.Cell{Row: press.Row, Col: col})
		}
	}
	if r.reach == ReachRook {
		cells = slices.DeleteFunc(cells, func(c puzzle.Cell) bool { return c == press })
	}
	for _, step := range steps {
		c := puzzle.Cell{Row: press.Row + step.Row, Col: press.Col + step.Col}
		if r.wrap {
			c = puzzle.Cell{Row: mod(c.Row, board.Rows), Col: mod(c.Col, board.Cols)}
		}
		cells = append(cells, c)
	}
	cells = slices.DeleteFunc(cells, func(c puzzle.Cell) bool { return !isCell(board, c) })
	slices.SortFunc(cells, func(a, b puzzle.Cell) int { return board.Index(a) - board.Index(b) })
	return slices.Compact(cells)
}

// isCell reports whether a place is on the board, and no hole.
func isCell(board puzzle.Grid, c puzzle.Cell) bool { return board.Contains(c) && board.At(c) != Hole }

// plus returns a cell's symbol after it is reached a number of times.
func (r Rules) plus(symbol byte, times int) byte {
	states := r.Symbols()
	return states[mod(strings.IndexByte(states, symbol)+times, r.States())]
}

// gap returns how often a cell must be reached to go from one symbol to another.
func (r Rules) gap(from, to byte) int {
	states := r.Symbols()
	return mod(strings.IndexByte(states, to)-strings.IndexByte(states, from), r.States())
}

// mod returns the remainder from 0 to n-1, also of a negative number.
func mod(a, n int) int { return (a%n + n) % n }

// combine returns the presses of a plus those of b times a sign.
func (v variant) combine(a, b puzzle.Grid, sign int) puzzle.Grid {
	sum := a.Clone()
	for i, mark := range b.Cells {
		if mark != Unpressed && mark != Hole {
			sum.Cells[i] = v.choices[mod(v.times(a.Cells[i])+sign*v.times(mark), len(v.choices))]
		}
	}
	return sum
}

// times returns the presses that a mark stands for.
func (v variant) times(mark byte) int { return max(0, strings.IndexByte(v.choices, mark)) }

// count returns the presses in a grid of marks.
func (v variant) count(presses puzzle.Grid) (n int) {
	for times := 1; times < len(v.choices); times++ {
		n += times * presses.Count(v.choices[times])
	}
	return n
}
