// Towers prints the Towers journey. For each chapter it draws many maps from a
// fixed seed, plays them by their hints, and keeps those that show the chapter's
// idea. It sorts them into bands by effort, and takes from each the one that
// shows the idea best.
package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"crosswise/cmd/internal/journey"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

func main() { journey.Print(chapters, choose) }

func choose(ctx context.Context, c chapter, rng *rand.Rand) (maps []puzzle.Puzzle) {
	for _, rows := range c.given {
		maps = append(maps, journey.Must(towers.New(puzzle.MustGrid(rows).Lines()...)))
	}
	for found := c.candidates(ctx, rng); len(maps) < journey.Levels; {
		band := found[:len(found)/(journey.Levels-len(maps))]
		found, maps = found[len(band):], append(maps, journey.Best(band, c.merit).puzzle)
	}
	return maps
}

// candidates returns the different maps drawn that suit the chapter, by rising effort.
func (c chapter) candidates(ctx context.Context, rng *rand.Rand) (found []candidate) {
	seen := map[string]bool{}
	for range c.draws {
		p, err := c.draw(ctx, rng)
		if err != nil || seen[solver.Input(p)] {
			continue // most scattered towers cannot be given one solution
		}
		seen[solver.Input(p)] = true
		if next := measure(ctx, p); c.shows(next) {
			found = append(found, next)
		}
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return a.effort - b.effort })
	return found
}

// A source draws a map with one solution, or fails to.
type source func(context.Context, *rand.Rand) (puzzle.Puzzle, error)

// generated draws the generator's square maps of a level.
func generated(level puzzle.Level, sides ...int) source {
	return func(ctx context.Context, rng *rand.Rand) (puzzle.Puzzle, error) {
		side := sides[rng.IntN(len(sides))]
		return towers.Kind().Generate(ctx, puzzle.Spec{Size: puzzle.Size{Rows: side, Cols: side}, Level: level, Seed: rng.Uint64()})
	}
}

// symmetric draws square maps whose towers and castles look the same after half a
// turn. The robbers are those that single out one solution, after a few at random.
func symmetric(sides ...int) source {
	return func(ctx context.Context, rng *rand.Rand) (puzzle.Puzzle, error) {
		side := sides[rng.IntN(len(sides))]
		grid := puzzle.NewGrid(puzzle.Size{Rows: side, Cols: side}, towers.Ground)
		journey.Scatter(rng, grid, towers.Castle, 1+rng.IntN(side-2))
		journey.Scatter(rng, grid, towers.Tower, side-2+rng.IntN(3))
		for range side {
			if i := rng.IntN(len(grid.Cells)); grid.Cells[i] == towers.Ground {
				grid.Cells[i] = towers.Robber
			}
		}
		grid, err := towers.MakeUnique(ctx, grid)
		if err != nil {
			return nil, err
		}
		return towers.New(grid.Lines()...)
	}
}
