package buns

import (
	"context"
	"math"
	"slices"
	"time"

	"crosswise/solver/internal/gf2"
	"crosswise/solver/internal/walsh"
	"crosswise/solver/puzzle"
)

const (
	// Up to quickNullity, weighing every solution takes a moment. Up to
	// maxNullity it takes minutes. Beyond that it is not tried.
	quickNullity = 28
	maxNullity   = 40
	// firstSamples is enough to find and prove an answer of dozens of presses.
	firstSamples = 100
)

func (t classic) Solve(ctx context.Context, report func(puzzle.Progress)) puzzle.Result {
	s := newSearch(pack(t.grid, Donut))
	if s == nil {
		return puzzle.Result{Status: puzzle.Unsolvable}
	}
	s.report = report
	s.run(ctx, maxNullity, math.MaxInt)
	return s.result()
}

// A search looks for the lightest solution of a solvable board. A solution is
// known by its top row.
type search struct {
	*quiet
	donuts bitmap

	best  gf2.Vector // never changed in place
	value int        // the presses of best
	bound int        // no solution has fewer

	room []walsh.Term // reused by weigh

	report     func(puzzle.Progress) // may be nil
	nextReport time.Time
}

// newSearch returns a search that holds one solution, or nil if there is none.
func newSearch(donuts bitmap) *search {
	a := newAlgebra(donuts.Size)
	top, obstacle := a.topRow(donuts)
	if !obstacle.IsZero() {
		return nil
	}
	s := &search{quiet: newQuiet(a), donuts: donuts, value: math.MaxInt}
	s.offer(top, s.presses(top).bits.Weight())
	if a.nullity() == 0 {
		s.prove(s.value)
	}
	// A press removes at most five donuts.
	s.prove((donuts.bits.Weight() + 4) / 5)
	return s
}

// presses returns the solution with a given top row.
func (s *search) presses(top gf2.Vector) bitmap {
	presses, _ := s.donuts.chase(top)
	return presses
}

// offer keeps a solution unless it is heavier than the best so far.
func (s *search) offer(top gf2.Vector, value int) {
	if value > s.value {
		return
	}
	s.best, s.value = top, value
	// Another solution differs from this one by a quiet pattern, which meets
	// every two neighbouring lines: chasing from two empty ones finds nothing.
	s.prove(max(s.Rows, s.Cols)/2 - value)
}

// prove records that any solution lighter than the best has at least n presses.
func (s *search) prove(n int) {
	// Quiet patterns have an even number of cells, so all solutions have one parity.
	s.bound = max(s.bound, min(n+(n^s.value)&1, s.value))
}

func (s *search) solved() bool { return s.bound == s.value }

// run weighs every solution if the nullity is within a limit, and otherwise
// takes a number of samples. It ends early once the best is proven, or with ctx.
func (s *search) run(ctx context.Context, nullityLimit, samples int) {
	if s.solved() {
		return
	}
	s.progress(0)
	if s.nullity() > nullityLimit {
		s.sample(ctx, samples)
		return
	}
	if s.nullity() > quickNullity {
		s.sample(ctx, firstSamples)
	}
	s.exhaust(ctx)
}

// exhaust weighs every solution, as many at a time as the transform takes.
func (s *search) exhaust(ctx context.Context) {
	basis := s.tops(gf2.NewSystem(s.nullity()).Kernel())
	inner := min(len(basis), walsh.MaxBits)
	start, batches := s.best, 1<<(len(basis)-inner)
	for batch := range batches {
		done := func(share float64) float64 { return (float64(batch) + share) / float64(batches) }
		if s.solved() || !s.weigh(ctx, plus(start, basis[inner:], uint64(batch)), basis[:inner], done) {
			return
		}
	}
	s.prove(s.value)
}

// weigh offers the lightest of the solutions that differ from one by a sum of
// some quiet patterns, and reports whether it got through them all. The
// function done turns a share of this work into a share of the whole search.
func (s *search) weigh(ctx context.Context, top gf2.Vector, patterns []gf2.Vector, done func(float64) float64) bool {
	presses := s.presses(top)
	s.room = s.terms(s.room, presses, patterns)
	terms := slices.DeleteFunc(s.room, func(t walsh.Term) bool { return t.Signature == 0 || t.Vote == 0 })
	weight, score := presses.bits.Weight(), 0
	for _, t := range terms {
		score += int(t.Vote)
	}
	// The peaks on the way depend on how the cores were scheduled. The last one
	// does not, so it must replace them even in a tie.
	toBeat := s.value
	offer := func(p walsh.Peak) {
		if value := weight - (p.Score-score)/2; value < toBeat {
			s.offer(plus(top, patterns, uint64(p.X)), value)
		}
	}
	peak, complete := walsh.Highest(ctx, terms, func(p walsh.Peak, share float64) {
		offer(p)
		s.progress(done(share))
	})
	offer(peak)
	return complete
}

// plus returns v plus the vectors that the bits of x choose.
func plus(v gf2.Vector, vectors []gf2.Vector, x uint64) gf2.Vector {
	sum := slices.Clone(v)
	for i := range (gf2.Vector{x}).Ones() {
		sum.Add(vectors[i])
	}
	return sum
}

// progress reports the best so far, unless the last report was too recent.
func (s *search) progress(done float64) {
	if s.report == nil || time.Now().Before(s.nextReport) {
		return
	}
	s.report(puzzle.Progress{Done: done, Best: s.result()})
	// A huge grid is dear to make and to receive, so it is sent less often.
	s.nextReport = time.Now().Add(100*time.Millisecond + time.Duration(s.Rows*s.Cols)*50*time.Nanosecond)
}

func (s *search) result() puzzle.Result {
	r := puzzle.Result{Status: puzzle.BestFound, Grid: s.presses(s.best).grid(), Value: s.value, Bound: s.bound}
	if s.solved() {
		r.Status = puzzle.Solved
	}
	return r
}
