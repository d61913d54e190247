package job

import (
	"context"
	"errors"
	"fmt"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// rate adds to a solved puzzle's reply what a setter wants to know. That may
// take far longer than solving, so the reply is posted first.
func rate(ctx context.Context, p puzzle.Puzzle, reply Reply, post func(Reply)) Reply {
	if grader, ok := p.(puzzle.Grader); ok && reply.Result.Unique {
		post(reply)
		reply.Level = grader.Grade(ctx)
	}
	if rater, ok := p.(puzzle.Rater); ok {
		post(reply)
		if rating, err := rater.Rate(ctx); err == nil {
			reply.Level, reply.Answers, reply.AtLeast = rating.Level, rating.Answers, rating.AtLeast
		}
	}
	return reply
}

func repair(ctx context.Context, p puzzle.Puzzle) (puzzle.Board, error) {
	repairer, ok := p.(puzzle.Repairer)
	if !ok {
		return puzzle.Board{}, fmt.Errorf("a %s puzzle needs no repair", p.Kind().Name)
	}
	board, err := repairer.Repair(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		err = words.Error("job.no-time")
	}
	return board, err
}
