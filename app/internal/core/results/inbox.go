package results

import (
	"slices"
	"strings"
	"time"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/save"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// An Inbox checks results one after another, and keeps those that win.
type Inbox struct {
	Store *save.Store
	Jobs  job.Runner
	Now   func() time.Time
	// Player is the name under which the player's own results go out.
	Player string

	// Letters are those of the last text. The first checked of them are settled.
	Letters []Letter
	checked int

	// search finds the best answer to the puzzle with an ID, where only that wins.
	search   job.Search
	searched string
}

// A Letter is one link to a result.
type Letter struct {
	Line int
	// Result is zero if the link cannot be read.
	Result solver.Result
	// Problem says why the result is refused. New says that it was not here before.
	Problem error
	New     bool
}

// Take checks the results in a text, such as a chat, in place of any that are
// still waiting. It calls done once all are settled, which may be at once.
func (in *Inbox) Take(text string, done func()) {
	in.search.Stop()
	in.Letters, in.checked, in.searched = nil, 0, ""
	for line, fragment := range solver.FindLinks(text) {
		if !isOtherLink(fragment) {
			r, err := solver.ParseResult(fragment, solver.PageSide)
			in.Letters = append(in.Letters, Letter{Line: line, Result: r, Problem: err})
		}
	}
	in.check(done)
}

// Links returns the fragments of the results in a text, whole or damaged.
func Links(text string) (fragments []string) {
	if !strings.Contains(text, "/result/") { // the text may be a huge board
		return nil
	}
	for _, fragment := range solver.FindLinks(text) {
		if solver.IsResultLink(fragment) {
			fragments = append(fragments, fragment)
		}
	}
	return fragments
}

// isOtherLink is false for a link that is cut too short to tell.
func isOtherLink(fragment string) bool {
	if solver.IsResultLink(fragment) {
		return false
	}
	_, err := solver.ParseLink(fragment, solver.PageSide)
	return err == nil || solver.IsPackLink(fragment) || solver.IsHandInLink(fragment)
}

// Checking reports whether a result waits for the solver.
func (in *Inbox) Checking() bool { return in.checked < len(in.Letters) }

func (in *Inbox) check(done func()) {
	for ; in.Checking(); in.checked++ {
		l := &in.Letters[in.checked]
		if l.Problem != nil {
			continue
		}
		if l.Result.Puzzle.Kind().Goal == puzzle.Most {
			in.seek(l.Result.Puzzle, done)
			if in.search.Running() {
				return
			}
			l.Problem = fallsShort(l.Result, in.search.Best)
		}
		l.New = l.Problem == nil && in.keep(l.Result)
	}
	done()
}

// seek begins the search for a puzzle's best answer, unless it has been begun.
func (in *Inbox) seek(p puzzle.Puzzle, done func()) {
	if in.searched == game.ID(p) {
		return
	}
	in.search, in.searched = job.Search{}, game.ID(p)
	in.search.Start(in.Jobs, job.Prepare(job.Solve, p), func() {
		if job.Proven(in.search.Best) {
			in.search.Stop()
		}
		in.check(done)
	})
}

func fallsShort(r solver.Result, best puzzle.Result) error {
	switch {
	case !job.Proven(best):
		return words.Error("results.unchecked")
	case !puzzle.Wins(r.Puzzle, r.Answer, best):
		return solver.ErrNoWin
	}
	return nil
}

// keep stores a result, unless it is the player's own come back.
func (in *Inbox) keep(r solver.Result) (isNew bool) {
	id, fragment := game.ID(r.Puzzle), key(r)
	sentAs := func(mine Row) bool {
		if mine.Answer.IsZero() {
			mine.Answer, mine.Moves = r.Answer, r.Moves
		}
		unsigned := key(mine.Result)
		mine.Player = in.Player
		return fragment == unsigned || fragment == key(mine.Result)
	}
	if slices.ContainsFunc(own(in.Store, id), sentAs) {
		return false
	}
	return in.Store.PutResult(id, save.Result{Fragment: fragment, Opened: in.Now().UTC()})
}
