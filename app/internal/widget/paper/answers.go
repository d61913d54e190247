package paper

import (
	"context"
	"time"

	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// boardTimeout is the time that one board gets. After it, the best found will do.
const boardTimeout = 10 * time.Second

// Worksheet returns the markup of a pack, with no key. It is for the browser's
// own Print, which waits for no worker: the targets are those that a second's
// work proves.
func Worksheet(pack solver.Pack) string {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	deadline, _ := ctx.Deadline() // the timer cannot fire between solves that never yield
	best := make([]puzzle.Result, len(pack.Entries))
	for i, e := range pack.Entries {
		if e.Puzzle.Kind().Goal != puzzle.Any && time.Now().Before(deadline) {
			best[i] = e.Puzzle.Solve(ctx, nil)
		}
	}
	return Sheets{Pack: pack, Best: best, PerPage: 4}.HTML()
}

// Answers solves the puzzles of a pack, one after another.
type Answers struct {
	// Best has a result for each puzzle, which is zero until its turn.
	Best []puzzle.Result
	// Done counts the puzzles that have had their turn.
	Done int
	// Slot says whether the work is Running, and can Stop it.
	job.Slot
}

// Solve starts on a pack, of whose first puzzles something may be known.
func Solve(runner job.Runner, pack solver.Pack, known ...puzzle.Result) *Answers {
	a := &Answers{Best: make([]puzzle.Result, len(pack.Entries))}
	copy(a.Best, known)
	a.next(runner, pack)
	return a
}

func (a *Answers) next(runner job.Runner, pack solver.Pack) {
	for a.Done < len(a.Best) && job.Proven(a.Best[a.Done]) {
		a.Done++
	}
	if a.Done == len(a.Best) {
		return
	}
	request := job.Ask(job.Solve, pack.Entries[a.Done].Puzzle)
	request.Timeout = boardTimeout
	a.Start(runner, request, func(reply job.Reply) {
		a.Best[a.Done] = job.Better(a.Best[a.Done], reply.Result)
		if reply.Final {
			a.Done++
			a.next(runner, pack)
		}
	})
}

// Unproven counts the puzzles whose answer is missing, or not proven the best.
func (a *Answers) Unproven() (n int) {
	for _, best := range a.Best {
		if !job.Proven(best) {
			n++
		}
	}
	return n
}
