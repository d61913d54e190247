//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
	"crosswise/solver/towers"
	"crosswise/solver/towers/testdata/large"
)

// A problem is a solvable puzzle with the value of its best answer. The value
// is 0 where any answer will do.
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

// A family makes a problem of one kind at any size.
type family func(puzzle.Size) problem

func denseTowers(size puzzle.Size) problem {
	return pose(towers.Kind(), puzzle.Board{Grid: large.Dense(size, 1)}, 0)
}

func chainTowers(size puzzle.Size) problem {
	return pose(towers.Kind(), puzzle.Board{Grid: large.Chain(size)}, 0)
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

// worstRooks has one pin, in the square that the dynamic programme settles
// first, and half the board to fill. A chequered block of 6×6 in that corner
// reaches the most that 33 rooks make on any open board.
func worstRooks() problem {
	const n = 33
	grid := puzzle.NewGrid(square(8), rooks.Empty)
	grid.Set(puzzle.Cell{Row: 7, Col: 7}, rooks.White)
	return pose(rooks.Kind(), puzzle.Board{Grid: grid, Count: n}, 2*n-6-6)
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
	board := buns.Rules{}.After(puzzle.NewGrid(presses.Size, buns.Bun), presses)
	return pose(buns.Kind(), puzzle.Board{Grid: board}, presses.Count(buns.Pressed))
}

// allDonuts returns a square of donuts. The fewest presses at 19 and 39 are from
// A075464 in the On-Line Encyclopedia of Integer Sequences. Those at 79 and 95
// are this solver's own, so they catch only a change.
func allDonuts(side int) problem {
	fewest := map[int]int{19: 141, 39: 561, 79: 2629, 95: 4095}
	return pose(buns.Kind(), puzzle.Board{Grid: puzzle.NewGrid(square(side), buns.Donut)}, fewest[side])
}

// worstWiring has 64 cells of four states and ten switches, each wired to most of
// the cells. Its 4¹⁰ solutions must all be weighed. The fewest presses are this
// solver's own, so they catch only a change.
func worstWiring() problem {
	const cells, switches, states, fewest = 64, "ABCDEFGHIJ", 4, 66
	board, random := puzzle.NewGrid(square(8), '0'), seeded(square(8))
	presses := strings.Split(switches, "")
	for i := range cells {
		board.Cells[i] += byte(random.IntN(states))
		presses = append(presses, strconv.Itoa(i+1))
	}
	var wires []string
	for _, press := range presses {
		var steps []string
		for i := range cells {
			steps = append(steps, slices.Repeat([]string{strconv.Itoa(i + 1)}, random.IntN(states))...)
		}
		wires = append(wires, press+":"+strings.Join(steps, "+"))
	}
	rules := fmt.Sprintf("states=%d wires=%s", states, strings.Join(wires, "/"))
	return pose(buns.Kind(), puzzle.Board{Grid: board, Rules: rules}, fewest)
}
