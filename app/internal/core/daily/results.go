package daily

import (
	"time"

	"crosswise/app/internal/core/game"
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
	Wins game.Wins // of that date alone
}

// Results are those of one kind of puzzle or of [AnyKind], by the index of their day.
type Results map[int]Result

// index counts the days since 1970 to one at midnight UTC.
func index(day time.Time) int { return int(day.Unix() / (24 * 60 * 60)) }

// AnyKind stands for all kinds together. Each day then has its best result, so a
// streak is the days in a row with any daily won.
const AnyKind = ""

// ResultsOf finds the results of the kind with a name among some games.
func ResultsOf(games []game.Summary, kind string) Results {
	results := Results{}
	for _, g := range games {
		if kind != AnyKind && g.Kind != kind {
			continue
		}
		for _, w := range g.Wins {
			if w.Daily != "" {
				results.note(w.Daily, w.Day, g.Wins.OfDaily(w.Daily))
			}
		}
		if g.Date != "" && len(g.Wins.OfDaily(g.Date)) == 0 {
			results.note(g.Date, "", nil)
		}
	}
	return results
}

// note records that a date's puzzle was won on a day, or only begun, unless that
// date has a better result.
func (r Results) note(date, wonOn string, wins game.Wins) {
	day, err := ParseDate(date)
	outcome := Late
	switch {
	case err != nil:
		return
	case wonOn == "":
		outcome = Begun
	case wonOn <= date || wonOn == Date(day.AddDate(0, 0, 1)):
		outcome = Timely
	}
	if outcome > r.On(day).Outcome {
		r[index(day)] = Result{outcome, wins}
	}
}

// On returns the result of a day's puzzle.
func (r Results) On(day time.Time) Result { return r[index(day)] }

// Wins counts the days whose puzzle is won, in time or not.
func (r Results) Wins() (n int) {
	for _, result := range r {
		if result.Won() {
			n++
		}
	}
	return n
}

// Streak counts the timely wins in a row up to today or, while today's puzzle
// is still open, yesterday.
func (r Results) Streak(today time.Time) int { return r.run(r.streakEnd(today)) }

// InStreak reports whether a day is one of those that Streak counts.
func (r Results) InStreak(day, today time.Time) bool {
	end := r.streakEnd(today)
	return end-r.run(end) < index(day) && index(day) <= end
}

func (r Results) streakEnd(today time.Time) int {
	if r.On(today).Outcome == Timely {
		return index(today)
	}
	return index(today) - 1
}

// BestStreak returns the longest streak that there has been.
func (r Results) BestStreak() int {
	best := 0
	for day := range r {
		if r[day+1].Outcome != Timely {
			best = max(best, r.run(day))
		}
	}
	return best
}

// run counts the timely wins in a row that end on a day.
func (r Results) run(last int) int {
	n := 0
	for r[last-n].Outcome == Timely {
		n++
	}
	return n
}
