package job

import (
	"context"
	"errors"
	"fmt"

	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
	"crosswise/solver/towers"
	"crosswise/solver/words"
)

// rate adds to a solved puzzle's reply what a setter wants to know. That may
// take far longer than solving, so the reply is posted first.
func rate(ctx context.Context, p puzzle.Puzzle, reply Reply, post func(Reply)) Reply {
	if grader, ok := p.(puzzle.Grader); ok && reply.Result.Unique {
		post(reply)
		reply.Level = grader.Grade(ctx)
	}
	if p.Kind() == rooks.Kind() {
		post(reply)
		if rating, err := rooks.Rate(ctx, p); err == nil {
			reply.Level, reply.Answers, reply.AtLeast = rating.Level, rating.Layouts, rating.AtLeast
		}
	}
	return reply
}

// repair gives a map of Towers one solution, and a board of Buns any.
func repair(ctx context.Context, p puzzle.Puzzle) (board puzzle.Board, err error) {
	switch p.Kind() {
	case towers.Kind():
		board.Grid, err = towers.MakeUnique(ctx, p.Board().Grid)
	case buns.Kind():
		p, _, err = buns.MakeSolvable(ctx, p)
		if err == nil {
			board = p.Board()
		}
	default:
		err = fmt.Errorf("a %s puzzle needs no repair", p.Kind().Name)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = words.Error("job.no-time")
	}
	return board, err
}
