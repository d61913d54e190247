package rooks

import (
	"context"
	"iter"
	"slices"

	"crosswise/solver/puzzle"
)

const (
	// A board with more than fewLayouts best layouts is easy. The limit also bounds
	// the work of proving that no shortcut leads to any of them.
	fewLayouts = 24
	// countedLayouts is where Rate stops counting.
	countedLayouts = 1000
	// Up to mendableSquares, a generated medium puzzle is one that tidying up can
	// win. On larger boards those are too rare to wait for.
	mendableSquares = 36
)

// Rate rates a Rooks puzzle. The level is the highest whose test the puzzle
// passes, or Unrated if there are too many greedy orders to try them all.
func Rate(ctx context.Context, p puzzle.Puzzle) (puzzle.Rating, error) {
	g := p.(*game)
	if !exact(g.board.Size) {
		return puzzle.Rating{Level: puzzle.Easy, Layouts: g.countBlocks(), AtLeast: true}, nil
	}
	spare := g.spare(g.board)
	prog := newProgramme(g.board.Size, spare, puzzle.Grid{})
	if !prog.run(ctx, g.board, spare, spare) {
		return puzzle.Rating{}, ctx.Err()
	}
	best, all := prog.bestLayouts(spare, countedLayouts)
	rating := puzzle.Rating{Level: puzzle.Easy, Layouts: len(best), AtLeast: !all}
	if len(best) <= fewLayouts { // with more it is easy, and levelOf would be slow to say so
		rating.Level = levelOf(bitboardOf(g.board), spare, prog.most(spare), slices.Values(best))
	}
	return rating, nil
}

// countBlocks counts, up to countedLayouts, the best layouts of an open board
// that are plain to see: a best shape on any rows and columns, in two colourings.
func (g *game) countBlocks() int {
	choices := func(n, k int) int {
		count := 1
		for i := 0; i < min(k, n-k) && count < countedLayouts; i++ {
			count = count * (n - i) / (i + 1)
		}
		return min(count, countedLayouts)
	}
	blocks := 0
	for _, shape := range g.shapes() {
		blocks += 2 * choices(g.board.Rows, shape.Rows) * choices(g.board.Cols, shape.Cols)
	}
	return min(blocks, countedLayouts)
}

// Effort is the number of rooks to place, plus the pairs by which the trials
// fall short of the maximum, both before and after tidying up. A board that is
// too large for trials is open, and a block wins it.
func (g *game) Effort(ctx context.Context) int {
	best, spare := g.Solve(ctx, nil), g.spare(g.board)
	if best.Status != puzzle.Solved {
		return 0
	}
	effort := spare
	if exact(g.board.Size) {
		start := bitboardOf(g.board)
		for trial := range start.greedyGames(spare) {
			effort += 2*best.Value - trial.pairs() - trial.tidied(start.empty).pairs()
		}
	}
	return effort
}

// bitboards yields the best layouts.
func (p *programme) bitboards(spare int) iter.Seq[bitboard] {
	return func(yield func(bitboard) bool) {
		p.layouts(spare)(func(layout puzzle.Grid) bool { return yield(bitboardOf(layout)) })
	}
}

// bestLayouts returns up to limit best layouts, and whether those are all.
func (p *programme) bestLayouts(spare, limit int) (best []bitboard, all bool) {
	for layout := range p.bitboards(spare) {
		if len(best) == limit {
			return best, false
		}
		best = append(best, layout)
	}
	return best, true
}

// levelOf rates a board by its best layouts, which have the most pairs. It needs
// all of them, or more than fewLayouts.
//
// From medium on, greedy placing never wins, however its ties are broken, and
// neither does a block. Tidying up after a trial may win a medium puzzle, but
// not a hard one. A fiendish puzzle is a hard one with a single best layout.
func levelOf(start bitboard, spare, most int, best iter.Seq[bitboard]) puzzle.Level {
	if start.greedyWins(spare, most) > 0 {
		return puzzle.Easy
	}
	layouts, proven := 0, true
	for layout := range best {
		layouts++
		tried := map[uint64]bool{}
		if layouts > fewLayouts || start.isBlock(layout) || start.greedyReaches(layout, tried) {
			return puzzle.Easy
		}
		proven = proven && len(tried) < mostTried
	}
	switch {
	case !proven:
		return puzzle.Unrated
	case start.tidyingWins(spare, most):
		return puzzle.Medium
	case layouts > 1:
		return puzzle.Hard
	}
	return puzzle.Fiendish
}

// suitsLevel reports whether the generator may hand out a board, with spare rooks
// to place, at a level up to hard. The programme must have run for that many.
func suitsLevel(level puzzle.Level, p *programme, spare int) bool {
	start, most := bitboardOf(p.board), p.most(spare)
	if level == puzzle.Easy {
		wins := start.greedyWins(spare, most)
		return trials/4 <= wins && wins < trials
	}
	// Most boards fail this test, which is quicker than walking their layouts.
	if level == puzzle.Hard && start.tidyingWins(spare, most) {
		return false
	}
	switch levelOf(start, spare, most, p.bitboards(spare)) {
	case puzzle.Medium:
		return level == puzzle.Medium
	case puzzle.Hard, puzzle.Fiendish:
		return level == puzzle.Hard || len(p.board.Cells) > mendableSquares
	}
	return false
}
