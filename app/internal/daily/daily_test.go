package daily

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"crosswise/app/internal/face"
	"crosswise/app/internal/game"
	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func day(n int) time.Time { return time.Date(2026, 12, n, 0, 0, 0, 0, time.UTC) }

// If this fails, players of two versions get different daily puzzles. Mend
// the code, never the file.
func TestDailiesArePinned(t *testing.T) {
	var got strings.Builder
	for n := 26; n < 40; n++ {
		for _, f := range face.All() {
			spec := Spec(f.DailySide, day(n))
			p, err := f.Kind.Generate(t.Context(), spec)
			if err != nil {
				t.Fatal(err)
			}
			fmt.Fprintln(&got, Date(day(n)), f.Kind.Name, spec.Level, p.Board().Count, p.Board().Grid)
		}
	}
	want, err := os.ReadFile("testdata/dailies.txt")
	if err != nil || got.String() != string(want) {
		t.Errorf("%v; the dailies are now\n%s", err, &got)
	}
}

func TestStreak(t *testing.T) {
	p, err := buns.Kind().New(puzzle.Board{Grid: puzzle.MustGrid("o")})
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		wonOn map[int]int // by the daily's day
		want  int
	}{
		"none":                {nil, 0},
		"today":               {map[int]int{33: 33}, 1},
		"today is still open": {map[int]int{32: 32, 31: 31, 30: 30}, 3},
		"a gap":               {map[int]int{33: 33, 31: 31}, 1},
		"lapsed":              {map[int]int{31: 31}, 0},
		"past midnight":       {map[int]int{33: 33, 32: 33}, 2},
		"made up later":       {map[int]int{33: 33, 32: 32, 31: 33}, 2},
	} {
		// Every day has the same board, as small boards sometimes do.
		g := game.New(solver.Link{Puzzle: p})
		for date, on := range c.wonOn {
			if g.Label(solver.Link{Puzzle: p, Date: Date(day(date))}); !g.Move(puzzle.Move{Mark: buns.Pressed}) {
				t.Fatalf("%s: the daily opens already won", name)
			}
			g.Score(puzzle.Result{}, Date(day(on)))
		}
		games := []*game.Game{g}
		if got := Streak(games, buns.Kind(), day(33)); got != c.want {
			t.Errorf("%s: %d, want %d", name, got, c.want)
		}
		if got := Streak(games, solver.Lookup("rooks"), day(33)); got != 0 {
			t.Errorf("%s: Rooks has a streak of %d", name, got)
		}
	}
}
