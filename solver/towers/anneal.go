package towers

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"

	"crosswise/solver/internal/pace"
	"crosswise/solver/puzzle"
)

// A patchSearch looks for two long knots that share a small patch of ground.
// Laid one after the other they almost never fit, so it works the other way
// round: it moves towers and castles about by simulated annealing, and reads off
// the knots that robbers could make among them. It counts in whole numbers, to
// go the same way on every platform.
type patchSearch struct {
	rng   *rand.Rand
	grid  puzzle.Grid // with a robber on every site
	knots []longKnot  // reused, to save allocations
}

// patchTowers bounds the towers on a patch, whose aims must fit an aimSet.
const patchTowers = 13

// run tries between fewest and most changes, and stops early once it has a plan
// that decides every cannon within the bias. It returns the last such plan, or nil.
func (s *patchSearch) run(ctx context.Context, fewest, most, bias int) (found *plan) {
	next, current := s.grid, math.MinInt32
	for i := 0; i < most && (i < fewest || found == nil); i, next = i+1, s.vary() {
		if i%1024 == 0 && pace.Stopped(ctx) {
			return nil
		}
		if next.Count(Tower) > patchTowers || i > 0 && next.Equal(s.grid) {
			continue
		}
		score, best := s.rate(next)
		// Each two points of loss halve the chance that a change is kept.
		slack := 2 * bits.TrailingZeros64(s.rng.Uint64())
		if score+slack < current {
			continue
		}
		s.grid, current = next, score
		if best != nil && best.stuck == 0 && best.bias <= bias {
			found = best
		}
	}
	return found
}

// vary returns the patch with a piece added, removed or moved, or with two rows
// or columns swapped, which keeps most of the crossings.
func (s *patchSearch) vary() puzzle.Grid {
	g := s.grid.Clone()
	a, b := g.Cell(s.rng.IntN(len(g.Cells))), g.Cell(s.rng.IntN(len(g.Cells)))
	swap := func(a, b puzzle.Cell) {
		g.Set(a, s.grid.At(b))
		g.Set(b, s.grid.At(a))
	}
	switch s.rng.IntN(6) {
	case 0:
		g.Set(a, []byte{Tower, Castle}[s.rng.IntN(2)])
	case 1:
		g.Set(a, Robber)
	case 2:
		for col := range g.Cols {
			swap(puzzle.Cell{Row: a.Row, Col: col}, puzzle.Cell{Row: b.Row, Col: col})
		}
	case 3:
		for row := range g.Rows {
			swap(puzzle.Cell{Row: row, Col: a.Col}, puzzle.Cell{Row: row, Col: b.Col})
		}
	default:
		for try := 0; try < 9 && g.At(a) == Robber; try++ {
			a = g.Cell(s.rng.IntN(len(g.Cells)))
		}
		if near := Direction(s.rng.IntN(4)).steps(a, 1+s.rng.IntN(2)); g.Contains(near) {
			b = near
		}
		swap(a, b)
	}
	return g
}

// rate scores a patch. Each of three stages scores far above the one before:
//
//   - With no knot, it rewards open cannons and first arcs.
//   - With knots, it rewards many of them, and a pair that shares few cannons.
//   - With a pair that shares none, it rates the best plan, and returns that too.
func (s *patchSearch) rate(grid puzzle.Grid) (score int, best *plan) {
	const stage = 1000
	p, possible := newPatch(grid)
	if !possible {
		return -2 * stage, nil
	}
	var beginnings int
	s.knots, beginnings = p.longKnots(s.knots[:0])
	if len(s.knots) == 0 {
		return -stage + p.open.len() + 10*min(beginnings, 10), nil
	}
	var used aimSet
	overlap := 2 * longArc
	for i := range s.knots {
		a := &s.knots[i]
		used |= a.aims.cannons()
		for j := range i {
			b := &s.knots[j]
			shared := (a.aims.cannons() & b.aims).len()
			overlap = min(overlap, shared)
			if shared > 0 {
				continue
			}
			candidate := p.plan(a, b)
			if best == nil || candidate.cost() < best.cost() {
				best = new(candidate)
			}
		}
	}
	if best != nil {
		return stage - best.cost(), best
	}
	return p.open.len() + used.len()/2 + 4*bits.Len(uint(len(s.knots))) - 8*overlap, nil
}
