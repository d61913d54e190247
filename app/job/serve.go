package job

import (
	"context"
	"errors"
	"fmt"
	"image"
	"time"

	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/vision"
	"crosswise/solver/words"
)

// Serve does the work of a request, and posts its replies.
func (r Request) Serve(post func(Reply)) {
	ctx, cancel := context.WithTimeout(context.Background(), r.Timeout)
	defer cancel()
	reply, err := r.perform(ctx, post)
	if errors.Is(err, context.DeadlineExceeded) {
		err = words.Error("job.no-time")
	}
	reply.Final, reply.Error = true, words.Of(err)
	post(reply)
}

func (r Request) perform(ctx context.Context, post func(Reply)) (Reply, error) {
	if r.Task == Scan {
		boards, err := vision.Read(&image.NRGBA{Pix: r.Pixels, Stride: 4 * r.Bounds.Dx(), Rect: r.Bounds}, r.Known)
		return Reply{Boards: boards}, err
	}
	kind := solver.Lookup(r.Kind)
	if kind == nil {
		return Reply{}, fmt.Errorf("there is no puzzle called %q", r.Kind)
	}
	if r.Task == Generate {
		p, err := kind.Generate(ctx, r.Spec)
		if err != nil {
			return Reply{}, err
		}
		return Reply{Board: p.Board()}, nil
	}

	p, err := kind.New(r.Board)
	if err != nil {
		return Reply{}, err
	}
	switch r.Task {
	case Hint:
		return Reply{Hint: p.Hint(ctx, r.Position, r.Guide)}, nil
	case Solve:
		return r.solve(ctx, p, post), nil
	case Study:
		return rate(ctx, p, r.solve(ctx, p, post), post), nil
	case Repair:
		return repair(ctx, p)
	}
	return Reply{}, fmt.Errorf("there is no task called %q", r.Task)
}

func (r Request) solve(ctx context.Context, p puzzle.Puzzle, post func(Reply)) Reply {
	searching, giveUp := context.WithCancel(ctx)
	defer giveUp()
	began := time.Now()
	var watch progress
	result := p.Solve(searching, func(news puzzle.Progress) {
		at := time.Since(began)
		if reply, worthPosting := watch.note(news, at); worthPosting {
			post(reply)
		}
		if r.Background && watch.stalled(at) {
			giveUp()
		}
	})
	return Reply{Result: p.Explain(ctx, result)}
}

// rate adds to a solved puzzle's reply what a setter wants to know. That may
// take far longer than solving, so the reply is posted first.
func rate(ctx context.Context, p puzzle.Puzzle, reply Reply, post func(Reply)) Reply {
	if rate := p.Kind().Rate; rate != nil {
		post(reply)
		reply.Rating, _ = rate(ctx, p) // out of time, it stays unrated
	} else if grader, ok := p.(puzzle.Grader); ok && reply.Result.Unique {
		post(reply)
		reply.Level = grader.Grade(ctx)
	}
	return reply
}

func repair(ctx context.Context, p puzzle.Puzzle) (Reply, error) {
	repairer, ok := p.(puzzle.Repairer)
	if !ok {
		return Reply{}, fmt.Errorf("a %s puzzle needs no repair", p.Kind().Name)
	}
	board, err := repairer.Repair(ctx)
	return Reply{Board: board}, err
}
