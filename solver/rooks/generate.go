package rooks

import (
	"context"
	"fmt"
	"math/rand/v2"

	"crosswise/solver/puzzle"
)

const (
	contestSide = 50
	maxDraws    = 5000
	randomGames = 256
)

func generate(ctx context.Context, spec puzzle.Spec) (puzzle.Puzzle, error) {
	if spec.Contest {
		return contestInput(spec)
	}
	if err := spec.Validate(&kind); err != nil {
		return nil, err
	}
	rng := spec.Rand()
	squares := spec.Size.Rows * spec.Size.Cols
	for range maxDraws {
		board := puzzle.NewGrid(spec.Size, Empty)
		for i, at := range rng.Perm(squares)[:3+squares/8] {
			board.Cells[at] = "WBW##########"[i]
		}
		fewest, most := 3+squares/10, 5+squares/6
		p := newProgramme(board, puzzle.Grid{})
		if !p.run(ctx, fewest, most) {
			return nil, ctx.Err()
		}
		for spare := fewest; spare <= most; spare++ {
			if grade(sketchOf(board), spare, p.most(spare)) == spec.Level {
				return newGame(puzzle.Board{Grid: board, Count: spare + 3})
			}
		}
	}
	return nil, fmt.Errorf("no %s puzzle was found on %v", spec.Level, spec.Size)
}

func grade(board sketch, spare, most int) puzzle.Level {
	level := puzzle.Hard
	for s := range board.blocks(spare) {
		if s.pairs() == most {
			return puzzle.Easy
		}
	}
	for s := range board.greedyGames(spare, randomGames) {
		if s.pairs() == most {
			return puzzle.Easy
		}
		if level == puzzle.Hard && s.tidied(board.empty).pairs() == most {
			level = puzzle.Medium
		}
	}
	return level
}

// contestInput draws an open board within the contest's limits.
func contestInput(spec puzzle.Spec) (puzzle.Puzzle, error) {
	rng, size := spec.Rand(), spec.Size
	if size == (puzzle.Size{}) {
		size = puzzle.Size{Rows: contestLength(rng), Cols: contestLength(rng)}
	}
	if min(size.Rows, size.Cols) < 1 || max(size.Rows, size.Cols) > contestSide {
		return nil, fmt.Errorf("the contest's boards have 1 to %d rows and columns, not %v", contestSide, size)
	}
	squares := size.Rows * size.Cols
	var rooks int
	switch rng.IntN(8) {
	case 0:
		rooks = 1 + rng.IntN(3)
	case 1:
		rooks = squares - rng.IntN(2)
	case 2, 3: // around a full block, where one more rook needs another line
		side := 1 + rng.IntN(max(size.Rows, size.Cols))
		rooks = min(side, size.Rows)*min(side+rng.IntN(2), size.Cols) + rng.IntN(3) - 1
	default:
		rooks = 1 + rng.IntN(squares)
	}
	return newGame(puzzle.Board{Grid: puzzle.NewGrid(size, Empty), Count: min(max(rooks, 1), squares)})
}

// contestLength is mostly short, so that a failing input is easy to read.
func contestLength(rng *rand.Rand) int {
	switch rng.IntN(16) {
	case 0:
		return contestSide
	case 1:
		return 1 + rng.IntN(contestSide)
	default:
		return 1 + rng.IntN(8)
	}
}
