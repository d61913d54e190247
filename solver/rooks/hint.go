package rooks

import (
	"context"

	"crosswise/solver/puzzle"
)

// Hint leads to the solver's answer.
func (g *game) Hint(ctx context.Context, position puzzle.Grid, _ puzzle.Guide) puzzle.Hint {
	r := g.Solve(ctx, nil)
	h := puzzle.Hint{Idea: "layout", Reason: "A best layout differs at the ringed squares.", Action: "Change them."}
	for cell, mark := range r.Grid.All() {
		if position.At(cell) != mark {
			h.Cells, h.Moves = append(h.Cells, cell), append(h.Moves, puzzle.Move{Cell: cell, Mark: mark})
		}
	}
	return h
}
