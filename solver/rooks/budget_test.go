package rooks

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"crosswise/solver/puzzle"
)

func TestBudgetAddsUp(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 1))
	for range 1000 {
		position := scatter(rng, blank(1+rng.IntN(9), 1+rng.IntN(9)), rng.IntN(50), "WWBB#")
		budget := BudgetOf(position)
		if len(budget.Lines) != plainLines(position) || budget.Spent() != Allowance(position.Count(White, Black), plainPairs(position)) {
			t.Fatalf("%v: got %v, with %d pairs", position, budget, plainPairs(position))
		}
	}
}

func TestWallsSplitLines(t *testing.T) {
	var got string
	for _, line := range BudgetOf(puzzle.MustGrid(".W#B/.#..")).Lines {
		got += fmt.Sprintf("%d%d-%d%d:%t ", line.From.Row, line.From.Col, line.To.Row, line.To.Col, line.Down)
	}
	if want := "00-01:false 03-03:false 01-01:true 03-13:true "; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCompare(t *testing.T) {
	for _, c := range []struct{ answer, better, cells string }{
		{"WB./B.W", "WB./BW.", "[row 1, column 2]"},
		{"WB./BB.", "WB./BW.", "[row 1, column 2 row 2, column 1 row 2, column 2]"},
		{"WB./BW.", "WB./BW.", "[]"},
		{"WB./BW.", "WB./BB.", "[]"},
		{"WB./B.W", "WB./B..", "[]"},
		{"WB./B.W", "WB/BW", "[]"},
		{"", "", "[]"},
	} {
		reason, cells := mustGame(t, blank(2, 3), 4).Compare(puzzle.MustGrid(c.answer), puzzle.MustGrid(c.better))
		if fmt.Sprint(cells) != c.cells || reason.IsZero() != (len(cells) == 0) {
			t.Errorf("%s against %s: got %q at %v", c.answer, c.better, reason, cells)
		}
	}
}
