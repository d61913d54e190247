package app

import (
	"errors"
	"fmt"
	"time"

	"crosswise/app/internal/work"
	"crosswise/solver/puzzle"
)

// How long the solver may run when nobody has asked for it, and when they have.
const (
	unaskedTimeout = 2 * time.Minute
	askedTimeout   = 15 * time.Minute
)

// A search is one run of the solver, with all that it has found so far.
type search struct {
	job     *work.Job
	result  puzzle.Result
	proof   []puzzle.Cell // the cells of result.Proof
	level   puzzle.Level
	done    float64
	problem string
}

// search starts work for a search, which keeps its result until the new work
// does better, and calls onNews after each reply.
func (s *shell) search(into *search, r work.Request, onNews func()) {
	into.job.Stop()
	into.problem = ""
	into.job = s.workers.Start(r, func(reply work.Reply) {
		if reply.Error != "" {
			into.problem = sentence(errors.New(reply.Error))
		}
		found := reply.Result.Status == puzzle.Unsolvable || !reply.Result.Grid.IsZero()
		behind := reply.Result.Status == puzzle.BestFound && !into.result.Grid.IsZero() && gap(reply.Result) > gap(into.result)
		if found && !behind {
			into.result, into.proof = reply.Result, nil
			for c, mark := range reply.Result.Proof.All() {
				if mark == '*' {
					into.proof = append(into.proof, c)
				}
			}
		}
		into.level, into.done = reply.Level, reply.Done
		onNews()
	})
}

// gap returns how far a result is from proven.
func gap(r puzzle.Result) int { return max(r.Value-r.Bound, r.Bound-r.Value) }

// proven reports whether more solving could add nothing.
func (s *search) proven() bool {
	return !s.job.Running() && (s.result.Status == puzzle.Solved || s.result.Status == puzzle.Unsolvable)
}

// bestSoFar describes an answer that is not proven best.
func bestSoFar(kind *puzzle.Kind, value, bound int) string {
	limit := "at least"
	if kind.Goal == puzzle.Most {
		limit = "at most"
	}
	return fmt.Sprintf("%s, the best known; it takes %s %d", puzzle.Quantity(value, kind.Unit), limit, bound)
}

// solutions says how many solutions a result proves, where that matters.
func solutions(r puzzle.Result) string {
	switch {
	case r.Unique:
		return "one solution"
	case !r.Other.IsZero():
		return "several solutions"
	}
	return ""
}

// inProof reports whether the proof of no solution speaks of a cell.
func (s *search) inProof(c puzzle.Cell) bool { return len(s.proof) > 0 && s.result.Proof.At(c) == '*' }
