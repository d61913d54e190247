package towers

import (
	"context"
	"math/rand/v2"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// contestSide is the most rows or columns that the contest problem allows.
const contestSide = 100

// generateContest makes a solvable map without fixed towers.
func generateContest(ctx context.Context, spec puzzle.Spec) (puzzle.Puzzle, error) {
	rng, size := spec.Rand(), spec.Size
	if size == (puzzle.Size{}) {
		// Mostly small, so that a map on which a program fails can be read.
		side := []int{5, 8, 8, 10, 10, 10, 12, 12, 30, contestSide}[rng.IntN(10)]
		size = puzzle.Size{Rows: side - rng.IntN(side)*rng.IntN(2), Cols: side - rng.IntN(side)*rng.IntN(2)}
	}
	short, long := min(size.Rows, size.Cols), max(size.Rows, size.Cols)
	if short < 1 || long > contestSide {
		return nil, words.Error("towers.contest-size", "most", contestSide, "size", size)
	}
	// Random maps seldom need a what-if, and would let a greedy program pass.
	if short >= smallest && long <= largest && rng.IntN(3) == 0 {
		return generate(ctx, puzzle.Spec{Size: size, Level: puzzle.Medium, Seed: rng.Uint64()})
	}
	solved := scatter(rng, size)
	g, density := unaimed(solved, Ground), 2+rng.IntN(7)
	for shot := range shots(solved) {
		for c := range shot.path() {
			if rng.IntN(8) < density {
				g.Set(c, Robber)
			}
		}
	}
	return &game{g}, nil
}

// scatter returns a map without robbers, at a random density. It has at least
// one tower, and all are aimed so that none is hit.
func scatter(rng *rand.Rand, size puzzle.Size) puzzle.Grid {
	plan := puzzle.NewGrid(size, Ground)
	cells := len(plan.Cells)
	for range rng.IntN(cells/6 + 1) {
		plan.Cells[rng.IntN(cells)] = Castle
	}
	for range 1 + cells/20 + rng.IntN(cells/6+1) {
		plan.Cells[rng.IntN(cells)] = Tower
	}
	f := encode(plan)
	for a := firstAim; a < f.end(); a += perTower {
		symbol := '1' + byte(rng.IntN(4))
		for d := Left; d <= Down; d++ {
			if f.Given[a+aim(d)] {
				symbol = Point(symbol, d)
			}
		}
		// A tower between two others cannot stay. A castle in its place opens
		// no new line of sight.
		must := f.Given[a:]
		if isBetween := must[Left] && must[Right] || must[Up] && must[Down]; isBetween {
			symbol = Castle
		}
		plan.Set(f.tower(a), symbol)
	}
	return plan
}
