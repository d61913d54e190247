package say

import (
	"testing"
	"time"

	"crosswise/solver/puzzle"
)

func TestFormats(t *testing.T) {
	today := time.Date(2026, time.December, 29, 0, 0, 0, 0, time.UTC)
	for want, got := range map[string]string{
		"0:05":               Clock(5900 * time.Millisecond),
		"59:59":              Clock(time.Hour - time.Second),
		"1:02:03":            Clock(3723 * time.Second),
		"Friday 25 December": Day("2026-12-25", today),
		"25 December 2025":   Day("2025-12-25", today),
		"2 × 3 · hard":       Facts("", Size(puzzle.Size{Rows: 2, Cols: 3}), Difficulty(puzzle.Unrated), Difficulty(puzzle.Hard), By("")),
		"":                   Facts(Day("soon", today), Solutions(puzzle.Result{})),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
