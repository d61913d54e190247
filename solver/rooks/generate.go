package rooks

import (
	"context"
	"math/rand/v2"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

const (
	contestSide = 50
	// maxDraws is where the generator gives up. The rarest puzzles, hard ones on
	// 4×4, need under a hundredth of that on average.
	maxDraws = 100_000
	// leftOver is the fewest squares that a puzzle's answer leaves empty. With
	// fewer there is little to choose.
	leftOver = 2
)

// generate draws boards until one suits the level for some number of rooks.
// One run of the programme serves all the numbers.
func generate(ctx context.Context, spec puzzle.Spec) (puzzle.Puzzle, error) {
	if _, err := kind.Variant(spec.Rules); err != nil {
		return nil, err
	}
	if spec.Contest {
		return contestInput(spec)
	}
	if err := spec.Validate(&kind); err != nil {
		return nil, err
	}
	if spec.Level == puzzle.Fiendish && spec.Size.Rows*spec.Size.Cols < fiendishSquares {
		return nil, words.Error("rooks.too-small-for-fiendish", "squares", fiendishSquares, "size", spec.Size)
	}
	rng := spec.Rand()
	fewest, most := spareRange(spec)
	p := newProgramme(spec.Size, most, puzzle.Grid{})
	for range maxDraws {
		board := drawBoard(rng, spec.Size)
		if !p.run(ctx, board, fewest, most) {
			return nil, ctx.Err()
		}
		for _, extra := range rng.Perm(most - fewest + 1) {
			spare := fewest + extra
			count := spare + board.Count(White, Black)
			switch {
			case spare+leftOver > board.Count(Empty):
			case spec.Level == puzzle.Fiendish:
				if narrowed, ok := fiendishBoard(rng, p, spare); ok {
					return newGame(puzzle.Board{Grid: narrowed.grid(spec.Size), Count: count})
				}
			case suitsLevel(spec.Level, p, spare):
				return newGame(puzzle.Board{Grid: board, Count: count})
			}
		}
	}
	return nil, words.Error("rooks.none-generated", "size", spec.Size)
}

func meanSide(size puzzle.Size) int { return (size.Rows + size.Cols) / 2 }

// spareRange returns how many rooks the player may be given to place.
func spareRange(spec puzzle.Spec) (fewest, most int) {
	side := meanSide(spec.Size)
	switch spec.Level {
	case puzzle.Easy:
		return side - 1, side
	case puzzle.Medium:
		return side + 1, side + 3
	default:
		return side + 4, min(side+7, 2*side)
	}
}

// drawBoard scatters a few walls, and a few pins of both colours, so that
// nothing is bunched up or shut in: every piece has two empty squares beside
// it, and every empty square has one.
func drawBoard(rng *rand.Rand, size puzzle.Size) puzzle.Grid {
	squares := size.Rows * size.Cols
	pins, walls := meanSide(size)/2+1+rng.IntN(2), squares/8+rng.IntN(2)
	colour := rng.IntN(2)
	blank := bitboardOf(puzzle.NewGrid(size, Empty))
	for {
		s := blank
		for i := range pins + walls {
			if at := nth(s.empty, rng.IntN(squares-i)); i < pins {
				s = s.with(at, chequer(colour+i))
			} else {
				s = s.walled(at)
			}
		}
		beside := atLeast(s.empty<<1&^firstColumn, s.empty&^firstColumn>>1, s.empty<<8, s.empty>>8)
		if pieces := blank.empty &^ s.empty; s.empty&^beside[1] == 0 && pieces&^beside[2] == 0 {
			return s.grid(size)
		}
	}
}

// contestInput draws an open board within the contest's limits.
func contestInput(spec puzzle.Spec) (puzzle.Puzzle, error) {
	rng, size := spec.Rand(), spec.Size
	if size == (puzzle.Size{}) {
		size = puzzle.Size{Rows: contestLength(rng), Cols: contestLength(rng)}
	}
	if min(size.Rows, size.Cols) < 1 || max(size.Rows, size.Cols) > contestSide {
		return nil, words.Error("rooks.contest-size", "most", contestSide, "size", size)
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
