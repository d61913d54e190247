package stress

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
	"crosswise/solver/towers"
)

// A bug says whether a program goes wrong on a board, given its best answer.
type bug func(puzzle.Board, puzzle.Result) bool

// plan returns the test of a program that is right but for a bug. It fails the
// test if the program is given anything that the contest would not give it.
func plan(t *testing.T, kind *puzzle.Kind, fails bug) Test {
	side := map[string]int{"towers": 100, "rooks": 50, "buns": 5}[kind.Name]
	program := func(ctx context.Context, input string) (Run, error) {
		link, err := solver.Read(strings.NewReader(input), kind, side)
		if err != nil {
			t.Fatalf("the program was given %q: %v", input, err)
		}
		p := link.Puzzle
		best := p.Solve(t.Context(), nil)
		if kind == towers.Kind() && best.Status != puzzle.Solved {
			t.Fatalf("the program was given a map with no solution:\n%s", input)
		}
		if fails(p.Board(), best) {
			return Run{Output: "99\n"}, ctx.Err()
		}
		var output strings.Builder
		err = solver.WriteOutput(&output, p, best)
		return Run{Output: output.String()}, errors.Join(err, ctx.Err())
	}
	return Test{Kind: kind, Program: program, Runs: 500, Seed: 1, ShrinkFor: time.Hour}
}

func TestRightProgramsPassSmallInputsFirstAndThenTheLimits(t *testing.T) {
	for _, kind := range solver.Kinds() {
		var sizes []puzzle.Size
		test := plan(t, kind, func(b puzzle.Board, _ puzzle.Result) bool {
			sizes = append(sizes, b.Grid.Size)
			return false
		})
		test.Runs = 40
		report, err := test.Run(t.Context())
		if err != nil || report != (Report{Passed: 40}) || len(sizes) != 40 {
			t.Fatalf("%s: %+v, %v, after %d runs", kind.Name, report, err, len(sizes))
		}
		c, _ := contestOf(kind, nil)
		if cells(sizes[0]) > 2 || !slices.Contains(sizes, puzzle.Size{Rows: c.side, Cols: c.side}) {
			t.Errorf("%s was tried on %v", kind.Name, sizes)
		}
	}
}

func TestLimitsAreTheGenerators(t *testing.T) {
	for _, kind := range solver.Kinds() {
		c, err := contestOf(kind, rand.New(rand.NewPCG(1, 1)))
		if err != nil {
			t.Fatal(err)
		}
		longest := 0
		for range 60 {
			size := c.draw(t.Context(), puzzle.Size{}).Grid.Size
			longest = max(longest, size.Rows, size.Cols)
		}
		if longest != c.side {
			t.Errorf("%s inputs have sides up to %d, not %d", kind.Name, longest, c.side)
		}
	}
}

func TestShrinksToTheSmallestInput(t *testing.T) {
	for name, test := range map[string]struct {
		kind          *puzzle.Kind
		fails         bug
		cells, pieces int
	}{
		"always":          {rooks.Kind(), func(puzzle.Board, puzzle.Result) bool { return true }, 1, 1},
		"a short array":   {rooks.Kind(), func(b puzzle.Board, _ puzzle.Result) bool { return b.Grid.Cols > 37 }, 38, 1},
		"a byte of rooks": {rooks.Kind(), func(b puzzle.Board, _ puzzle.Result) bool { return b.Count > 255 }, 256, 256},
		"a full square": {rooks.Kind(), func(b puzzle.Board, _ puzzle.Result) bool {
			return b.Grid.Rows == b.Grid.Cols && b.Count == len(b.Grid.Cells) && b.Count > 200
		}, 225, 225},
		"no tower": {towers.Kind(), func(b puzzle.Board, _ puzzle.Result) bool { return b.Grid.Count(towers.Tower) == 0 }, 1, 0},
		"no tower on a wide map": {towers.Kind(), func(b puzzle.Board, _ puzzle.Result) bool {
			return b.Grid.Count(towers.Tower) == 0 && b.Grid.Cols == 100
		}, 100, 0},
		"no solution":  {buns.Kind(), func(_ puzzle.Board, r puzzle.Result) bool { return r.Status == puzzle.Unsolvable }, 2, 1},
		"many presses": {buns.Kind(), func(_ puzzle.Board, r puzzle.Result) bool { return r.Value >= 6 }, 8, 4},
		"many towers": {towers.Kind(), func(b puzzle.Board, _ puzzle.Result) bool {
			return b.Grid.Count(towers.Tower) >= 2 && b.Grid.Rows > 40
		}, 41, 2},
	} {
		report, err := plan(t, test.kind, test.fails).Run(t.Context())
		if err != nil || !report.Shrunk || report.Smallest.Fault != WrongAnswer {
			t.Fatalf("%s: %+v, %v", name, report, err)
		}
		b := report.Smallest.Puzzle.Board()
		pieces := b.Count + len(b.Grid.Cells) - b.Grid.Count(towers.Ground, buns.Bun)
		if len(b.Grid.Cells) != test.cells || pieces != test.pieces {
			t.Errorf("%s: shrunk to %v, want %d cells and %d pieces", name, b, test.cells, test.pieces)
		}
	}
}

func TestATimeOutCountsOnlyIfItHappensAgain(t *testing.T) {
	for lateRuns, want := range map[int]Fault{1: "", 2: TimeOut} {
		test := plan(t, rooks.Kind(), func(puzzle.Board, puzzle.Result) bool { return false })
		right, runs := test.Program, map[string]int{}
		test.Runs = 5
		test.Program = func(ctx context.Context, input string) (Run, error) {
			runs[input]++
			if runs[input] <= lateRuns {
				return Run{Fault: TimeOut}, nil
			}
			return right(ctx, input)
		}
		report, err := test.Run(t.Context())
		var got Fault
		if report.Smallest != nil {
			got = report.Smallest.Fault
		}
		if err != nil || got != want || runs["1 1 1\n"] != 2 {
			t.Errorf("late %d times: got %q, %v, after the runs %v", lateRuns, got, err, runs)
		}
	}
}

func TestStoppingKeepsTheSmallestSoFar(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	test := plan(t, rooks.Kind(), func(b puzzle.Board, _ puzzle.Result) bool { return b.Count > 60 })
	test.Progress = func(r Report) {
		if r.Smallest != r.First {
			stop()
		}
	}
	report, err := test.Run(ctx)
	if !errors.Is(err, context.Canceled) || report.Shrunk || report.Smallest.Puzzle.Board().Count <= 60 {
		t.Errorf("%+v, %v", report, err)
	}

	test.Progress, test.ShrinkFor = nil, 0
	if report, err := test.Run(t.Context()); err != nil || report.Shrunk || report.Smallest != report.First {
		t.Errorf("with no time to shrink: %+v, %v", report, err)
	}
}
