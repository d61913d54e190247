package daily

import (
	"time"

	"crosswise/app/internal/game"
)

// An Outcome says how far a player came with a daily puzzle.
type Outcome int

// The outcomes, from the least to the best.
const (
	Unplayed Outcome = iota
	Begun
	Late
	// Timely is a win no later than the day after the puzzle's date, so that
	// midnight ends no streak. Only timely wins make a streak.
	Timely
)

// Won reports whether the puzzle was won, in time or not.
func (o Outcome) Won() bool { return o >= Late }

// A Result is how one daily puzzle went.
type Result struct {
	Outcome
	Win *game.Win // nil unless the puzzle was won
}

// Results are those of one kind of puzzle, by date.
type Results map[string]Result

// ResultsOf finds the results of the kind with a name among some games.
func ResultsOf(games []game.Summary, kind string) Results {
	results := Results{}
	note := func(date string, r Result) {
		if r.Outcome > results[date].Outcome {
			results[date] = r
		}
	}
	for i := range games {
		g := &games[i]
		if g.Kind != kind {
			continue
		}
		for date, wonOn := range g.Dailies {
			note(date, Result{outcome(date, wonOn), g.Win})
		}
		if g.Date != "" {
			note(g.Date, Result{Outcome: Begun})
		}
	}
	return results
}

func outcome(date, wonOn string) Outcome {
	if wonOn <= date {
		return Timely
	}
	if day, err := ParseDate(date); err == nil && wonOn == Date(day.AddDate(0, 0, 1)) {
		return Timely
	}
	return Late
}

// On returns the result of a day's puzzle.
func (r Results) On(day time.Time) Result { return r[Date(day)] }

// Streak counts the timely wins in a row up to today or, while today's puzzle
// is still open, yesterday.
func (r Results) Streak(today time.Time) int {
	if r.On(today).Outcome != Timely {
		today = today.AddDate(0, 0, -1)
	}
	return r.run(today)
}

// BestStreak returns the longest streak that there has been.
func (r Results) BestStreak() int {
	best := 0
	for date := range r {
		if day, err := ParseDate(date); err == nil && r.On(day.AddDate(0, 0, 1)).Outcome != Timely {
			best = max(best, r.run(day))
		}
	}
	return best
}

// run counts the timely wins in a row that end on a day.
func (r Results) run(last time.Time) int {
	n := 0
	for r.On(last.AddDate(0, 0, -n)).Outcome == Timely {
		n++
	}
	return n
}
