package buns

import (
	"context"

	"crosswise/solver/puzzle"
)

// An engine does the algebra of one board: aimed where presses act as in the
// classic game, and otherwise linear.
type engine interface {
	solve(ctx context.Context, report func(puzzle.Progress)) puzzle.Result
	// way is a solve that ends soon by itself, and improves on what is known:
	// an answer, if its Grid is not zero, and a Bound.
	way(ctx context.Context, known puzzle.Result) puzzle.Result
	// obstacle returns a weight for each cell, written as presses are, such that
	// no press changes the weighted sum of the states, but the aim needs a
	// change. It is zero if there is a solution.
	obstacle() puzzle.Grid
	solutions() Solutions
	// invariants returns what MakeSolvable needs.
	invariants() invariants
}

func (v variant) engine() engine {
	if v.pressesAsClassic() {
		return aimed{v}
	}
	return newLinear(v)
}

func (v variant) Solve(ctx context.Context, report func(puzzle.Progress)) puzzle.Result {
	return v.engine().solve(ctx, report)
}
