package say

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// InputProblem is Error for an error of the readers. It says where a board
// that is too large for the page can go.
func InputProblem(err error) string {
	if _, tooLarge := errors.AsType[*solver.SizeError](err); tooLarge {
		return Text("common.too-large", "problem", err, "most", puzzle.MaxSide)
	}
	return Error(err)
}

// Facts joins those that are not empty, as in "5 × 5 · easy".
func Facts(all ...string) string {
	return join(all, func(first, second string) string { return Text("common.facts", "first", first, "second", second) })
}

// Details is Facts for a label that is read aloud, as in "white rook, pinned".
func Details(all ...string) string {
	return join(all, func(first, second string) string { return Text("common.details", "first", first, "second", second) })
}

// Sentences is Facts for whole sentences.
func Sentences(all ...string) string {
	return join(all, func(first, second string) string { return Text("common.sentences", "first", first, "second", second) })
}

func join(texts []string, pair func(first, second string) string) (all string) {
	for _, next := range texts {
		if all != "" && next != "" {
			next = pair(all, next)
		}
		all = cmp.Or(next, all)
	}
	return all
}

// Number writes a number with its digits in groups.
func Number(n int) string { return language.Number(n) }

// Size writes a board's size.
func Size(s puzzle.Size) string { return Text("common.size", "rows", s.Rows, "columns", s.Cols) }

// Clock writes a time as a stopwatch does.
func Clock(d time.Duration) string {
	hours, minutes, seconds := int(d.Hours()), int(d.Minutes())%60, fmt.Sprintf("%02d", int(d.Seconds())%60)
	if hours > 0 {
		return Text("common.long-clock", "hours", hours, "minutes", fmt.Sprintf("%02d", minutes), "seconds", seconds)
	}
	return Text("common.clock", "minutes", minutes, "seconds", seconds)
}

// Date writes the day of a time.
func Date(t time.Time, style words.DateStyle) string { return language.Date(t, style) }

// Day writes a date such as "2026-12-25" as "Friday 25 December", or with its
// year if that is not today's. Anything else gives "".
func Day(date string, today time.Time) string {
	day, err := time.Parse(time.DateOnly, date)
	switch {
	case err != nil:
		return ""
	case day.Year() != today.Year():
		return Date(day, words.DayMonthYear)
	}
	return Date(day, words.WeekdayDayMonth)
}

// Difficulty names a level among other facts. It is "" for an unrated puzzle.
func Difficulty(level puzzle.Level) string { return Text("common.difficulty", "level", level) }

// DifficultyTitle names a level on its own, as on a button.
func DifficultyTitle(level puzzle.Level) string {
	return Text("common.difficulty-title", "level", level)
}

// Streak names a run of days.
func Streak(days int) string { return Text("common.streak", "days", days) }

// Solutions says whether a result proves one solution or several. It is "" if neither.
func Solutions(r puzzle.Result) string {
	return Text("common.solutions", "unique", r.Unique, "several", !r.Other.IsZero())
}

// DailyNumber names a day's puzzles by their number. It is "" for 0.
func DailyNumber(n int) string { return Text("common.daily-number", "n", n) }

// By credits an author, if there is one.
func By(author string) string {
	if author == "" {
		return ""
	}
	return Text("common.by", "author", author)
}
