package paper

import (
	"context"
	"slices"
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

// Answers solves the chosen puzzles of a pack, one after another.
type Answers struct {
	// Best has a result for each puzzle of the pack, which is zero until its turn.
	Best []puzzle.Result
	// Done counts the chosen puzzles that have had their turn.
	Done int
	// Slot says whether the work is Running, and can Stop it.
	job.Slot

	runner job.Runner
	pack   solver.Pack
	chosen Choice
	tried  map[int]bool // to the end, even if in vain
}

// Solve starts on all of a pack, of whose first puzzles something may be known.
func Solve(runner job.Runner, pack solver.Pack, known ...puzzle.Result) *Answers {
	a := &Answers{Best: make([]puzzle.Result, len(pack.Entries)), runner: runner, pack: pack, tried: map[int]bool{}}
	copy(a.Best, known)
	a.Choose(All(len(pack.Entries)))
	return a
}

// Choose turns to other puzzles, and keeps what has been found.
func (a *Answers) Choose(chosen Choice) {
	a.Stop()
	a.chosen, a.Done = chosen, 0
	a.next()
}

func (a *Answers) next() {
	settled := func(i int) bool { return a.tried[i] || job.Proven(a.Best[i]) }
	for a.Done < len(a.chosen) && settled(a.chosen[a.Done]) {
		a.Done++
	}
	if a.Done == len(a.chosen) {
		return
	}
	i := a.chosen[a.Done]
	request := job.Ask(job.Solve, a.pack.Entries[i].Puzzle)
	request.Timeout = boardTimeout
	a.Start(a.runner, request, func(reply job.Reply) {
		a.Best[i] = job.Better(a.Best[i], reply.Result)
		if reply.Final {
			a.tried[i] = true
			a.next()
		}
	})
}

// Unproven counts the chosen puzzles whose answer is missing, or not proven the best.
func (a *Answers) Unproven() int {
	return len(a.where(func(best puzzle.Result) bool { return !job.Proven(best) }))
}

// Unsolvable returns the chosen puzzles that are proven to have no solution.
func (a *Answers) Unsolvable() Choice {
	return a.where(func(best puzzle.Result) bool { return best.Status == puzzle.Unsolvable })
}

func (a *Answers) where(holds func(puzzle.Result) bool) Choice {
	return slices.DeleteFunc(slices.Clone(a.chosen), func(i int) bool { return !holds(a.Best[i]) })
}
