package award

import (
	"strings"
	"testing"
	"time"

	"crosswise/app/internal/core/journey"
	"crosswise/app/internal/core/stats"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func TestPaceAgreesWithTheClocks(t *testing.T) {
	const took = 70900 * time.Millisecond // 1:10 on a clock
	for want, pace := range map[string]stats.Pace{
		"":                           {},
		"Your usual time":            {Usual: 70 * time.Second},
		"1 second faster than usual": {Usual: 71 * time.Second},
		"1:05 slower than usual":     {Usual: 5 * time.Second},
		"Your best time yet!":        {Best: true},
		"Your best yet! Usual: 1:30": {Best: true, Usual: 90 * time.Second},
	} {
		if got := Pace(took, pace); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryBunsLevelLeavesAPicture(t *testing.T) {
	for i, e := range journey.Boards(buns.Kind()).Entries {
		won := e.Puzzle.Solve(t.Context(), nil).Grid
		if picture := Keepsake(e.Puzzle, won); !strings.Contains(picture, "<use") || picture != Keepsake(e.Puzzle, puzzle.Grid{}) {
			t.Errorf("level %d leaves %s", i+1, picture)
		}
	}
}
