package rooks

import (
	"context"

	"crosswise/solver/puzzle"
)

// Solve is quick, so it reports no progress.
func (g *game) Solve(ctx context.Context, _ func(puzzle.Progress)) puzzle.Result {
	if g.open {
		most := g.ceiling()
		return puzzle.Result{Status: puzzle.Solved, Grid: g.cornerBlock(), Value: most, Bound: most}
	}
	if layout, most, ok := bestFinish(ctx, g.board, g.spare(g.board), puzzle.Grid{}); ok {
		return puzzle.Result{Status: puzzle.Solved, Grid: layout, Value: most, Bound: most}
	}
	greedy := g.greedyFinish(g.board)
	r := puzzle.Result{Status: puzzle.BestFound, Grid: greedy, Value: countPairs(greedy), Bound: g.ceiling()}
	if r.Value == r.Bound {
		r.Status = puzzle.Solved
	}
	return r
}

// Explain has nothing to add: every board has an answer.
func (*game) Explain(_ context.Context, r puzzle.Result) puzzle.Result { return r }

// spare returns the number of rooks still to place in a position.
func (g *game) spare(position puzzle.Grid) int { return g.rooks - position.Count(White, Black) }

// greedyFinish completes a position of at most 8×8 once time has run out.
func (g *game) greedyFinish(position puzzle.Grid) puzzle.Grid {
	return bitboardOf(position).greedy(g.spare(position), firstMove).grid(position.Size)
}

// ceiling is the most pairs on an open board, and a bound on any other.
func (g *game) ceiling() int {
	shape := g.shapes()[0]
	return 2*g.rooks - shape.Rows - shape.Cols
}

// shapes returns every block that holds the rooks in the fewest lines. Each
// has fewer squares to spare than its shorter side, or a line could go.
func (g *game) shapes() []puzzle.Size {
	var best []puzzle.Size
	fewest := g.board.Rows + g.board.Cols
	for rows := 1; rows <= g.board.Rows; rows++ {
		cols := (g.rooks + rows - 1) / rows
		if cols > g.board.Cols || rows+cols > fewest {
			continue
		}
		if rows+cols < fewest {
			best, fewest = best[:0], rows+cols
		}
		best = append(best, puzzle.Size{Rows: rows, Cols: cols})
	}
	return best
}

// cornerBlock fills a best shape row by row, in chequered colours.
func (g *game) cornerBlock() puzzle.Grid {
	layout := g.board.Clone()
	cols := g.shapes()[0].Cols
	colours := make([]byte, cols+1)
	for i := range colours {
		colours[i] = chequer(i)
	}
	for row := 0; row*cols < g.rooks; row++ {
		copy(layout.Row(row)[:min(cols, g.rooks-row*cols)], colours[row&1:])
	}
	return layout
}

// chequer returns white for an even number and black for an odd one.
func chequer(n int) byte { return "WB"[n&1] }
