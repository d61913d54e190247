package towers

import (
	"context"

	"crosswise/solver/puzzle"
)

func (s *siege) Hint(ctx context.Context, position puzzle.Grid, _ puzzle.Guide) puzzle.Hint {
	if s.Check(position).Fault != nil {
		for c, mark := range s.Solve(ctx, nil).Grid.All() {
			if mark != position.At(c) {
				return puzzle.Hint{
					Idea: "choice", Reason: "Look at the ringed tower.", Cells: []puzzle.Cell{c},
					Moves: []puzzle.Move{{Cell: c, Mark: mark}}, Action: "Aim it as a solution does.",
				}
			}
		}
	}
	return puzzle.Hint{Reason: "There is no move to make."}
}
