// Package quarters finds the highest score among 2ᵏ numbers by weighing about
// the square root of that many.
//
// Terms and scores are those of package walsh, but the terms come in four
// quarters, and the signatures of each span only about k/2 dimensions. So a
// quarter sees a number only as a key of that many bits, a score is the sum of
// four keys' scores, and any two keys nearly fix the number.
//
// A transform lists each quarter's best keys. The search takes keys from the
// heads of the four lists, and pairs each with those taken from the other lists
// before it. A number is thus met when its second key is taken, at which point
// its other two keys score no more than the heads of their lists: that rules
// out most pairs unseen. A number not yet met has at most one key taken, so the
// heads also bound its score. The search ends when the best meets that bound.
package quarters

import (
	"context"
	"math/bits"
	"runtime"
)

const (
	// MaxBits is the most bits that a signature may have. Those of one quarter
	// may span half as many dimensions.
	MaxBits = 64
	// OrderedBits is the most bits with which a search finds the lowest number
	// among those with the highest score. That takes meeting them all, and wider
	// signatures can have too many.
	OrderedBits = 28
)

// A Term is a vote for the numbers that share an even number of bits with its
// signature, and against the others.
type Term struct {
	Signature uint64
	Vote      int32
}

// A Peak is a number with its score.
type Peak struct {
	X     uint64
	Score int
}

func (p Peak) beats(q Peak) bool { return p.Score > q.Score || p.Score == q.Score && p.X < q.X }

// A Standing says how far a search has got.
type Standing struct {
	Best  Peak
	Bound int     // no number scores higher; it is Best's score once that is proven
	Done  float64 // an estimate of the share of the work behind, below 1
}

// A Split is a set of terms in four quarters. The zero Split has none. The
// votes' magnitudes must add up to less than 2²⁶.
type Split struct {
	quarters [4]quarter
	used     uint64 // the bits of all signatures
	odd      uint64 // the sum of the signatures whose votes are odd
}

// Add adds a term to a quarter, from 0 to 3. Terms with no vote belong too: the
// search tries in turn all the numbers that two quarters cannot tell apart.
func (s *Split) Add(quarter int, t Term) {
	s.quarters[quarter].add(t)
	s.used |= t.Signature
	if t.Vote&1 != 0 {
		s.odd ^= t.Signature
	}
}

// Search looks for the highest score, until it is proven, ctx ends, or the lists
// have no more room. It calls report often, on the caller's goroutine, and last
// with the result. A search that runs to its end finds the same number on any
// number of cores. A Split can be searched once.
func (s *Split) Search(ctx context.Context, report func(Standing)) {
	longest := 1 << 22 // at 8 bytes a key
	if runtime.GOARCH == "wasm" {
		longest = 1 << 20
	}
	// Random votes seldom need longer lists than the first.
	first := 4 << ((bits.Len64(s.used)*9 + 18) / 32)
	s.search(ctx, lengths{min(first, longest), longest}, report)
}

// lengths are the keys to a list, at first and at most.
type lengths struct{ first, longest int }

func (s *Split) search(ctx context.Context, l lengths, report func(Standing)) {
	w := newSearch(s, report)
	w.run(ctx, l)
	w.tell()
}

// listingShare is about how much of the work goes into the first lists.
const listingShare = 0.7

type search struct {
	*Split
	width int // of the numbers, in bits
	step  int // any two scores differ by a multiple of it

	Standing
	firstBound int // once every quarter has a list
	report     func(Standing)
}

func newSearch(split *Split, report func(Standing)) *search {
	s := &search{Split: split, width: bits.Len64(split.used), step: 2, report: report}
	if split.odd == 0 {
		s.step = 4 // every number negates an even number of odd votes
	}
	for i := range s.quarters {
		s.quarters[i].scorer.finish()
		s.Best.Score += s.quarters[i].score(0)
	}
	return s
}

func (s *search) run(ctx context.Context, l lengths) {
	for i := range s.quarters {
		listed := s.quarters[i].list(ctx, l.first, func(done float64) {
			s.Done = listingShare * (float64(i) + done) / 4
			s.tell()
		})
		if !listed {
			return
		}
	}
	s.firstBound = s.unmet()
	joins := newJoins(&s.quarters, s.width)
	for s.unmet() >= s.wanted() {
		s.tell()
		i := s.shortest(func(q *quarter) bool { return q.taken < len(q.keys) })
		if i >= 0 {
			if !s.advance(ctx, i, joins[i]) {
				return
			}
			continue
		}
		// Every list is used up. One that holds all its quarter's keys can be no longer.
		i = s.shortest(func(q *quarter) bool { return q.taken < l.longest && !q.spent() })
		if i < 0 {
			return
		}
		q := &s.quarters[i]
		if !q.list(ctx, min(8*q.taken, l.longest), func(float64) { s.tell() }) {
			return
		}
	}
}

// shortest returns the quarter with the fewest keys taken, of those that pass a
// test, or -1 if none does.
func (s *search) shortest(fit func(*quarter) bool) int {
	found := -1
	for i := range s.quarters {
		if q := &s.quarters[i]; fit(q) && (found < 0 || q.taken < s.quarters[found].taken) {
			found = i
		}
	}
	return found
}

// advance takes some more keys of a quarter, and reports whether it got through
// their pairs. Many keys at once keep the cores busy, but rule out fewer pairs.
func (s *search) advance(ctx context.Context, i int, joins []*join) bool {
	q := &s.quarters[i]
	keys := q.keys[q.taken:min(q.taken+q.taken/4+16, len(q.keys))]
	for _, j := range joins {
		best, complete := j.pair(ctx, keys, s.wanted(), s.tell)
		if best.beats(s.Best) {
			s.Best = best
		}
		if !complete {
			return false
		}
	}
	q.take(len(keys))
	return true
}

// wanted returns the lowest score of a number that could replace the best.
func (s *search) wanted() int {
	if s.width <= OrderedBits {
		return s.Best.Score
	}
	return s.Best.Score + s.step
}

// unmet bounds the scores of the numbers that have at most one key taken.
func (s *search) unmet() int {
	bound := none
	for i := range s.quarters {
		sum := s.quarters[i].highest()
		for j := range s.quarters {
			if j != i {
				sum += s.quarters[j].head()
			}
		}
		bound = max(bound, sum)
	}
	return bound
}

// tell brings the standing up to date, and reports it.
func (s *search) tell() {
	s.Bound = s.Best.Score + max(0, s.unmet()-s.Best.Score)/s.step*s.step
	if gap := s.firstBound - s.Best.Score; s.firstBound != 0 && gap > 0 {
		closed := float64(s.firstBound-s.Bound) / float64(gap+1)
		s.Done = max(s.Done, listingShare+(1-listingShare)*closed*closed)
	}
	s.report(s.Standing)
}
