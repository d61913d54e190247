package towers_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

// canBeUnique tries every solution with a robber on all the ground that it hits.
func canBeUnique(g puzzle.Grid) bool {
	return slices.ContainsFunc(solutions(g), func(solution puzzle.Grid) bool {
		full := g.Clone()
		for _, shot := range towers.Shots(solution) {
			for c, n := shot.Dir.Step(shot.From), 0; n < shot.Range; c, n = shot.Dir.Step(c), n+1 {
				full.Set(c, towers.Robber)
			}
		}
		return isUnique(full)
	})
}

func isUnique(g puzzle.Grid) bool {
	p := on(g)
	return p.Explain(context.Background(), p.Solve(context.Background(), nil)).Unique
}

// wantSingledOut checks that a map is another with robbers added, that it has one
// solution, and that it needs each of those robbers for that.
func wantSingledOut(t *testing.T, before, after puzzle.Grid) {
	t.Helper()
	if !isUnique(after) {
		t.Fatalf("%v became %v, which is not unique", before, after)
	}
	for c, symbol := range after.All() {
		if symbol == before.At(c) {
			continue
		}
		fewer := after.Clone()
		fewer.Set(c, towers.Ground)
		if symbol != towers.Robber || before.At(c) != towers.Ground || isUnique(fewer) {
			t.Fatalf("%v became %v, with a needless change at %v", before, after, c)
		}
	}
}

func TestMakeUniqueAgreesWithBruteForce(t *testing.T) {
	maps, rng := smallMaps()[:300], rand.New(rand.NewPCG(3, 4))
	for range 700 {
		g := puzzle.NewGrid(puzzle.Size{Rows: 3 + rng.IntN(3), Cols: 3 + rng.IntN(3)}, '.')
		for _, symbol := range []byte("###nTTTT") {
			g.Cells[rng.IntN(len(g.Cells))] = symbol
		}
		maps = append(maps, g)
	}
	var made, never int
	for _, g := range maps {
		before := g.Clone()
		after, err := towers.MakeUnique(t.Context(), g)
		var want error
		switch {
		case solutions(g) == nil:
			want = towers.ErrUnsolvable
		case !canBeUnique(g):
			want = towers.ErrNeverUnique
			never++
		}
		if !errors.Is(err, want) || !g.Equal(before) {
			t.Fatalf("%v: got %v and %v, want %v", before, after, err, want)
		}
		if err == nil {
			wantSingledOut(t, g, after)
			made++
		}
	}
	if made < 100 || never < 50 {
		t.Errorf("the maps are one-sided: %d made unique, %d never", made, never)
	}
}

func TestMakeUniqueOnLargeMaps(t *testing.T) {
	for seed := range uint64(5) {
		g := generated(square(30), puzzle.Hard, seed).Board().Grid.Clone()
		for c, symbol := range g.All() {
			if symbol == towers.Robber {
				g.Set(c, towers.Ground)
			}
		}
		after, err := towers.MakeUnique(t.Context(), g)
		if err != nil {
			t.Fatal(err)
		}
		wantSingledOut(t, g, after)

		// One walled-in tower spoils it, whatever is chosen for all the others.
		copy(g.Row(28)[28:], "##")
		copy(g.Row(29)[28:], "#T")
		if _, err := towers.MakeUnique(t.Context(), g); !errors.Is(err, towers.ErrNeverUnique) {
			t.Errorf("%v: %v", g, err)
		}
		if _, err := towers.MakeUnique(cancelled(t), g); !errors.Is(err, context.Canceled) {
			t.Errorf("without time: %v", err)
		}
	}
}
