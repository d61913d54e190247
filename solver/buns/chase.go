package buns

import (
	"slices"

	"crosswise/solver/puzzle"
)

// Chasing takes the cells in reading order. A press is forced once it is the
// last that can change some cell: under the classic rules, the one above it.

// Chase returns the presses that chase the donuts of a classic board down, with
// none in the top row. They leave donuts in the last row at most.
func Chase(board puzzle.Grid) puzzle.Grid {
	presses, _ := bitmapOf(board, Donut).chase(nil)
	return presses.grid()
}

// A chaser knows which cell forces each press of a board.
type chaser struct {
	problem
	reachedFrom reach // the presses that change a cell
}

func (p problem) chaser() chaser { return chaser{p, p.reach.reversed()} }

// forcedBy returns the first cell that a press is the last to change. It must
// go up by just one, or its state would not tell how often to press.
func (ch chaser) forcedBy(press puzzle.Cell) (_ puzzle.Cell, forced bool) {
	cells := ch.reach.of(press)
	for i, c := range cells {
		repeated := i > 0 && cells[i-1] == c || i+1 < len(cells) && cells[i+1] == c
		changers := ch.reachedFrom.of(c)
		if !repeated && changers[len(changers)-1] == press {
			return c, true
		}
	}
	return puzzle.Cell{}, false
}

// press makes presses on a board in place.
func (ch chaser) press(board puzzle.Grid, press puzzle.Cell, times int) {
	for _, c := range ch.reach.of(press) {
		board.Set(c, ch.rules.plus(board.At(c), times))
	}
}

// chase makes, on a board in place, the presses that a target forces. It
// returns them.
func (ch chaser) chase(board, target puzzle.Grid) puzzle.Grid {
	presses := puzzle.Start(ch.problem)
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
func (p problem) fallsToChasing() bool {
	return slices.ContainsFunc(p.rules.Targets(p.grid), func(target puzzle.Grid) bool {
		board := p.grid.Clone()
		p.chaser().chase(board, target)
		return board.Equal(target)
	})
}

// chasesByRows reports whether each press below the top row is forced by the
// cell above it, as in the classic game.
func (p problem) chasesByRows() bool {
	pressesAreCrosses := p.rules.isPlainGrid() && p.rules.reach == "" && !p.rules.wrap
	return pressesAreCrosses && p.grid.Rows > 1 && p.grid.Count(Hole) == 0
}

// looksChased reports whether a position, which leaves the board as now, is one
// that a player meets while chasing toward a target, for the first time or once
// more after pressing the top row. It errs on the side of yes.
//
// Such a player's wrong cells lie in three rows: the highest wrong one, called
// the front, and the next two. Below those, an earlier chase has cleared every
// row down to where the presses end.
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
