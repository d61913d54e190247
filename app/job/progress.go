package job

import (
	"time"

	"crosswise/solver/puzzle"
)

const (
	// pulse is the least time between replies, once there is an answer. Each
	// costs the page some passes over the board.
	pulse = 500 * time.Millisecond
	// Background work gives up after patience without a better answer or
	// bound, unless it promises to end within nearEnd of its start.
	patience = 4 * time.Second
	nearEnd  = 30 * time.Second
)

// progress follows one search, to decide what is posted and when to give up.
// Its times count from the start of the search.
type progress struct {
	last     puzzle.Progress
	improved time.Duration
	// known is the last result that was posted with a grid.
	known  puzzle.Result
	posted time.Duration
}

// note takes news of the search, and returns the reply that tells it.
func (p *progress) note(news puzzle.Progress, at time.Duration) (reply Reply, worthPosting bool) {
	best := news.Best
	if beats(best, p.last.Best) || best.Bound != p.last.Best.Bound {
		p.improved = at
	}
	p.last = news
	firstAnswer := p.known.Grid.IsZero() && !best.Grid.IsZero()
	if !firstAnswer && at-p.posted < pulse {
		return Reply{}, false
	}
	if beats(best, p.known) {
		p.known = best
	} else {
		best.Grid = puzzle.Grid{}
	}
	p.posted = at
	return Reply{Done: news.Done, Result: best}, true
}

// beats reports whether a later result of one search has a better answer.
func beats(later, earlier puzzle.Result) bool {
	return !later.Grid.IsZero() && (earlier.Grid.IsZero() || later.Value != earlier.Value)
}

// stalled reports whether the search has an answer, and little hope of more.
func (p *progress) stalled(at time.Duration) bool {
	endsSoon := at.Seconds() < p.last.Done*nearEnd.Seconds()
	return !p.last.Best.Grid.IsZero() && at-p.improved >= patience && !endsSoon
}
