package towers

import (
	"context"
	_ "embed"
	"math/rand/v2"
	"slices"
	"strings"

	"crosswise/solver/internal/pace"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

const (
	tightPatch = 8  // the shortest side on which two long knots are looked for
	roomyPatch = 10 // a side on which a search from nothing soon finds them

	// largeMap is the number of cells from which more knots fit beside the patch.
	largeMap = 200
)

// generateFiendish lays a patch with two long knots on a map, builds the rest as
// for any level, and adds decoys.
func generateFiendish(ctx context.Context, spec puzzle.Spec) (puzzle.Puzzle, error) {
	if min(spec.Size.Rows, spec.Size.Cols) < tightPatch {
		return nil, words.Error("towers.fiendish-size", "least", tightPatch, "size", spec.Size)
	}
	const attemptsPerPlan = 20
	rng := spec.Rand()
	var found *plan
	for attempt := range attempts {
		if attempt%attemptsPerPlan == 0 || found == nil {
			found = findPlan(ctx, rng, spec.Size, attempt == 0)
		}
		if pace.Stopped(ctx) {
			return nil, ctx.Err()
		}
		if found == nil {
			continue
		}
		l := newLayout(rng, spec.Size)
		l.addPatch(*found)
		g := newDesign(rng, spec.Size, puzzle.Fiendish).build(l)
		if g == nil || g.Grade(ctx) != puzzle.Fiendish {
			continue
		}
		g.removeSpareCastles(ctx)
		if g.balance(ctx, rng) {
			return g, nil
		}
	}
	return nil, errNotFound
}

// findPlan searches for a map's patch. Where the patch is the whole map and has
// room, the first search starts from nothing, for variety.
func findPlan(ctx context.Context, rng *rand.Rand, size puzzle.Size, first bool) *plan {
	const fromKnown, fromNothing = 2000, 8000 // the changes to try
	cells := size.Rows * size.Cols
	bias := cells/32 - 1 // a larger map has room for more decoys than a plan counts on
	if cells >= largeMap {
		size = puzzle.Size{Rows: min(size.Rows, roomyPatch), Cols: min(size.Cols, roomyPatch)}
	}
	if first && cells < largeMap && min(size.Rows, size.Cols) >= roomyPatch {
		s := patchSearch{rng: rng, grid: puzzle.NewGrid(size, Robber)}
		return s.run(ctx, 0, fromNothing, bias)
	}
	s := patchSearch{rng: rng, grid: knownPatch(rng, size)}
	return s.run(ctx, fromKnown, fromKnown, bias)
}

// removeSpareCastles removes each castle that a map does not need to stay fiendish.
func (g *game) removeSpareCastles(ctx context.Context) {
	for c, symbol := range g.grid.All() {
		if symbol != Castle {
			continue
		}
		g.grid.Set(c, Ground)
		if g.Grade(ctx) != puzzle.Fiendish {
			g.grid.Set(c, Castle)
		}
	}
}

// knownPatches are tight patches with a good plan. A search from nothing takes
// seconds to find one, so it starts from these, which BenchmarkTightPatch printed.
//
//go:embed patches.txt
var knownPatches string

// knownPatch returns one of them, turned or mirrored, and spread to a size by
// empty rows and columns, which keep its crossings.
func knownPatch(rng *rand.Rand, size puzzle.Size) puzzle.Grid {
	spread := func(n int) []int {
		places := rng.Perm(n)[:tightPatch]
		slices.Sort(places)
		if rng.IntN(2) == 0 {
			slices.Reverse(places)
		}
		return places
	}
	all := strings.Fields(knownPatches)
	known, transposed := puzzle.MustGrid(all[rng.IntN(len(all))]), rng.IntN(2) == 0
	g, rows, cols := puzzle.NewGrid(size, Robber), spread(size.Rows), spread(size.Cols)
	for c, symbol := range unaimed(known, Robber).All() {
		if transposed {
			c.Row, c.Col = c.Col, c.Row
		}
		g.Set(puzzle.Cell{Row: rows[c.Row], Col: cols[c.Col]}, symbol)
	}
	return g
}
