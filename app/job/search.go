package job

import (
	"crosswise/solver/puzzle"
)

// A Search is a Slot for solving one puzzle. It keeps the best that any of its
// jobs has found, so it must be set to zero before it turns to another puzzle.
type Search struct {
	Slot
	Best puzzle.Result
	// Last is the latest reply of the latest job.
	Last Reply
}

// Start stops the search's job and begins another, which calls onNews after
// each reply.
func (s *Search) Start(runner Runner, r Request, onNews func()) {
	s.Last = Reply{}
	s.Slot.Start(runner, r, func(reply Reply) {
		s.Best, s.Last = Better(s.Best, reply.Result), reply
		onNews()
	})
}

// Err says why the latest job failed, if it did.
func (s *Search) Err() error { return s.Last.Error.Err() }

// Better joins two results for one puzzle: the better answer, and the tighter
// bound. Either may lack an answer. Only the fewest is ever left unproven.
func Better(known, news puzzle.Result) puzzle.Result {
	noAnswer := known.Grid.IsZero() && news.Grid.IsZero()
	switch {
	case Proven(news):
		return news
	case Proven(known) || noAnswer:
		return known
	}
	if improves := !news.Grid.IsZero() && (known.Grid.IsZero() || news.Value < known.Value); improves {
		known.Grid, known.Value = news.Grid, news.Value
	}
	known.Bound, known.Status = max(known.Bound, news.Bound), puzzle.BestFound
	if known.Bound == known.Value {
		known.Status = puzzle.Solved
	}
	return known
}

// Proven reports whether more solving could not change a result.
func Proven(r puzzle.Result) bool {
	return r.Status == puzzle.Unsolvable || r.Status == puzzle.Solved && !r.Grid.IsZero()
}
