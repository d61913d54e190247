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

// general returns the classic board as a variant that varies nothing.
func (t classic) general() variant { return variant{grid: t.grid, choices: marks} }

// asVariant returns any Buns puzzle as a variant.
func asVariant(p puzzle.Puzzle) (variant, error) {
	switch p := p.(type) {
	case classic:
		return p.general(), nil
	case variant:
		return p, nil
	}
	return variant{}, errNotBuns
}

func (v variant) Solve(ctx context.Context, report func(puzzle.Progress)) puzzle.Result {
	return v.engine().solve(ctx, report)
}

// found returns the result for an answer and a bound.
func found(answer puzzle.Grid, value, bound int) puzzle.Result {
	r := puzzle.Result{Status: puzzle.BestFound, Grid: answer, Value: value, Bound: bound}
	if bound == value {
		r.Status = puzzle.Solved
	}
	return r
}
