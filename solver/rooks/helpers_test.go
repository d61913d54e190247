package rooks

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
)

func mustGame(tb testing.TB, board puzzle.Grid, rooks int) *game {
	tb.Helper()
	p, err := Kind().New(puzzle.Board{Grid: board, Count: rooks})
	if err != nil {
		tb.Fatal(err)
	}
	return p.(*game)
}

func blank(rows, cols int) puzzle.Grid {
	return puzzle.NewGrid(puzzle.Size{Rows: rows, Cols: cols}, Empty)
}

func ended(t *testing.T) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	return ctx
}

// scatter returns a grid with n more of some marks on squares that were empty.
func scatter(rng *rand.Rand, grid puzzle.Grid, n int, marks string) puzzle.Grid {
	grid = grid.Clone()
	for _, i := range rng.Perm(len(grid.Cells)) {
		if n > 0 && grid.Cells[i] == Empty {
			grid.Cells[i] = marks[rng.IntN(len(marks))]
			n--
		}
	}
	return grid
}

// randomGame draws a board with at least one free square, and at most free.
func randomGame(t *testing.T, rng *rand.Rand, rows, cols, free int) *game {
	pieces := max(rng.IntN(rows*cols)/2, rows*cols-free)
	board := scatter(rng, blank(rows, cols), pieces, "WB#")
	return mustGame(t, board, board.Count(White, Black)+1+rng.IntN(board.Count(Empty)))
}

// plainPairs counts pairs straight from the wording of the rules.
func plainPairs(g puzzle.Grid) int {
	pairs := 0
	for i, mark := range g.Cells {
		if mark != White && mark != Black {
			continue
		}
		rowEnd := (i/g.Cols + 1) * g.Cols
		for _, way := range [2]struct{ step, end int }{{1, rowEnd}, {g.Cols, len(g.Cells)}} {
			j := i + way.step
			for j < way.end && g.Cells[j] == Empty {
				j += way.step
			}
			if j < way.end && g.Cells[j] != Wall && g.Cells[j] != mark {
				pairs++
			}
		}
	}
	return pairs
}

// everyFinish visits all the ways to add spare rooks to a position.
func everyFinish(position puzzle.Grid, spare int, visit func(puzzle.Grid)) {
	g := position.Clone()
	var add func(from, spare int)
	add = func(from, spare int) {
		if spare == 0 {
			visit(g)
			return
		}
		for i := from; i+spare <= len(g.Cells); i++ {
			if g.Cells[i] == Empty {
				for _, g.Cells[i] = range []byte("WB") {
					add(i+1, spare-1)
				}
				g.Cells[i] = Empty
			}
		}
	}
	add(0, spare)
}

func bruteForce(position puzzle.Grid, spare int) int {
	most := 0
	everyFinish(position, spare, func(g puzzle.Grid) { most = max(most, plainPairs(g)) })
	return most
}

// plainLines counts the stretches between walls that hold a rook.
func plainLines(g puzzle.Grid) int {
	texts := g.Lines()
	for col := range g.Cols {
		var column []byte
		for row := range g.Rows {
			column = append(column, g.Row(row)[col])
		}
		texts = append(texts, string(column))
	}
	lines := 0
	for stretch := range strings.SplitSeq(strings.Join(texts, "#"), "#") {
		if strings.ContainsAny(stretch, "WB") {
			lines++
		}
	}
	return lines
}
