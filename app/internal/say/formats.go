package say

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// InputProblem is Sentence for an error of the readers. It says where a board
// that is too large for the page can go.
func InputProblem(err error) string {
	if _, tooLarge := errors.AsType[*solver.SizeError](err); tooLarge {
		return fmt.Sprintf("%s The command line, crosswise solve, takes boards of up to %d a side.", Error(err), puzzle.MaxSide)
	}
	return Error(err)
}

// Capital returns words with a capital letter first.
func Capital(words string) string {
	first, size := utf8.DecodeRuneInString(words)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + words[size:]
}

// Facts joins those that are not empty.
func Facts(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(fact string) bool { return fact == "" }), " · ")
}

// Size spells a board's size.
func Size(s puzzle.Size) string { return fmt.Sprintf("%d × %d", s.Rows, s.Cols) }

// Clock spells a time as a stopwatch does.
func Clock(d time.Duration) string {
	seconds := int(d.Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Day spells a date such as "2026-12-25" as "Friday 25 December", with its
// year unless that is today's. Anything else is spelt as nothing.
func Day(date string, today time.Time) string {
	day, err := time.Parse(time.DateOnly, date)
	switch {
	case err != nil:
		return ""
	case day.Year() != today.Year():
		return day.Format("2 January 2006")
	}
	return day.Format("Monday 2 January")
}

// Streak spells a run of days.
func Streak(days int) string { return fmt.Sprintf("%d-day streak", days) }

// BestKnown describes an answer that is not proven to be the fewest.
func BestKnown(kind *puzzle.Kind, value, bound int) string {
	return fmt.Sprintf("%s, the best known; it takes at least %d", puzzle.Quantity(value, kind.Unit), bound)
}

// Solutions says how many solutions a result proves, where that matters.
func Solutions(r puzzle.Result) string {
	switch {
	case r.Unique:
		return "one solution"
	case !r.Other.IsZero():
		return "several solutions"
	}
	return ""
}

// Level spells a level's number in its pack.
func Level(number int) string { return fmt.Sprintf("level %d", number) }

// Stars draws so many stars out of the most that there can be.
func Stars(earned, most int) string {
	return strings.Repeat("★", earned) + strings.Repeat("☆", most-earned)
}

// By credits an author, if there is one.
func By(author string) string {
	if author == "" {
		return ""
	}
	return "by " + author
}
