package buns

import (
	"context"

	"crosswise/solver/puzzle"
)

func (v variant) Solve(context.Context, func(puzzle.Progress)) puzzle.Result {
	return puzzle.Result{Status: puzzle.BestFound}
}

func (v variant) Explain(_ context.Context, r puzzle.Result) puzzle.Result { return r }

func (v variant) Hint(context.Context, puzzle.Grid, puzzle.Guide) puzzle.Hint { return puzzle.Hint{} }
