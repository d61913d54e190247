// Package daily picks each day's puzzles and keeps their results. Dates are the
// player's local ones, written as "2006-01-02". Players who are offline run
// different versions and must still get the same puzzle, so nothing that a
// date leads to may ever change.
package daily

import (
	"time"

	"crosswise/solver/puzzle"
)

// levels make the week harder as it goes on.
var levels = [...]puzzle.Level{
	time.Monday: puzzle.Easy, time.Tuesday: puzzle.Easy,
	time.Wednesday: puzzle.Medium, time.Thursday: puzzle.Medium,
	time.Friday: puzzle.Hard, time.Saturday: puzzle.Hard,
	time.Sunday: puzzle.Medium,
}

// Level returns the level of a day's puzzles.
func Level(day time.Time) puzzle.Level { return levels[day.Weekday()] }

// Number counts the dailies from that of 1 January 2026, which is 1. Earlier
// days can be played too, and give 0.
func Number(day time.Time) int {
	first := time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)
	return max(0, index(day)-index(first)+1)
}

// Spec returns what to generate for a day, on a square board.
func Spec(side int, day time.Time) puzzle.Spec {
	return puzzle.Spec{
		Size:  puzzle.Size{Rows: side, Cols: side},
		Level: Level(day),
		Seed:  uint64(day.Year()*10000 + int(day.Month())*100 + day.Day()),
	}
}

// Date writes a day as links and saves do.
func Date(day time.Time) string { return day.Format(time.DateOnly) }

// ParseDate is the inverse of Date. It returns the day at midnight UTC.
func ParseDate(date string) (time.Time, error) { return time.Parse(time.DateOnly, date) }
