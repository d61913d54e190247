package towers

import (
	"context"
	"errors"

	"crosswise/solver/internal/pace"
	"crosswise/solver/internal/twosat"
	"crosswise/solver/puzzle"
)

// bigMap is the number of cells from which solving reports its progress.
const bigMap = 1 << 18

func (g *game) Solve(ctx context.Context, report func(puzzle.Progress)) puzzle.Result {
	f := formulate(g.grid)
	if firstClash(f.Given) != noAim {
		return puzzle.Result{Status: puzzle.Unsolvable}
	}
	var progress func(float64)
	if report != nil && len(g.grid.Cells) >= bigMap {
		const before = 0.4 // roughly the share of the work that precedes the search
		progress = func(done float64) { report(puzzle.Progress{Done: before + (1-before)*done}) }
		progress(0)
	}
	if pace.Stopped(ctx) {
		return puzzle.Result{Status: puzzle.BestFound}
	}
	switch model, err := f.Solve(ctx, progress); {
	case err == nil:
		return puzzle.Result{Status: puzzle.Solved, Grid: aimed(g.grid, model)}
	case errors.Is(err, twosat.ErrUnsatisfiable):
		return puzzle.Result{Status: puzzle.Unsolvable}
	}
	return puzzle.Result{Status: puzzle.BestFound}
}
