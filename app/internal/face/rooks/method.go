package rooks

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
)

// Named in the literal, the method would make an initialisation cycle.
func init() {
	example := func(name, rows string, count int) face.Example {
		return face.Example{Name: name, Board: puzzle.Board{Grid: puzzle.MustGrid(rows), Count: count}}
	}
	Face.Method = face.Method{
		Idea: "A line with k rooks holds at most k − 1 pairs, and one fewer for each clash. Add that up over rows and columns: " +
			"N rooks make 2N pairs, less the lines in use, less the clashes. So use as few lines as will hold them.",
		Ending: "On an open board the best layout is a chequered block, as near to a square as fits. Pins and walls spoil that. " +
			"For them the solver sweeps the board a square at a time, and remembers only the last rook seen in each column and in the row. " +
			"That is exact, and quick up to 8 × 8.",
		Examples: []face.Example{
			example("Staircase", "WB.../.WB../..WB./...../.....", 9),
			example("Clashes", "W...W/...../B.B../...../.....", 7),
			example("Walls", "WB#.W/...../BW..B/.#.../.....", 9),
		},
		Prompt: "Tap a square for a white rook, a black rook, a wall or nothing.",
		Change: change,
		Work:   work,
	}
}

// change keeps the number of rooks that are left for the solver to place.
func change(b puzzle.Board, c puzzle.Cell, back bool) puzzle.Board {
	spare := b.Count - b.Grid.Count(rooks.White, rooks.Black)
	grid := b.Grid.Clone()
	grid.Set(c, face.Cycle(rooks.Kind().Symbols, grid.At(c), back))
	return puzzle.Board{Grid: grid, Count: grid.Count(rooks.White, rooks.Black) + min(spare, grid.Count(rooks.Empty))}
}

func work(p puzzle.Puzzle) face.Working {
	board := p.Board()
	scene, budget := Face.Blank(board), rooks.BudgetOf(board.Grid)
	down := 0
	for _, line := range budget.Lines {
		if line.Down {
			down++
		}
	}
	best := p.Solve(context.Background(), nil).Grid
	return face.Working{
		Scene:   scene,
		Verdict: sum(board.Grid),
		Drawings: []face.Drawing{
			drawing(without(scene, "column-"), puzzle.Quantity(len(budget.Lines)-down, "line")+" in use across."),
			drawing(without(scene, "row-"), puzzle.Quantity(down, "line")+" in use down."),
			drawing(Face.Played(p, best), "The solver’s best finish. "+sum(best)),
			unpinned(board),
		},
	}
}

// unpinned shows the best that the same number of rooks can do among the walls.
func unpinned(b puzzle.Board) face.Drawing {
	walls := strings.NewReplacer("W", ".", "B", ".").Replace(b.Grid.String())
	p, err := rooks.New(b.Count, walls)
	if err != nil {
		return face.Drawing{Caption: err.Error()}
	}
	best := p.Solve(context.Background(), nil).Grid
	return drawing(Face.Played(p, best), "The best with no rook pinned. "+sum(best))
}

// sum spells out the formula for a layout.
func sum(layout puzzle.Grid) string {
	n, budget := layout.Count(rooks.White, rooks.Black), rooks.BudgetOf(layout)
	formula := strings.ReplaceAll(fmt.Sprintf("2 × %d − %d", n, budget.Spent()), " ", "\u00a0")
	return fmt.Sprintf("%s, with %v: %s = %s.", puzzle.Quantity(n, "rook"), budget, formula, puzzle.Quantity(len(rooks.Pairs(layout)), "pair"))
}

func drawing(s face.Scene, caption string) face.Drawing {
	return face.Drawing{Picture: Face.Picture(s, caption), Small: true, Caption: caption}
}

// without returns a scene less the sprites whose names have a prefix.
func without(s face.Scene, prefix string) face.Scene {
	full := s.Look
	s.Look = func(c puzzle.Cell) face.Look {
		look := full(c)
		kept := slices.DeleteFunc(strings.Fields(look.Sprites), func(name string) bool { return strings.HasPrefix(name, prefix) })
		return face.Look{Sprites: strings.Join(kept, " "), Label: look.Label, Tint: look.Tint}
	}
	return s
}
