package buns

import (
	"context"
	"iter"
	"math/bits"
	"math/rand/v2"

	"crosswise/solver/internal/gf2"
	"crosswise/solver/internal/pace"
	"crosswise/solver/puzzle"
)

// sample searches among more solutions than can all be weighed.
//
// A sieve is a set of k cells with independent signatures. Exactly one solution
// presses none of them, and a light solution is likely to be that one. Each
// sample takes a fresh sieve and weighs that solution, together with all those
// that press only the last few cells of the sieve.
//
// The sieves of one sweep over the board share no cell. A solution that has not
// been met has a press in each of them, which bounds its weight from below.
func (s *search) sample(ctx context.Context, samples int) {
	// The first sweep is for speed. Later ones give the transform more to do.
	loose := min(bits.Len(uint(s.tile.Rows*s.tile.Cols))+1, 24)
	random := rand.New(rand.NewPCG(0, 0))
	for k := s.nullity(); ; loose = min(loose+4, 28) {
		origin := s.best
		presses, sieve, sieves := s.presses(origin), gf2.NewSystem(k), 0
		var patterns []gf2.Vector
		for cell := range scattered(s.Size, random) {
			if s.solved() || samples == 0 {
				return
			}
			if sieve.Rank()%64 == 0 && pace.Stopped(ctx) {
				return
			}
			independent := sieve.Add(s.signature(cell), presses.row(cell.Row).Bit(cell.Col))
			if !independent {
				continue
			}
			switch sieve.Rank() {
			case k - loose:
				patterns = s.tops(sieve.Kernel())
			case k:
				top := s.top(sieve.Solution())
				top.Add(origin)
				s.offer(top, s.presses(top).bits.Weight())
				sieves++
				s.prove(sieves)
				s.progress()
				if s.solved() {
					return
				}
				complete := s.weigh(ctx, top, patterns)
				if !complete {
					return
				}
				sieve = gf2.NewSystem(k)
				samples--
			}
		}
	}
}

// scattered yields every cell once, in a random order that takes no memory.
func scattered(size puzzle.Size, random *rand.Rand) iter.Seq[puzzle.Cell] {
	cells := uint64(size.Rows * size.Cols)
	width := bits.Len64(cells)
	mask, a, b, c := uint64(1)<<width-1, random.Uint64()|1, random.Uint64()|1, random.Uint64()
	return func(yield func(puzzle.Cell) bool) {
		for i := range mask + 1 {
			// Each step permutes the numbers up to mask.
			i = (i*a + c) & mask
			i ^= i >> (width/2 + 1)
			i = i * b & mask
			if i < cells && !yield(size.Cell(int(i))) {
				return
			}
		}
	}
}
