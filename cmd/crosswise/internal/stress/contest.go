package stress

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
	"crosswise/solver/towers"
)

// A contest is what a contest problem promises of its inputs.
type contest struct {
	kind     *puzzle.Kind
	side     int    // the most rows or columns
	symbols  []byte // of the cells, the plainest first
	lone     []byte // of those, any that is also tried alone on the emptiest and fullest boards
	solvable bool   // whether there is always a solution

	random *rand.Rand
}

func contestOf(kind *puzzle.Kind, random *rand.Rand) (c contest, err error) {
	switch kind {
	case towers.Kind():
		c = contest{
			side:    100,
			symbols: []byte{towers.Ground, towers.Robber, towers.Castle, towers.Tower},
			lone:    []byte{towers.Tower}, solvable: true,
		}
	case rooks.Kind():
		c = contest{side: 50, symbols: []byte{rooks.Empty}}
	case buns.Kind():
		c = contest{side: 5, symbols: []byte{buns.Bun, buns.Donut}}
	default:
		return c, fmt.Errorf("%s has no contest problem", kind.Name)
	}
	c.kind, c.random = kind, random
	return c, nil
}

// pose returns a board as a puzzle with its best answer, if it is a legal input.
func (c contest) pose(ctx context.Context, board puzzle.Board) (p puzzle.Puzzle, best puzzle.Result, legal bool) {
	p, err := c.kind.New(board)
	if err != nil {
		return nil, best, false
	}
	best = p.Solve(ctx, nil)
	return p, best, best.Status == puzzle.Solved || best.Status == puzzle.Unsolvable && !c.solvable
}

const (
	// tinyInputs is the most inputs that a size may have for all to be tried first.
	tinyInputs = 16
	// smallSide is the longest side at which every size is visited.
	smallSide = 6
)

// inputs yields boards until ctx ends, in the order in which to try them. Some
// are illegal, and some come twice. However few the runs, some are left for the
// largest boards.
func (c contest) inputs(ctx context.Context, runs int) iter.Seq[puzzle.Board] {
	return func(yield func(puzzle.Board) bool) {
		var tiny, small, edges []puzzle.Board
		for _, size := range sizes(3) {
			tiny = append(tiny, c.every(size, tinyInputs)...)
		}
		smallSizes := sizes(min(smallSide, c.side))
		for _, size := range thinned(smallSizes, runs/4) {
			small = append(small, c.draw(ctx, size))
		}
		for _, size := range []puzzle.Size{{Rows: 1, Cols: c.side}, {Rows: c.side, Cols: 1}, {Rows: c.side, Cols: c.side}} {
			edges = append(append(edges, c.extremes(size)...), c.draw(ctx, size))
		}
		for _, board := range slices.Concat(thinned(tiny, 1+runs/4), small, edges) {
			if !yield(board) {
				return
			}
		}
		for i := 0; ctx.Err() == nil; i++ {
			var size puzzle.Size // the generator's own choice
			if i%3 == 0 {
				size = smallSizes[i/3%len(smallSizes)]
			}
			if !yield(c.draw(ctx, size)) {
				return
			}
		}
	}
}

// thinned returns up to n items of a list, evenly spread from the first.
func thinned[T any](all []T, n int) []T {
	few := make([]T, min(n, len(all)))
	for i := range few {
		few[i] = all[i*len(all)/len(few)]
	}
	return few
}

// sizes returns the sizes up to some side, those with the fewest cells first.
func sizes(side int) (all []puzzle.Size) {
	for rows := 1; rows <= side; rows++ {
		for cols := 1; cols <= side; cols++ {
			all = append(all, puzzle.Size{Rows: rows, Cols: cols})
		}
	}
	slices.SortStableFunc(all, func(a, b puzzle.Size) int { return cells(a) - cells(b) })
	return all
}

func cells(size puzzle.Size) int { return size.Rows * size.Cols }

// every returns all the boards of a size, or none if there are more than most.
func (c contest) every(size puzzle.Size, most int) []puzzle.Board {
	boards := []puzzle.Board{{Grid: puzzle.NewGrid(size, c.symbols[0])}}
	if c.kind.Counted {
		boards = counted(boards[0].Grid, 1, cells(size))
	}
	for i := 0; i < cells(size) && len(boards) <= most; i++ {
		for _, board := range boards {
			for _, symbol := range c.symbols[1:] {
				other := puzzle.Board{Grid: board.Grid.Clone(), Count: board.Count}
				other.Grid.Cells[i] = symbol
				boards = append(boards, other)
			}
		}
	}
	if len(boards) > most {
		return nil
	}
	return boards
}

// counted returns a grid with each count in a range.
func counted(g puzzle.Grid, least, most int) (boards []puzzle.Board) {
	for count := least; count <= most; count++ {
		boards = append(boards, puzzle.Board{Grid: g, Count: count})
	}
	return boards
}

// extremes returns the emptiest and fullest boards of a size.
func (c contest) extremes(size puzzle.Size) (boards []puzzle.Board) {
	for _, symbol := range c.symbols {
		g := puzzle.NewGrid(size, symbol)
		if c.kind.Counted {
			boards = slices.Concat(boards, counted(g, 1, 2), counted(g, cells(size)-1, cells(size)))
		} else {
			boards = append(boards, puzzle.Board{Grid: g})
		}
		for _, piece := range c.lone {
			with := g.Clone()
			with.Cells[0] = piece
			boards = append(boards, puzzle.Board{Grid: with})
		}
	}
	return boards
}

// draw returns a random input of a size, or of any size if that is zero. If the
// generator gives up, the board is zero, which is not legal.
func (c contest) draw(ctx context.Context, size puzzle.Size) puzzle.Board {
	p, err := c.kind.Generate(ctx, puzzle.Spec{Size: size, Seed: c.random.Uint64(), Contest: true})
	if err != nil {
		return puzzle.Board{}
	}
	return p.Board()
}
