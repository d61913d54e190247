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

func TestWhatIsCommittedCannotBeWonBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(14, 1))
	for range 500 {
		position := scatter(rng, blank(1+rng.IntN(4), 1+rng.IntN(4)), rng.IntN(10), "WWBB#")
		spare := rng.IntN(min(3, position.Count(Empty)) + 1)
		spent, _ := Committed(position, spare)
		least := Allowance(position.Count(White, Black)+spare, bruteForce(position, spare))
		if spent.Spent() > least || spare == 0 && spent.Spent() != least {
			t.Fatalf("%v with %d to place: %d are spent, and the best finish spends %d", position, spare, spent.Spent(), least)
		}
	}
}

func TestTheFirstTapMakesTheMostPairs(t *testing.T) {
	rng := rand.New(rand.NewPCG(15, 1))
	for range 300 {
		position := scatter(rng, blank(1+rng.IntN(6), 1+rng.IntN(6)), rng.IntN(15), "WWBB#")
		for c := range position.All() {
			with := func(mark byte) int { return plainPairs(after(position, []puzzle.Move{{Cell: c, Mark: mark}})) }
			want := ".WB"
			if with(Black) > with(White) {
				want = ".BW"
			}
			if got := TapOrder(position, c); got != want {
				t.Fatalf("%v at %v: got %q, want %q", position, c, got, want)
			}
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
