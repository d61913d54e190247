package buns

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"crosswise/solver/internal/pace"
	"crosswise/solver/puzzle"
)

const (
	// maxDraws is how many boards are tried before a level is given up.
	maxDraws = 10_000
	// fiendishDraws is how many boards a fiendish one is the longest of, at most.
	fiendishDraws = 400
	// contestSide is the longest side on which a contest program can try every
	// set of presses.
	contestSide = 5
)

// par returns the range of the fewest presses at a level.
func par(size puzzle.Size, level puzzle.Level) (least, most int) {
	cells := size.Rows * size.Cols
	switch level {
	case puzzle.Easy:
		return 2 + cells/25, 2 + cells/10
	case puzzle.Medium:
		return 2 + cells/6, 2 + cells/4
	default:
		return 2 + cells/3, 2 + cells*4/9
	}
}

func generate(ctx context.Context, spec puzzle.Spec) (puzzle.Puzzle, error) {
	r, err := ParseRules(spec.Rules)
	switch {
	case err != nil:
		return nil, err
	case spec.Contest && r != Rules{}:
		return nil, errors.New("the contest problem has only the classic rules")
	case spec.Contest:
		return contestInput(spec)
	}
	if err := spec.Validate(&kind); err != nil {
		return nil, err
	}
	switch {
	case r != Rules{}:
		return generateVariant(ctx, r, spec)
	case spec.Level == puzzle.Fiendish:
		return generateFiendish(ctx, spec)
	}
	return generateClassic(ctx, spec)
}

// generateClassic presses random cells of a board of buns until the proven
// fewest presses suit the level. Which of the best answers the solver finds
// plays no part, so a change to the solver cannot change a puzzle.
func generateClassic(ctx context.Context, spec puzzle.Spec) (puzzle.Puzzle, error) {
	random := spec.Rand()
	least, most := par(spec.Size, spec.Level)
	// Above easy, plain chasing must not win, unless it wins every board of
	// this size because every top row is that of a quiet pattern.
	mayFall := spec.Level == puzzle.Easy || newAlgebra(spec.Size).nullity() == spec.Size.Cols
	for range maxDraws {
		t := drawClassic(random, spec.Size, least, most)
		fewest := t.Solve(ctx, nil)
		if pace.Stopped(ctx) {
			return nil, ctx.Err()
		}
		if fewest.Value >= least && (mayFall || !t.fallsToChasing()) {
			return t, nil
		}
	}
	return nil, errTooFewPresses(spec, least)
}

// drawClassic returns a board made by a number of presses in a range.
func drawClassic(random *rand.Rand, size puzzle.Size, least, most int) classic {
	presses := puzzle.NewGrid(size, Unpressed)
	for _, i := range random.Perm(len(presses.Cells))[:least+random.IntN(most-least+1)] {
		presses.Cells[i] = Pressed
	}
	return classic{After(puzzle.NewGrid(size, Bun), presses)}
}

// generateFiendish looks for a board that resists chasing, and takes more
// presses than any hard one. Many quiet patterns keep every par low, hard ones
// at the foot of their range. It then settles for the longest that it has drawn.
func generateFiendish(ctx context.Context, spec puzzle.Spec) (puzzle.Puzzle, error) {
	if newAlgebra(spec.Size).nullity() == spec.Size.Cols {
		return nil, errFallsToChasing(spec)
	}
	random := spec.Rand()
	hardLeast, hardMost := par(spec.Size, puzzle.Hard)
	var longest puzzle.Puzzle
	toBeat := hardLeast
	for draws := 0; draws < fiendishDraws && toBeat <= hardMost; draws++ {
		t := drawClassic(random, spec.Size, hardMost+1, hardMost+1+spec.Size.Rows*spec.Size.Cols/9)
		fewest := t.Solve(ctx, nil)
		if pace.Stopped(ctx) {
			return nil, ctx.Err()
		}
		if fewest.Value > toBeat && !t.fallsToChasing() {
			longest, toBeat = t, fewest.Value
		}
	}
	if longest == nil {
		return nil, errTooFewPresses(spec, hardLeast+1)
	}
	return longest, nil
}

// fallsToChasing reports whether chasing the donuts down wins with no thought
// for the top row.
func (t classic) fallsToChasing() bool {
	_, left := pack(t.grid, Donut).chase(nil)
	return left.Weight() == 0
}

// contestInput returns, with equal odds, the result of random presses or a
// board of random cells, which at many sizes is likely to have no solution.
func contestInput(spec puzzle.Spec) (puzzle.Puzzle, error) {
	random, size := spec.Rand(), spec.Size
	if size == (puzzle.Size{}) {
		size = puzzle.Size{Rows: 1 + random.IntN(contestSide), Cols: 1 + random.IntN(contestSide)}
	}
	if min(size.Rows, size.Cols) < 1 || max(size.Rows, size.Cols) > puzzle.MaxSide {
		return nil, fmt.Errorf("a board has 1 to %d rows and columns, not %v", puzzle.MaxSide, size)
	}
	if random.IntN(2) == 0 {
		return classic{randomGrid(random, size, symbols)}, nil
	}
	return classic{After(puzzle.NewGrid(size, Bun), randomGrid(random, size, marks))}, nil
}

func randomGrid(random *rand.Rand, size puzzle.Size, choices string) puzzle.Grid {
	g := puzzle.NewGrid(size, 0)
	for i := range g.Cells {
		g.Cells[i] = choices[random.IntN(len(choices))]
	}
	return g
}
