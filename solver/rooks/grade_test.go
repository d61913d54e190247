package rooks

import (
	"math/rand/v2"
	"testing"

	"crosswise/solver/puzzle"
)

func mustRate(t *testing.T, g *game) puzzle.Rating {
	t.Helper()
	r, err := Rate(t.Context(), g)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func bruteLayouts(g *game) int {
	most, n := 0, 0
	everyFinish(g.board, g.spare(g.board), func(layout puzzle.Grid) {
		switch pairs := plainPairs(layout); {
		case pairs > most:
			most, n = pairs, 1
		case pairs == most:
			n++
		}
	})
	return n
}

func TestRateCountsBestLayouts(t *testing.T) {
	rng := rand.New(rand.NewPCG(14, 1))
	for range 300 {
		g := randomGame(t, rng, 1+rng.IntN(4), 1+rng.IntN(4), 9)
		if r, want := mustRate(t, g), bruteLayouts(g); r.Layouts != want || r.AtLeast || r.Level == puzzle.Unrated {
			t.Fatalf("%v: got %+v, want %d layouts", g.Board(), r, want)
		}
	}
	for rooks := 1; rooks <= 5; rooks++ {
		g := mustGame(t, blank(2, 9), rooks)
		if r := mustRate(t, g); r.Layouts < 2 || r.Layouts > bruteLayouts(g) || !r.AtLeast {
			t.Errorf("%v: got %+v of %d layouts", g.Board(), r, bruteLayouts(g))
		}
	}
	for _, g := range []*game{mustGame(t, blank(7, 7), 9), mustGame(t, blank(300, 300), 20_000)} {
		if r := mustRate(t, g); r != (puzzle.Rating{Level: puzzle.Easy, Layouts: countedLayouts, AtLeast: true}) {
			t.Errorf("%v with %d rooks: got %+v", g.board.Size, g.rooks, r)
		}
	}
	if _, err := Rate(ended(t), mustGame(t, blank(3, 3), 4)); err == nil {
		t.Error("rated with no time")
	}
}

func TestGeneratedPuzzlesRateAndMeasureInOrder(t *testing.T) {
	last := 0
	for _, level := range levels {
		effort := 0
		for seed := range uint64(30) {
			g := mustGenerate(t, puzzle.Spec{Size: puzzle.Size{Rows: 6, Cols: 6}, Level: level, Seed: seed})
			r := mustRate(t, g)
			if luckilyUnique := level == puzzle.Hard && r.Layouts == 1; r.Level != level && !luckilyUnique {
				t.Errorf("%s %v: got %+v", level, g.Board(), r)
			}
			effort += g.Effort(t.Context())
		}
		t.Logf("%s: mean effort %d", level, effort/30)
		if effort <= last {
			t.Errorf("%s takes an effort of %d, and the level below %d", level, effort, last)
		}
		last = effort
	}
}

func TestFiendishHasOneBestLayout(t *testing.T) {
	for _, size := range Kind().Presets[1:] {
		for seed := range uint64(3) {
			g := mustGenerate(t, puzzle.Spec{Size: size, Level: puzzle.Fiendish, Seed: seed})
			if r := mustRate(t, g); r != (puzzle.Rating{Level: puzzle.Fiendish, Layouts: 1}) {
				t.Errorf("%v: got %+v", g.Board(), r)
			}
		}
	}
	g := mustGenerate(t, puzzle.Spec{Size: puzzle.Size{Rows: 4, Cols: 5}, Level: puzzle.Fiendish})
	if n := bruteLayouts(g); n != 1 {
		t.Errorf("%v has %d best layouts", g.Board(), n)
	}
}
