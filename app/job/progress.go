package job

import (
	"time"

	"crosswise/solver/puzzle"
)

const (
	// pulse is the least time between two replies that bring no better answer.
	pulse = 400 * time.Millisecond
	// Background work gives up after patience without a better answer or
	// bound, unless it promises to end within nearEnd of its start.
	patience = 4 * time.Second
	nearEnd  = 30 * time.Second
)

// progress follows one search, to decide what is posted and when to give up.
// Its times count from the start of the search.
type progress struct {
	last             puzzle.Progress
	improved, posted time.Duration
}

// note takes news of the search, and returns the reply that tells it.
func (p *progress) note(news puzzle.Progress, at time.Duration) (reply Reply, worthPosting bool) {
	was, best := p.last.Best, news.Best
	better := !best.Grid.IsZero() && (was.Grid.IsZero() || best.Value != was.Value)
	if better || best.Bound != was.Bound {
		p.improved = at
	}
	p.last = news
	if !better && at-p.posted < pulse {
		return Reply{}, false
	}
	if !better {
		best.Grid = puzzle.Grid{}
	}
	p.posted = at
	return Reply{Done: news.Done, Result: best}, true
}

// stalled reports whether the search has an answer, and little hope of more.
func (p *progress) stalled(at time.Duration) bool {
	endsSoon := at.Seconds() < p.last.Done*nearEnd.Seconds()
	return !p.last.Best.Grid.IsZero() && at-p.improved >= patience && !endsSoon
}
