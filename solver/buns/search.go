package buns

import (
	"context"
	"math"
	"math/bits"
	"time"

	"crosswise/solver/internal/gf2"
	"crosswise/solver/internal/quarters"
	"crosswise/solver/internal/walsh"
	"crosswise/solver/puzzle"
)

const (
	// Up to quickNullity, finding the fewest presses takes a moment.
	quickNullity = 46
	// Up to transformNullity, weighing every solution takes less time than
	// preparing the search by quarters.
	transformNullity = 20
	// firstSamples is enough to find and prove an answer of dozens of presses.
	firstSamples = 100
	// begun is the share of the work reported until there is a better estimate:
	// a share of 0 would say that the search has no end.
	begun = 0.001
)

// A search looks for the lightest solution of a solvable board: the one with the
// fewest presses. A solution is known by its top row.
type search struct {
	*quietPatterns
	donuts bitmap

	best  gf2.Vector // never changed in place
	value int        // the presses of best
	bound int        // no solution has fewer

	buffer []walsh.Term // reused by weigh

	report     func(puzzle.Progress) // may be nil
	nextReport time.Time
	done       float64     // the share of the work done, or 0 with no end in sight
	grid       puzzle.Grid // of best, once it has been asked for
}

// newSearch returns a search that holds one solution, or nil if there is none.
func newSearch(donuts bitmap) *search {
	a := newAlgebra(donuts.Size)
	top, remainder := a.topRow(donuts)
	if !remainder.IsZero() {
		return nil
	}
	s := &search{quietPatterns: newQuiet(a), donuts: donuts, value: math.MaxInt}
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
	s.best, s.value, s.grid = top, value, puzzle.Grid{}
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

// run finds the lightest solution if the nullity is within a limit, and
// otherwise takes a number of samples. It ends early with ctx.
func (s *search) run(ctx context.Context, nullityLimit, samples int) {
	if s.solved() {
		return
	}
	k := s.nullity()
	if k > nullityLimit || !s.splits() {
		s.progress()
		s.sample(ctx, samples)
		return
	}
	s.done = begun
	s.progress()
	s.sampleFirst(ctx)
	if s.solved() {
		return
	}
	basis := s.tops(gf2.NewSystem(k).Kernel())
	// Preparing the quarters costs as much for each cell as weighing 64 solutions.
	if k > max(transformNullity, bits.Len(uint(64*s.tile.Rows*s.tile.Cols))) {
		s.weighQuarters(ctx, basis)
		return
	}
	complete := s.weigh(ctx, s.best, basis)
	if complete {
		s.prove(s.value)
	}
}

// sampleFirst takes the samples that are worth their time before an exact
// search. They prove a light answer at once, and find a fair one to show during
// a long wait. Up to OrderedBits there are none, since a tie must go to the
// lowest key.
func (s *search) sampleFirst(ctx context.Context) {
	k := s.nullity()
	mayBeLight := s.bound <= max(firstSamples, s.Rows/4, s.Cols/4)
	switch {
	case k > quarters.OrderedBits && mayBeLight:
		s.sample(ctx, firstSamples)
	case k > quickNullity:
		s.sample(ctx, firstSamples/10)
	}
	// Each sieve of one sweep proves one more press.
	if provable := min(s.Rows*s.Cols/k, 10*firstSamples); k > quickNullity && s.value <= provable {
		s.sample(ctx, s.value)
	}
}

// progress reports the best so far, unless the last report was too recent.
func (s *search) progress() {
	if s.report == nil || time.Now().Before(s.nextReport) {
		return
	}
	s.report(puzzle.Progress{Done: s.done, Best: s.result()})
	// A huge grid is costly to make and to receive, so it is sent less often.
	s.nextReport = time.Now().Add(100*time.Millisecond + time.Duration(s.Rows*s.Cols)*50*time.Nanosecond)
}

func (s *search) result() puzzle.Result {
	if s.grid.IsZero() {
		s.grid = s.presses(s.best).grid()
	}
	return found(s.grid, s.value, s.bound)
}

// found returns the result for an answer and a bound.
func found(answer puzzle.Grid, value, bound int) puzzle.Result {
	r := puzzle.Result{Status: puzzle.BestFound, Grid: answer, Value: value, Bound: bound}
	if bound == value {
		r.Status = puzzle.Solved
	}
	return r
}
