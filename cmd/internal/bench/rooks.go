//go:build linux

package main

import (
	"time"

	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
)

func rooksJobs() []job {
	return []job{
		{"Rooks 8×8, the worst case", func(t *trial) row { return row{ours: t.solveNatively(worstRooks()).String()} }},
		{"Rooks 8×8, the worst case, in Chromium", func(t *trial) row {
			return t.solveInChromium(worstRooks(), 9).rowWithin(300 * time.Millisecond)
		}},
	}
}

// worstRooks has one pin, in the square that the dynamic programme settles
// first, and half the board to fill. A chequered block of 6×6 in that corner
// reaches the most that 33 rooks make on any open board.
func worstRooks() problem {
	const n = 33
	grid := puzzle.NewGrid(square(8), rooks.Empty)
	grid.Set(puzzle.Cell{Row: 7, Col: 7}, rooks.White)
	return pose(rooks.Kind(), puzzle.Board{Grid: grid, Count: n}, 2*n-6-6)
}
