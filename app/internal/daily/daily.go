// Package daily picks each day's puzzles and counts streaks. Dates are the
// player's local ones, written as "2006-01-02". Players who are offline run
// different versions and must still get the same puzzle, so nothing that a
// date leads to may ever change.
package daily

import (
	"maps"
	"time"

	"crosswise/app/internal/game"
	"crosswise/solver/puzzle"
)

// levels make the week harder as it goes on.
var levels = [...]puzzle.Level{
	time.Monday: puzzle.Easy, time.Tuesday: puzzle.Easy,
	time.Wednesday: puzzle.Medium, time.Thursday: puzzle.Medium,
	time.Friday: puzzle.Hard, time.Saturday: puzzle.Hard,
	time.Sunday: puzzle.Medium,
}

// Spec returns what to generate for a day, on a square board.
func Spec(side int, day time.Time) puzzle.Spec {
	return puzzle.Spec{
		Size:  puzzle.Size{Rows: side, Cols: side},
		Level: levels[day.Weekday()],
		Seed:  uint64(day.Year()*10000 + int(day.Month())*100 + day.Day()),
	}
}

// Streak counts the days in a row on which a kind's daily puzzle was won, up
// to today or, while today's is still open, yesterday. A puzzle counts if it
// was won no later than the day after its date, so midnight ends no streak.
func Streak(games []*game.Game, kind *puzzle.Kind, today time.Time) int {
	won := map[string]string{}
	for _, g := range games {
		if g.Puzzle().Kind() == kind {
			maps.Copy(won, g.Dailies)
		}
	}
	counts := func(day time.Time) bool {
		on, ok := won[Date(day)]
		return ok && on <= Date(day.AddDate(0, 0, 1))
	}
	day, streak := today, 0
	if !counts(day) {
		day = day.AddDate(0, 0, -1)
	}
	for ; counts(day); day = day.AddDate(0, 0, -1) {
		streak++
	}
	return streak
}

// Date writes a day as links and saves do.
func Date(day time.Time) string { return day.Format(time.DateOnly) }
