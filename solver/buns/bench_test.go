package buns

import (
	"testing"

	"crosswise/solver/puzzle"
)

func benchmarkSolve(b *testing.B, t problem, fewest int) {
	var r puzzle.Result
	for b.Loop() {
		r = t.Solve(b.Context(), nil)
	}
	mustWin(b, t, r)
	if r.Status != puzzle.Solved || r.Value != fewest {
		b.Fatalf("%s at %d presses, want %d", r.Status, r.Value, fewest)
	}
}

// The solver and the reference must agree on this board, of nullity 27.
func board27x35() (t problem, fewest int) { return solvableBoard(seeded(27), size(27, 35)), 387 }

func BenchmarkMinimum27x35(b *testing.B) {
	t, fewest := board27x35()
	benchmarkSolve(b, t, fewest)
}

func BenchmarkReference27x35(b *testing.B) {
	t, fewest := board27x35()
	for b.Loop() {
		if got := referenceFewest(t.grid); got != fewest {
			b.Fatalf("%d presses, want %d", got, fewest)
		}
	}
}

// This board, of nullity 55, takes long enough to keep several cores busy.
func BenchmarkMinimum55x71(b *testing.B) {
	benchmarkSolve(b, clearedBy(randomGrid(seeded(1), size(55, 71), marks)), 1695)
}

func BenchmarkAllDonuts(b *testing.B) {
	for _, side := range []int{19, 30, 39} {
		t := classic(puzzle.NewGrid(size(side, side), Donut))
		b.Run(t.grid.Size.String(), func(b *testing.B) { benchmarkSolve(b, t, allDonutsFewest[side-1]) })
	}
}

// These sizes have nullity 0, so the presses that made a board are its solution.
func BenchmarkOnlySolution(b *testing.B) {
	for _, side := range []int{100, 1000, 4000} {
		b.Run(size(side, side).String(), func(b *testing.B) {
			presses := randomGrid(seeded(1), size(side, side), marks)
			b.ReportAllocs()
			benchmarkSolve(b, clearedBy(presses), presses.Count(Pressed))
		})
	}
}

func BenchmarkFewPresses(b *testing.B) {
	for _, side := range []int{61, 79, 256, 4096} {
		b.Run(size(side, side).String(), func(b *testing.B) {
			presses := fewPresses(seeded(1), size(side, side), 48)
			benchmarkSolve(b, clearedBy(presses), 48)
		})
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, size := range append([]puzzle.Size{size(30, 30)}, kind.Presets...) {
		b.Run(size.String(), func(b *testing.B) {
			for spec := (puzzle.Spec{Size: size, Level: puzzle.Hard}); b.Loop(); spec.Seed++ {
				if _, err := generate(b.Context(), spec); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
