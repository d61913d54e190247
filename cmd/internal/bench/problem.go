//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"

	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
	"crosswise/solver/towers"
	"crosswise/solver/towers/towerstest"
)

// A problem is a solvable puzzle with the value of its best answer, which is
// known without asking the solver. The value is 0 where any answer will do.
type problem struct {
	puzzle.Puzzle
	best int
}

// check says why a grid is not a best answer, by the rules alone.
func (p problem) check(answer puzzle.Grid) error {
	verdict := p.Check(answer)
	if verdict.Fault != nil {
		return fmt.Errorf("wrong answer on %v: %w", p.Board().Grid.Size, verdict.Fault)
	}
	if verdict.Value != p.best {
		return fmt.Errorf("wrong answer on %v: its value is %d, want %d", p.Board().Grid.Size, verdict.Value, p.best)
	}
	return nil
}

// pose returns a problem on a board that this program made, and so knows to be valid.
func pose(kind *puzzle.Kind, board puzzle.Board, best int) problem {
	p, err := kind.New(board)
	if err != nil {
		panic(err)
	}
	return problem{p, best}
}

func square(side int) puzzle.Size { return puzzle.Size{Rows: side, Cols: side} }

func seeded(size puzzle.Size) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(size.Rows), uint64(size.Cols)))
}

// A family makes a large problem of one kind at any size.
type family struct {
	name string
	make func(puzzle.Size) problem
}

func families() []family {
	return []family{{"Towers", denseTowers}, {"Rooks", openRooks}, {"Buns", randomBuns}}
}

func denseTowers(size puzzle.Size) problem {
	return pose(towers.Kind(), puzzle.Board{Grid: towerstest.Dense(size, 1)}, 0)
}

func chainTowers(size puzzle.Size) problem {
	return pose(towers.Kind(), puzzle.Board{Grid: towerstest.Chain(size)}, 0)
}

// openRooks returns a square board to be filled to three quarters. Its best is
// two pairs for each rook, less one for each line that the rooks need.
func openRooks(size puzzle.Size) problem {
	n, lines := size.Rows*size.Cols*3/4, 0
	for (lines/2)*((lines+1)/2) < n {
		lines++
	}
	return pose(rooks.Kind(), puzzle.Board{Grid: puzzle.NewGrid(size, rooks.Empty), Count: n}, 2*n-lines)
}

// randomBuns returns the board that pressing about half the cells clears. Those
// presses are the best answer at nullity 0, and otherwise a limit on it.
func randomBuns(size puzzle.Size) problem {
	presses, random := puzzle.NewGrid(size, buns.Unpressed), seeded(size)
	for i := range presses.Cells {
		if random.IntN(2) == 0 {
			presses.Cells[i] = buns.Pressed
		}
	}
	return clearedBy(presses)
}

// plantedBuns returns the board that n presses clear, a third of them on its edges.
func plantedBuns(size puzzle.Size, n int) problem {
	presses, random := puzzle.NewGrid(size, buns.Unpressed), seeded(size)
	for made := 0; made < n; {
		c := size.Cell(random.IntN(len(presses.Cells)))
		if made < n/3 {
			c = []puzzle.Cell{{Col: c.Col}, {Row: c.Row}, {Row: size.Rows - 1, Col: c.Col}, {Row: c.Row, Col: size.Cols - 1}}[made%4]
		}
		if presses.At(c) == buns.Unpressed {
			presses.Set(c, buns.Pressed)
			made++
		}
	}
	return clearedBy(presses)
}

func clearedBy(presses puzzle.Grid) problem {
	board := buns.Rules{}.After(puzzle.NewGrid(presses.Size, buns.Bun), presses)
	return pose(buns.Kind(), puzzle.Board{Grid: board}, presses.Count(buns.Pressed))
}

// donuts returns a board of donuts. It can be cleared, so its cells are a limit
// on the best answer.
func donuts(size puzzle.Size) problem {
	return pose(buns.Kind(), puzzle.Board{Grid: puzzle.NewGrid(size, buns.Donut)}, size.Rows*size.Cols)
}

// allDonuts returns a square of donuts, at a side whose fewest presses are taken
// from A075464 in the On-Line Encyclopedia of Integer Sequences.
func allDonuts(side int) problem {
	return problem{donuts(square(side)).Puzzle, map[int]int{19: 141, 39: 561}[side]}
}
