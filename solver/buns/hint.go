package buns

import (
	"context"
	"slices"

	"crosswise/solver/puzzle"
)

// The ideas that a Hint names.
const (
	IdeaWon        = "won"
	IdeaUnsolvable = "unsolvable"
	IdeaTakeBack   = "take-back"
	IdeaLastPress  = "last-press"
	IdeaTopRow     = "top-row"
	IdeaChase      = "chase"
	IdeaLastRow    = "last-row"
	IdeaParity     = "parity"
	IdeaPoint      = "point"
)

func (t classic) Hint(ctx context.Context, position puzzle.Grid, guide puzzle.Guide) puzzle.Hint {
	return t.general().Hint(ctx, position, guide)
}

func (v variant) Hint(ctx context.Context, position puzzle.Grid, guide puzzle.Guide) puzzle.Hint {
	if !puzzle.Fits(v, position) {
		return puzzle.Hint{Reason: "The position does not fit the board."}
	}
	now := v
	now.grid = v.rules.After(v.grid, position)
	if slices.ContainsFunc(v.rules.Targets(now.grid), now.grid.Equal) {
		return puzzle.Hint{Idea: IdeaWon, Reason: v.rules.terms().won, Guide: guide}
	}

	// An answer is the presses made plus a way on from here. Starting from the
	// guide's way, each hint's way is shorter than the last, however little
	// time the search has.
	var known puzzle.Result
	bound := 0
	if puzzle.Fits(v, guide.Answer) && v.Check(guide.Answer).Fault == nil {
		bound = guide.Bound
		known.Grid = v.combine(guide.Answer, position, -1)
		known.Value, known.Bound = v.count(known.Grid), bound-v.count(position)
	}
	engine := now.engine()
	way := engine.way(ctx, known)
	if way.Status == puzzle.Unsolvable {
		return puzzle.Hint{Idea: IdeaUnsolvable, Reason: "This board has no solution: whatever you press, " + v.rules.terms().left + "."}
	}

	hint := newAdvice(now, engine, position, way).hint(ctx)
	backToStart := v.count(v.combine(puzzle.Start(v), position, -1))
	hint.Guide = puzzle.Guide{Answer: v.combine(position, way.Grid, 1), Bound: max(bound, way.Bound-backToStart)}
	return hint
}
