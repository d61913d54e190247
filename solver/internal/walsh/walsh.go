// Package walsh finds the highest values of a Walsh–Hadamard transform without
// storing the transform.
//
// The input is a list of terms, each a signature and a vote. The score of a
// number x is the sum of the votes, each negated if its signature shares an odd
// number of bits with x. Finding the lightest word in a coset of a binary code
// is such a problem, with a term for each place in the word.
//
// The bits of x fall into three groups. The highest choose a table, which is
// filled afresh from the terms, so tables are independent and the cores share
// them out. The middle ones choose a word of that table, and are the only ones
// that the transform runs over. The lowest choose a lane: one of the counters
// that are packed into each word and added all at once.
package walsh

import (
	"context"
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"crosswise/solver/internal/pace"
)

// MaxBits is the most bits that a signature may have.
const MaxBits = 32

const (
	maxTableBits = 21      // a table takes at most 16 MiB
	maxWords     = 1 << 23 // and all the workers' tables 64 MiB
	restEvery    = 1 << 17 // words or terms between looks at the context
)

// A Term is a vote for the numbers that share an even number of bits with its
// signature, and against the others.
type Term struct {
	Signature uint32
	Vote      int32
}

// A Peak is a number with its score.
type Peak struct {
	X     uint32
	Score int
}

// Highest returns the lowest number with the highest score, and true; or, if
// ctx ends first, the best that it has met, and false. The votes' magnitudes
// must add up to less than 2²⁹. Now and then it calls report, on the caller's
// goroutine, with the best so far and the share of the work done.
func Highest(ctx context.Context, terms []Term, report func(best Peak, done float64)) (Peak, bool) {
	var used uint32
	var zero Peak
	for _, t := range terms {
		used |= t.Signature
		zero.Score += int(t.Vote)
	}
	s := newSearch(terms, bits.Len32(used), 1)
	s.leaders.admit([]rank{zero.rank()})
	complete := s.run(ctx, func(done float64) { report(s.leaders.last(), done) })
	return s.leaders.last(), complete
}

// Top returns the n numbers of some bits that score highest, or all if there
// are fewer, best first and lowest first among equals. It returns nil if ctx
// ends first. The rest is as for [Highest].
func Top(ctx context.Context, terms []Term, width, n int, report func(done float64)) []Peak {
	s := newSearch(terms, width, n)
	if !s.run(ctx, report) {
		return nil
	}
	return s.leaders.sorted()
}

// A search is what the workers share.
type search struct {
	terms     []Term
	width     int // of the numbers, in bits
	lanes     lanes
	tableBits int // a table has 1<<tableBits words
	tables    int

	leaders *leaders
	taken   atomic.Int64 // tables handed out
	stopped atomic.Bool  // whether any work was left undone
}

func newSearch(terms []Term, width, n int) *search {
	magnitude := 0
	for _, t := range terms {
		magnitude += int(max(t.Vote, -t.Vote))
	}
	s := &search{terms: terms, width: width, lanes: lanesFor(magnitude), leaders: newLeaders(n, -magnitude)}
	// With a word for each term, filling a table costs less than transforming it.
	wordBits := width - s.lanes.bits
	s.tableBits = max(blockBits, min(bits.Len(uint(len(terms))), wordBits, maxTableBits))
	s.tables = 1 << max(0, wordBits-s.tableBits)
	return s
}

// run offers every score to the leaders, and reports whether it got through.
func (s *search) run(ctx context.Context, report func(done float64)) bool {
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), s.tables, maxWords>>s.tableBits) - 1 {
		helpers.Go(func() { s.work(ctx, func(float64) {}) })
	}
	s.work(ctx, report)
	helpers.Wait()
	return !s.stopped.Load()
}

// A worker searches one table after another.
type worker struct {
	*search
	spare *block
	found []rank // in the block at hand
	meter pace.Meter
}

func (s *search) work(ctx context.Context, report func(done float64)) {
	w := worker{search: s, spare: new(block), meter: pace.NewMeter(ctx, &s.stopped, restEvery, func() {
		report(float64(min(int(s.taken.Load()), s.tables)-1) / float64(s.tables))
	})}
	table := make([]uint64, 1<<s.tableBits)
	for !s.stopped.Load() {
		n := s.taken.Add(1) - 1
		if n >= int64(s.tables) {
			return
		}
		first := uint32(n) << (s.tableBits + s.lanes.bits)
		w.fill(table, first)
		w.scan(table, first)
	}
}

// fill makes the table whose transform holds the scores from first onwards.
func (w *worker) fill(table []uint64, first uint32) {
	clear(table)
	for terms := range slices.Chunk(w.terms, restEvery) {
		if !w.meter.MayDo(len(terms)) {
			return
		}
		w.lanes.spread(table, terms, first)
	}
}

// scan transforms a table and offers its best scores. It halves the table
// until the pieces fit the processor's cache.
func (w *worker) scan(table []uint64, first uint32) {
	if !w.meter.MayDo(len(table)) {
		return
	}
	if len(table) == blockWords {
		w.scanBlock((*block)(table), first)
		return
	}
	low, high := table[:len(table)/2], table[len(table)/2:]
	for i := range low {
		low[i], high[i] = low[i]+high[i], low[i]-high[i]
	}
	w.scan(low, first)
	w.scan(high, first+uint32(len(low))<<w.lanes.bits)
}

func (w *worker) scanBlock(b *block, first uint32) {
	last := w.leaders.last()
	wanted := last.Score
	if last.X <= first {
		wanted++ // a tie would lose
	}
	// What is added to the first word is added to every word of the transform.
	b[0] += w.lanes.bias(wanted)
	b.step(w.spare)
	w.spare.step(b)
	b.step(w.spare)
	// Few words hold a leader, so the last step stores only those that do.
	w.found = w.found[:0]
	for i := w.spare.seek(0, w.lanes.flags); i < eighth; i = w.spare.seek(i+1, w.lanes.flags) {
		for j, word := range w.spare.eight(i) {
			for flags := word & w.lanes.flags; flags != 0; flags &= flags - 1 {
				lane, excess := w.lanes.read(word, bits.TrailingZeros64(flags))
				x := first + uint32((8*i+j)<<w.lanes.bits+lane)
				if bits.Len32(x) <= w.width { // a block may be wider than the numbers
					w.found = append(w.found, Peak{x, wanted + excess}.rank())
				}
			}
		}
	}
	if len(w.found) > 0 {
		w.leaders.admit(w.found)
	}
}
