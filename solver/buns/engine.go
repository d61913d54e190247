package buns

import (
	"context"

	"crosswise/solver/puzzle"
)

// An engine does the algebra of one board: classicEngine where presses act as
// in the classic game, and otherwise linear.
type engine interface {
	solve(ctx context.Context, report func(puzzle.Progress)) puzzle.Result
	// solveQuickly ends soon by itself, and improves on what is known: an
	// answer, if its Grid is not zero, and a Bound.
	solveQuickly(ctx context.Context, known puzzle.Result) puzzle.Result
	// proof returns a weight for each cell, written as presses are, such that no
	// press changes the weighted sum of the states, but the aim needs a change.
	// It is zero if there is a solution.
	proof() puzzle.Grid
	solutions() Solutions
	invariants() invariants
}

func (p problem) engine() engine {
	if p.classicPresses {
		return classicEngine{p}
	}
	return newLinear(p)
}

func (p problem) Solve(ctx context.Context, report func(puzzle.Progress)) puzzle.Result {
	return p.engine().solve(ctx, report)
}
