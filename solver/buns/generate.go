package buns

import (
	"context"
	"math/rand/v2"

	"crosswise/solver/internal/pace"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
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
		return nil, words.Error("buns.contest-rules")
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
	// Above easy, plain chasing must not win, if that can be helped.
	mayFall := spec.Level == puzzle.Easy || allFallToChasing(spec.Size)
	for range maxDraws {
		p := drawClassic(random, spec.Size, least, most)
		fewest := p.Solve(ctx, nil)
		if pace.Stopped(ctx) {
			return nil, ctx.Err()
		}
		if fewest.Value >= least && (mayFall || !p.fallsToChasing()) {
			return p, nil
		}
	}
	return nil, errTooFewPresses(spec, least)
}

// allFallToChasing reports whether chasing wins every solvable board of a size,
// because every top row is that of a quiet pattern.
func allFallToChasing(size puzzle.Size) bool { return newAlgebra(size).nullity() == size.Cols }

// drawClassic returns a board made by a number of presses in a range.
func drawClassic(random *rand.Rand, size puzzle.Size, least, most int) problem {
	presses := puzzle.NewGrid(size, Unpressed)
	for _, i := range random.Perm(len(presses.Cells))[:least+random.IntN(most-least+1)] {
		presses.Cells[i] = Pressed
	}
	return clearedBy(presses)
}

// generateFiendish looks for a board that chasing does not win, and that takes
// more presses than any hard one. At sizes with many quiet patterns no board
// takes that many, and it settles for the longest that it has drawn.
func generateFiendish(ctx context.Context, spec puzzle.Spec) (puzzle.Puzzle, error) {
	if allFallToChasing(spec.Size) {
		return nil, errFallsToChasing(spec)
	}
	random := spec.Rand()
	hardLeast, hardMost := par(spec.Size, puzzle.Hard)
	var longest puzzle.Puzzle
	toBeat := hardLeast
	for draws := 0; draws < fiendishDraws && toBeat <= hardMost; draws++ {
		p := drawClassic(random, spec.Size, hardMost+1, hardMost+1+spec.Size.Rows*spec.Size.Cols/9)
		fewest := p.Solve(ctx, nil)
		if pace.Stopped(ctx) {
			return nil, ctx.Err()
		}
		if fewest.Value > toBeat && !p.fallsToChasing() {
			longest, toBeat = p, fewest.Value
		}
	}
	if longest == nil {
		return nil, errTooFewPresses(spec, hardLeast+1)
	}
	return longest, nil
}

// clearedBy returns the classic puzzle that some presses solve.
func clearedBy(presses puzzle.Grid) problem {
	return classic(Rules{}.After(puzzle.NewGrid(presses.Size, Bun), presses))
}

// contestInput returns, with equal odds, the result of random presses or a
// board of random cells, which at many sizes is likely to have no solution.
func contestInput(spec puzzle.Spec) (puzzle.Puzzle, error) {
	random, size := spec.Rand(), spec.Size
	if size == (puzzle.Size{}) {
		size = puzzle.Size{Rows: 1 + random.IntN(contestSide), Cols: 1 + random.IntN(contestSide)}
	}
	if min(size.Rows, size.Cols) < 1 || max(size.Rows, size.Cols) > puzzle.MaxSide {
		return nil, words.Error("puzzle.size-range", "most", puzzle.MaxSide, "size", size)
	}
	if random.IntN(2) == 0 {
		return classic(randomGrid(random, size, symbols)), nil
	}
	return clearedBy(randomGrid(random, size, marks)), nil
}

func randomGrid(random *rand.Rand, size puzzle.Size, choices string) puzzle.Grid {
	g := puzzle.NewGrid(size, 0)
	for i := range g.Cells {
		g.Cells[i] = choices[random.IntN(len(choices))]
	}
	return g
}
