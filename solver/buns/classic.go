package buns

import (
	"context"
	"math"
	"math/big"
	"slices"
	"sync"

	"crosswise/solver/internal/gf2"
	"crosswise/solver/internal/modular"
	"crosswise/solver/internal/quarters"
	"crosswise/solver/puzzle"
)

// classicEngine is the engine for classic presses, with any aim and at any size.
// The cells that differ from a target are the donuts of a classic board. It
// works on bitmaps, so that a huge board is never copied.
//
// A board full of donuts can always be cleared, so of the two targets of AimSame
// either both can be reached, or neither.
type classicEngine struct{ problem }

// donuts returns, for each target, the cells that differ from it.
func (e classicEngine) donuts() []bitmap {
	switch e.rules.Aim() {
	case "0":
		return []bitmap{bitmapOf(e.grid, Donut)}
	case "1":
		return []bitmap{bitmapOf(e.grid, Bun)}
	case AimSame:
		return []bitmap{bitmapOf(e.grid, Donut), bitmapOf(e.grid, Bun)}
	}
	donuts := bitmapOf(e.grid, Donut)
	donuts.bits.Add(bitmapOf(e.rules.Picture(), '1').bits)
	return []bitmap{donuts}
}

// quickSearches returns a finished quick search for each target, or nil if there
// is no solution.
func (e classicEngine) quickSearches(ctx context.Context, known puzzle.Result) (searches []*search) {
	for _, donuts := range e.donuts() {
		s := newSearch(donuts)
		if s == nil {
			return nil
		}
		if !known.Grid.IsZero() {
			answer := bitmapOf(known.Grid, Pressed)
			if chased, left := donuts.chase(answer.row(0)); left.Weight() == 0 && slices.Equal(chased.bits, answer.bits) {
				s.offer(answer.row(0), known.Value) // it is an answer for this target
			}
		}
		s.prove(known.Bound)
		s.run(ctx, quickNullity, firstSamples)
		searches = append(searches, s)
	}
	return searches
}

// lighter combines the results for two targets. A tie goes to the first.
func lighter(a, b puzzle.Result) puzzle.Result {
	bound := min(a.Bound, b.Bound)
	if b.Value < a.Value {
		a = b
	}
	return found(a.Grid, a.Value, bound)
}

func (e classicEngine) solveQuickly(ctx context.Context, known puzzle.Result) puzzle.Result {
	searches := e.quickSearches(ctx, known)
	if searches == nil {
		return puzzle.Result{Status: puzzle.Unsolvable}
	}
	return lighter(searches[0].result(), searches[len(searches)-1].result())
}

func (e classicEngine) solve(ctx context.Context, report func(puzzle.Progress)) puzzle.Result {
	if e.rules.aim == AimSame {
		if searches := e.quickSearches(ctx, puzzle.Result{}); searches != nil {
			return searchBoth(ctx, [2]*search(searches), report)
		}
	} else if s := newSearch(e.donuts()[0]); s != nil {
		s.report = report
		s.run(ctx, quarters.MaxBits, math.MaxInt)
		return s.result()
	}
	return puzzle.Result{Status: puzzle.Unsolvable}
}

// searchBoth runs the searches for two targets until the lighter answer is
// proven. Sampling may never end, so it runs side by side. Exact searches take
// turns, since each may use all the memory that one search is allowed.
func searchBoth(ctx context.Context, searches [2]*search, report func(puzzle.Progress)) puzzle.Result {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var (
		mutex   sync.Mutex
		running sync.WaitGroup
		done    [2]float64
		best    = [2]puzzle.Result{searches[0].result(), searches[1].result()}
	)
	update := func(i int, p puzzle.Progress) {
		mutex.Lock()
		defer mutex.Unlock()
		best[i], done[i] = p.Best, p.Done
		both := lighter(best[0], best[1])
		if both.Status == puzzle.Solved {
			stop()
		} else if report != nil {
			report(puzzle.Progress{Done: (done[0] + done[1]) / 2, Best: both})
		}
	}
	if both := lighter(best[0], best[1]); both.Status == puzzle.Solved {
		return both
	}
	for i, s := range searches {
		s.report = func(p puzzle.Progress) { update(i, p) }
		running.Go(func() {
			s.run(ctx, quarters.MaxBits, math.MaxInt)
			update(i, puzzle.Progress{Done: s.done, Best: s.result()})
		})
		if s.splits() {
			running.Wait()
		}
	}
	running.Wait()
	return lighter(best[0], best[1])
}

// proof is a quiet pattern that covers an odd number of donuts.
func (e classicEngine) proof() puzzle.Grid {
	a := newAlgebra(e.grid.Size)
	_, remainder := a.topRow(e.donuts()[0])
	if remainder.IsZero() {
		return puzzle.Grid{}
	}
	// This key's top row covers an odd number of the donuts that chasing leaves
	// in the bottom row. So the proof is its pattern upside down.
	key := gf2.NewVector(a.nullity())
	key.AddBit(remainder.Degree(), 1)
	pattern, _ := newBitmap(a.Size).chase(newQuiet(a).top(key))
	proof := newBitmap(a.Size)
	for row := range a.Rows {
		copy(proof.row(row), pattern.row(a.Rows-1-row))
	}
	return proof.grid()
}

func (e classicEngine) solutions() Solutions {
	q, donuts := newQuiet(newAlgebra(e.grid.Size)), e.donuts()
	s := Solutions{Count: new(big.Int), Quiet: new(big.Int).Lsh(big.NewInt(1), uint(q.nullity()))}
	if _, remainder := q.topRow(donuts[0]); remainder.IsZero() {
		s.Count.Mul(s.Quiet, big.NewInt(int64(len(donuts))))
	}
	s.pattern = func(i int) puzzle.Grid {
		key := gf2.NewVector(max(q.nullity(), 1))
		key[0] = uint64(i)
		pattern, _ := newBitmap(q.Size).chase(q.top(key))
		return pattern.grid()
	}
	return s
}

// invariants here are the parities of the donuts under each quiet pattern. They
// survive chasing, so they can be read from the row that it leaves, and changes
// in that row alone can mend them. On a huge board only that row is offered.
func (e classicEngine) invariants() invariants {
	const mostCells = 1 << 16
	q := newQuiet(newAlgebra(e.grid.Size))
	vector := func(signature gf2.Vector) modular.Vector {
		v := modular.NewVector(q.nullity())
		for bit := range signature.Ones() {
			v.Set(bit, 1)
		}
		return v
	}
	_, left := e.donuts()[0].chase(nil)
	sum := gf2.NewVector(q.nullity())
	for col := range left.Ones() {
		sum.Add(q.signature(puzzle.Cell{Row: q.Rows - 1, Col: col}))
	}
	inv, first := invariants{needed: vector(sum)}, 0
	if len(e.grid.Cells) > mostCells {
		first = len(e.grid.Cells) - q.Cols
	}
	for i := first; i < len(e.grid.Cells); i++ {
		inv.cells = append(inv.cells, q.Cell(i))
		inv.effects = append(inv.effects, vector(q.signature(q.Cell(i))))
	}
	return inv
}
