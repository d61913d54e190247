package rooks

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"crosswise/solver/puzzle"
)

const (
	// fiendishSquares is the smallest board that is made fiendish.
	fiendishSquares = 20
	// The generator looks at up to rivalLayouts best layouts, and tries to leave
	// one of up to keptLayouts of them alone, with up to extraWalls walls.
	rivalLayouts = 200
	keptLayouts  = 24
	extraWalls   = 3
)

// fiendishBoard tries to make the programme's board fiendish with a few more
// walls. A wall adds no pair to any layout, so while one best layout survives,
// the best layouts are those that survive: the programme need not run again.
func fiendishBoard(rng *rand.Rand, p *programme, spare int) (bitboard, bool) {
	best, all := p.bestLayouts(spare, rivalLayouts)
	if !all {
		return bitboard{}, false
	}
	for _, i := range rng.Perm(len(best))[:min(len(best), keptLayouts)] {
		walls, ok := isolate(best[i], best)
		start, layout := bitboardOf(p.board).walled(walls), best[i].walled(walls)
		if ok && bits.OnesCount64(layout.empty) >= leftOver && levelOf(start, spare, layout.pairs(), slices.Values([]bitboard{layout})) == puzzle.Fiendish {
			return start, true
		}
	}
	return bitboard{}, false
}

// isolate looks for walls that spare one best layout and spoil all the others.
// Each wall in turn spoils as many as any can.
func isolate(kept bitboard, best []bitboard) (walls uint64, ok bool) {
	most := kept.pairs()
	for range extraWalls {
		survivors, wall := best, uint64(0)
		for free := kept.empty; free != 0 && len(survivors) > 1; free &= free - 1 {
			at := lowest(free)
			spoilt := func(layout bitboard) bool { return layout.empty&at == 0 || layout.walled(at).pairs() < most }
			if spoilt(kept) {
				continue
			}
			if left := slices.DeleteFunc(slices.Clone(best), spoilt); len(left) < len(survivors) {
				survivors, wall = left, at
			}
		}
		best, walls = survivors, walls|wall
	}
	return walls, len(best) == 1
}
