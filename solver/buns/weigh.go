package buns

import (
	"context"
	"slices"

	"crosswise/solver/internal/gf2"
	"crosswise/solver/internal/pace"
	"crosswise/solver/internal/quarters"
	"crosswise/solver/internal/walsh"
)

// weigh offers the lightest of the solutions that differ from one by a sum of
// some quiet patterns, and reports whether it got through them all.
func (s *search) weigh(ctx context.Context, top gf2.Vector, patterns []gf2.Vector) bool {
	presses := s.presses(top)
	terms, score := slices.Grow(s.buffer[:0], s.tile.Rows*s.tile.Cols), 0
	for _, row := range s.terms(presses, patterns) {
		for _, t := range row {
			if t.Signature != 0 && t.Vote != 0 {
				terms = append(terms, walsh.Term{Signature: uint32(t.Signature), Vote: t.Vote})
				score += int(t.Vote)
			}
		}
	}
	s.buffer = terms
	c := s.newCoset(top, patterns, presses.bits.Weight(), score)
	peak, complete := walsh.Highest(ctx, terms, func(p walsh.Peak, done float64) {
		c.offer(uint64(p.X), p.Score)
		if len(patterns) == s.nullity() { // this is the whole search
			s.done = max(begun, done)
		}
		s.progress()
	})
	c.offer(uint64(peak.X), peak.Score)
	return complete
}

// weighQuarters looks for the lightest of all solutions by quarters, given a
// basis of the quiet patterns.
func (s *search) weighQuarters(ctx context.Context, basis []gf2.Vector) {
	s.buffer = nil
	presses := s.presses(s.best)
	var split quarters.Split
	score := 0
	for r, row := range s.terms(presses, basis) {
		if r%64 == 0 && pace.Stopped(ctx) {
			return
		}
		for c, t := range row {
			split.Add(r%2*2+c%2, t) // a reflection keeps a cell in its quarter
			score += int(t.Vote)
		}
	}
	c := s.newCoset(s.best, basis, presses.bits.Weight(), score)
	split.Search(ctx, func(news quarters.Standing) {
		c.offer(news.Best.X, news.Best.Score)
		s.prove(c.presses(news.Bound))
		s.done = max(begun, news.Done)
		s.progress()
	})
}

// A coset is a solution plus any sum of some quiet patterns. It turns the
// numbers and scores of walsh and quarters into top rows and presses.
type coset struct {
	search        *search
	top           gf2.Vector
	patterns      []gf2.Vector
	weight, score int    // of the solution itself
	toBeat        int    // the search's best, before this coset
	offered       uint64 // the last x
}

func (s *search) newCoset(top gf2.Vector, patterns []gf2.Vector, weight, score int) *coset {
	return &coset{search: s, top: top, patterns: patterns, weight: weight, score: score, toBeat: s.value}
}

func (c *coset) presses(score int) int { return c.weight - (score-c.score)/2 }

// offer passes on the best x so far. Which ones come before the last depends on
// how the cores were scheduled, so the last replaces them even in a tie.
func (c *coset) offer(x uint64, score int) {
	if x != c.offered && c.presses(score) < c.toBeat {
		c.offered = x
		c.search.offer(plus(c.top, c.patterns, x), c.presses(score))
	}
}

// plus returns v plus the vectors that the bits of x choose.
func plus(v gf2.Vector, vectors []gf2.Vector, x uint64) gf2.Vector {
	sum := slices.Clone(v)
	for i := range (gf2.Vector{x}).Ones() {
		sum.Add(vectors[i])
	}
	return sum
}
