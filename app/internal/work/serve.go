// Package work runs what is slow in a Web Worker, so that the page never
// freezes. The page sends a [Request] and gets [Reply] values back, as JSON.
// A busy worker reads no messages, so the only way to stop one is to end it;
// that is why every better answer is posted at once.
package work

import (
	"context"
	"fmt"
	"time"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// A Task is a kind of work.
type Task string

// The tasks.
const (
	Solve    Task = "solve"    // solve the board and explain the result
	Study    Task = "study"    // as Solve, and grade the puzzle
	Hint     Task = "hint"     // advise on Position, following Guide
	Generate Task = "generate" // make the puzzle of Spec
)

// A Request is work to be done.
type Request struct {
	Task    Task
	Timeout time.Duration
	Kind    string

	Board    puzzle.Board
	Position puzzle.Grid
	Guide    puzzle.Guide
	Spec     puzzle.Spec
}

// About returns a request for work on a puzzle.
func About(p puzzle.Puzzle, task Task, timeout time.Duration) Request {
	return Request{Task: task, Timeout: timeout, Kind: p.Kind().Name, Board: p.Board()}
}

// A Reply is news of a request. The last one is Final.
type Reply struct {
	Final bool
	Error string  // why the work could not be done
	Done  float64 // as in puzzle.Progress

	Result puzzle.Result // from Solve and Study: the best so far
	Level  puzzle.Level  // from Study
	Hint   puzzle.Hint   // from Hint
	Board  puzzle.Board  // from Generate
}

// perform does the work, posts its progress, and returns the final reply.
func (r Request) perform(post func(Reply)) (reply Reply, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), r.Timeout)
	defer cancel()

	kind := solver.Lookup(r.Kind)
	if kind == nil {
		return reply, fmt.Errorf("there is no puzzle called %q", r.Kind)
	}
	if r.Task == Generate {
		p, err := kind.Generate(ctx, r.Spec)
		if err != nil {
			return reply, err
		}
		return Reply{Board: p.Board()}, nil
	}

	p, err := kind.New(r.Board)
	if err != nil {
		return reply, err
	}
	if r.Task == Hint {
		return Reply{Hint: p.Hint(ctx, r.Position, r.Guide)}, nil
	}
	result := p.Solve(ctx, func(news puzzle.Progress) { post(Reply{Done: news.Done, Result: news.Best}) })
	reply.Result = p.Explain(ctx, result)
	if grader, ok := p.(puzzle.Grader); ok && r.Task == Study && reply.Result.Unique {
		post(reply)
		reply.Level = grader.Grade(ctx)
	}
	return reply, nil
}

// serve answers one request.
func (r Request) serve(post func(Reply)) {
	reply, err := r.perform(post)
	if err != nil {
		reply.Error = err.Error()
	}
	reply.Final = true
	post(reply)
}
