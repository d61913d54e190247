package buns

import (
	"context"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"crosswise/solver/puzzle"
)

// Square boards of donuts with sides from 1, from the On-Line Encyclopedia of
// Integer Sequences: A159257 and A075464.
var (
	allDonutsNullity = []int{
		0, 0, 0, 4, 2, 0, 0, 0, 8, 0, 6, 0, 0, 4, 0, 8, 2, 0, 16, 0, 0, 0, 14, 4, 0, 0, 0, 0, 10,
		20, 0, 20, 16, 4, 6, 0, 0, 0, 32,
	}
	allDonutsFewest = []int{
		1, 4, 5, 4, 15, 28, 33, 40, 25, 44, 55, 72, 105, 56, 117, 104, 147, 188, 141, 224, 245,
		276, 231, 270, 353, 356, 405, 416, 345, 376, 553, 428, 469, 520, 563, 600, 761, 772, 561,
	}
)

// mustSolve fails unless Solve proves the fewest presses, which are -1 for a
// board with no solution.
func mustSolve(t *testing.T, p problem, fewest int) {
	t.Helper()
	r := p.Solve(t.Context(), nil)
	if fewest < 0 {
		if r.Status != puzzle.Unsolvable || !r.Grid.IsZero() {
			t.Fatalf("%v is %s, but has no solution", p.grid, r.Status)
		}
		return
	}
	mustWin(t, p, r)
	if r.Status != puzzle.Solved || r.Value != fewest {
		t.Fatalf("%v is %s at %d presses, want %d", p.grid, r.Status, r.Value, fewest)
	}
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	sizes := []puzzle.Size{size(2, 2), size(2, 3), size(3, 2), size(3, 3), size(2, 5), size(3, 5), size(4, 4)}
	for n := 1; n <= 11; n++ {
		sizes = append(sizes, size(1, n), size(n, 1))
	}
	random := seeded(1)
	for _, size := range sizes {
		solvable := bruteForce(size)
		for range 100 {
			p := anyBoard(random, size)
			fewest, ok := solvable[string(p.grid.Cells)]
			if !ok {
				fewest = -1
			}
			mustSolve(t, p, fewest)
			if got := referenceFewest(p.grid); got != fewest {
				t.Fatalf("%v: the reference says %d, and brute force %d", p.grid, got, fewest)
			}
		}
	}
}

func TestSolveAgreesWithElimination(t *testing.T) {
	sizes := []puzzle.Size{size(19, 19), size(23, 23), size(30, 30), size(1, 4094), size(2000, 2), size(4, 129)}
	for rows := 1; rows <= 14; rows++ {
		for _, cols := range []int{4, 5, 9, 11, 14, 17, 63, 64, 65} {
			sizes = append(sizes, size(rows, cols), size(cols, rows))
		}
	}
	for range 50 {
		sizes = append(sizes, size(5, 5))
	}
	random := seeded(2)
	for _, size := range sizes {
		for _, p := range []problem{solvableBoard(random, size), classic(randomGrid(random, size, symbols))} {
			mustSolve(t, p, referenceFewest(p.grid))
		}
	}
}

func TestAllDonuts(t *testing.T) {
	for i, nullity := range allDonutsNullity {
		p := classic(puzzle.NewGrid(size(i+1, i+1), Donut))
		if got := newAlgebra(p.grid.Size).nullity(); got != nullity {
			t.Errorf("%v has nullity %d, want %d", p.grid.Size, got, nullity)
		}
		mustSolve(t, p, allDonutsFewest[i])
	}
}

// A light answer scores nearly 1 for each cell, which at these sizes needs
// more than 16 bits.
func TestLargeBoardsOfSmallNullity(t *testing.T) {
	for _, size := range []puzzle.Size{size(404, 404), size(404, 1004), size(293, 293)} {
		q := newQuiet(newAlgebra(size))
		if q.nullity() == 0 || q.nullity() > 16 {
			t.Fatalf("%v has nullity %d", size, q.nullity())
		}
		// Far lighter than any quiet pattern, but too heavy for a quick bound.
		presses := fewPresses(seeded(3), size, 5000)
		mustSolve(t, clearedBy(presses), 5000)
	}
}

func TestAnswerIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, side := range []int{30, 62, 39, 61} { // of nullity 20, 24, 32 and 40, with ties by symmetry
		p := classic(puzzle.NewGrid(size(side, side), Donut))
		runtime.GOMAXPROCS(1)
		want := p.Solve(t.Context(), nil)
		for _, cores := range []int{2, 7} {
			runtime.GOMAXPROCS(cores)
			if got := p.Solve(t.Context(), nil); !got.Grid.Equal(want.Grid) {
				t.Errorf("%v: %d cores give another answer than one", p.grid.Size, cores)
			}
		}
	}
}

// fewPresses returns n presses: the corners, two more on each edge, and the
// rest anywhere.
func fewPresses(random *rand.Rand, size puzzle.Size, n int) puzzle.Grid {
	presses := puzzle.NewGrid(size, Unpressed)
	for made := 0; made < n; {
		cell := size.Cell(random.IntN(len(presses.Cells)))
		if made < 8 {
			cell.Row = made % 2 * (size.Rows - 1)
		}
		if made < 4 || 8 <= made && made < 12 {
			cell.Col = made / 2 % 2 * (size.Cols - 1)
		}
		if presses.At(cell) == Unpressed {
			presses.Set(cell, Pressed)
			made++
		}
	}
	return presses
}

func TestFewPressesAreFoundAndProven(t *testing.T) {
	random := seeded(4)
	for _, size := range []puzzle.Size{size(61, 61), size(79, 79), size(256, 256), size(62, 64), size(95, 63)} {
		for _, n := range []int{1, 12, 36, 60} {
			mustSolve(t, clearedBy(fewPresses(random, size, n)), n)
		}
	}
	mustSolve(t, clearedBy(fewPresses(random, size(39, 39), 30)), 30)

	s := newSearch(bitmapOf(clearedBy(fewPresses(random, size(135, 135), 200)).grid, Donut)) // of nullity 64
	s.sampleFirst(t.Context())
	if !s.solved() || s.value != 200 {
		t.Errorf("samples leave 200 presses at %d to %d", s.bound, s.value)
	}
}

// Sampling must never prove more than the truth, which small nullities let
// the full search tell.
func TestSampledBoundIsTrue(t *testing.T) {
	random := seeded(5)
	for _, size := range []puzzle.Size{size(19, 19), size(30, 30), size(32, 32), size(16, 16), size(9, 9)} {
		for n := 12; n < 70; n += 3 {
			p := clearedBy(fewPresses(random, size, n))
			s := newSearch(bitmapOf(p.grid, Donut))
			s.sample(t.Context(), 70)
			mustWin(t, p, s.result())
			if fewest := p.Solve(t.Context(), nil).Value; s.bound > fewest {
				t.Fatalf("%v: the bound is %d, but %d presses do", p.grid, s.bound, fewest)
			}
		}
	}
}

func TestScatteredYieldsEachCellOnce(t *testing.T) {
	random := seeded(6)
	for _, size := range []puzzle.Size{size(1, 1), size(1, 2), size(8, 8), size(61, 61), size(31, 33)} {
		seen := puzzle.NewGrid(size, 0)
		for cell := range scattered(size, random) {
			seen.Cells[size.Index(cell)]++
		}
		if seen.Count(1) != len(seen.Cells) {
			t.Errorf("%v: %d cells came once", size, seen.Count(1))
		}
	}
}

func TestProgressImprovesUntilStopped(t *testing.T) {
	for _, size := range []puzzle.Size{size(79, 79), size(256, 256)} {
		p := solvableBoard(seeded(7), size)
		ctx, stop := context.WithCancel(t.Context())
		var seen []puzzle.Result
		r := p.Solve(ctx, func(news puzzle.Progress) {
			if endless := size.Rows == 256; (news.Done == 0) != endless || news.Done >= 1 {
				t.Errorf("%v: %v done", size, news.Done)
			}
			seen = append(seen, news.Best)
			if news.Best.Value < seen[0].Value {
				stop()
			}
		})
		stop()
		before := seen[0]
		for _, r := range append(seen, r) {
			mustWin(t, p, r)
			if r.Status != puzzle.BestFound || r.Value > before.Value || r.Bound < before.Bound {
				t.Errorf("%v: %s at %d to %d, after %d to %d", size, r.Status, r.Bound, r.Value, before.Bound, before.Value)
			}
			before = r
		}
	}
}

// As WebAssembly, a deadline only passes if the search yields.
func TestDeadlineEndsALongSearch(t *testing.T) {
	for _, limit := range []time.Duration{0, 20 * time.Millisecond} {
		p := solvableBoard(seeded(8), size(79, 79))
		ctx, stop := context.WithTimeout(t.Context(), limit)
		r := p.Solve(ctx, nil)
		stop()
		mustWin(t, p, r)
		if r.Status != puzzle.BestFound {
			t.Errorf("%s after %v", r.Status, limit)
		}
	}
}
