// Package large builds Towers maps of any size for tests and benchmarks.
// Each map has a solution, and strains a solver in a different way.
package large

import (
	"math/rand/v2"

	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

// Dense returns a random map with a robber on every cell that a hidden solution
// hits. Castles keep the towers out of each other's sight, so every cannon is
// left for the robbers to decide.
func Dense(size puzzle.Size, seed uint64) puzzle.Grid {
	rng := rand.New(rand.NewPCG(seed, 0))
	g := puzzle.NewGrid(size, towers.Ground)
	// For each column: whether a tower is in sight above, whether it fires
	// down, and the first row below the last castle.
	guarded, shelled, top := make([]bool, size.Cols), make([]bool, size.Cols), make([]int, size.Cols)
	for r := range size.Rows {
		row := g.Row(r)
		rowGuarded, rowShelled, left := false, false, 0
		for c := range row {
			switch draw := rng.IntN(20); {
			case draw < 3:
				row[c] = towers.Castle
				rowGuarded, rowShelled, left = false, false, c+1
				guarded[c], shelled[c], top[c] = false, false, r+1
			case draw < 16 && !rowGuarded && !guarded[c]:
				row[c] = towers.Tower
				rowGuarded, rowShelled = true, rng.IntN(2) == 0
				guarded[c], shelled[c] = true, rng.IntN(2) == 0
				for i := left; i < c && !rowShelled; i++ {
					row[i] = towers.Robber
				}
				for i := top[c]; i < r && !shelled[c]; i++ {
					g.Row(i)[c] = towers.Robber
				}
			case rowShelled || shelled[c]:
				row[c] = towers.Robber
			}
		}
	}
	return g
}

// Chain returns a map whose robbers form one chain of implications that winds
// over the whole map. The robber at the top left is in reach of one cannon
// only, and each cannon that hits a robber is turned away from the next.
func Chain(size puzzle.Size) puzzle.Grid {
	g := puzzle.NewGrid(size, towers.Castle)
	var at puzzle.Cell
	// link lays a robber, a tower, and ground up to where the next link starts.
	link := func(d towers.Direction, length int) bool {
		end := at
		for range length {
			end = d.Step(end)
		}
		if !g.Contains(end) {
			return false
		}
		for c := at; c != end; c = d.Step(c) {
			g.Set(c, towers.Ground)
		}
		g.Set(at, towers.Robber)
		g.Set(d.Step(at), towers.Tower)
		at = end
		return true
	}
	// The chain zigzags along a band of three rows, and at the map's edge it
	// drops to the next band, past a row of castles.
	const band = 4
	for along := towers.Right; link(along, 2); {
		across, length := towers.Down, 2
		if !g.Contains(along.Step(along.Step(at))) {
			along, length = along.Opposite(), band-at.Row%band
		} else if at.Row%band != 0 {
			across = towers.Up
		}
		if !link(across, length) {
			break
		}
	}
	return g
}
