package buns

import (
	"slices"

	"crosswise/solver/internal/grids"
	"crosswise/solver/puzzle"
)

// Chasing takes the cells in reading order. A press is forced once it is the
// last that can change some cell: under the classic rules, the one above it.

// Chase returns the presses that chase the donuts of a classic board down, with
// none in the top row. They leave donuts in the last row at most.
func Chase(board puzzle.Grid) puzzle.Grid {
	if !grids.Whole(board) {
		return puzzle.Grid{}
	}
	presses, _ := pack(board, Donut).chase(nil)
	return presses.grid()
}

// A chaser knows which cell forces each press of a board.
type chaser struct {
	variant
	steps, backward []puzzle.Cell // of the mask, and of the mask turned round
}

func (v variant) chaser() chaser {
	turned := v.rules.Mask()
	slices.Reverse(turned.Cells)
	return chaser{v, maskSteps(v.rules.Mask()), maskSteps(turned)}
}

func (ch chaser) reach(press puzzle.Cell) []puzzle.Cell {
	return ch.rules.reached(ch.grid, ch.steps, press)
}

// forcedBy returns the first cell that a press is the last to change.
func (ch chaser) forcedBy(press puzzle.Cell) (_ puzzle.Cell, forced bool) {
	for _, c := range ch.reach(press) {
		if changers := ch.rules.reached(ch.grid, ch.backward, c); changers[len(changers)-1] == press {
			return c, true
		}
	}
	return puzzle.Cell{}, false
}

// press makes presses on a board in place.
func (ch chaser) press(board puzzle.Grid, press puzzle.Cell, times int) {
	for _, c := range ch.reach(press) {
		board.Set(c, ch.rules.plus(board.At(c), times))
	}
}

// chase makes, on a board in place, the presses that a target forces. It
// returns them.
func (ch chaser) chase(board, target puzzle.Grid) puzzle.Grid {
	presses := puzzle.Start(ch.variant)
	for press, mark := range presses.All() {
		if mark == Hole {
			continue
		}
		if c, forced := ch.forcedBy(press); forced {
			times := ch.rules.gap(board.At(c), target.At(c))
			presses.Set(press, ch.choices[times])
			ch.press(board, press, times)
		}
	}
	return presses
}

// fallsToChasing reports whether the forced presses alone win.
func (v variant) fallsToChasing() bool {
	return slices.ContainsFunc(v.rules.Targets(v.grid), func(target puzzle.Grid) bool {
		board := v.grid.Clone()
		v.chaser().chase(board, target)
		return board.Equal(target)
	})
}

// chasesByRows reports whether each press below the top row is forced by the
// cell above it, as the course teaches.
func (v variant) chasesByRows() bool {
	return v.rules.reach == "" && !v.rules.wrap && v.grid.Rows > 1 && v.grid.Count(Hole) == 0
}

// looksChased reports whether a position, which leaves the board as now, is one
// that a player meets while chasing toward a target, for the first time or once
// more after pressing the top row. It errs on the side of yes.
//
// Such a player works on a front of three rows: the first that misses the
// target, and two more. Any earlier chase has cleared the rows from there down
// to where the presses end.
func looksChased(position, now, target puzzle.Grid) bool {
	misses := func(row, col int) bool {
		c := puzzle.Cell{Row: row, Col: col}
		return now.At(c) != target.At(c)
	}
	front, last := now.Rows, puzzle.Cell{}
	for c, mark := range position.All() {
		if mark != Unpressed {
			last = c
		}
		if misses(c.Row, c.Col) {
			front = min(front, c.Row)
		}
	}
	if lone := len(position.Cells)-position.Count(Unpressed) == 1; lone {
		return last.Row > 0 && front >= last.Row-1 && !misses(last.Row-1, last.Col)
	}
	for row := front + 2; row < last.Row-1; row++ {
		for col := range now.Cols {
			// Only the press that clears a cell of the front disturbs its third row.
			if misses(row, col) && (row > front+2 || misses(front, col)) {
				return false
			}
		}
	}
	return last.Row > 0
}
