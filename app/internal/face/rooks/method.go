package rooks

import (
	"context"
	"slices"
	"strings"

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
	"crosswise/solver/words"
)

var method = face.Method{
	Problem: face.Problem{
		Task:   words.New("solvers.rooks-task"),
		Format: words.New("solvers.rooks-format"),
		Source: words.New("solvers.rooks-source"),
		Sample: puzzle.Board{Grid: puzzle.MustGrid(".../..."), Count: 4},
	},
	Idea:   words.New("solvers.rooks-idea"),
	Ending: words.New("solvers.rooks-ending"),
	Examples: []face.Example{
		face.NewExample(words.New("solvers.rooks-staircase"), "WB.../.WB../..WB./...../.....", 9),
		face.NewExample(words.New("solvers.rooks-clashes"), "W...W/...../B.B../...../.....", 7),
		face.NewExample(words.New("solvers.rooks-walls"), "WB#.W/...../BW..B/.#.../.....", 9),
	},
	Prompt: words.New("solvers.rooks-prompt"),
	Change: change,
	Work:   work,
}

// change keeps the number of rooks that are left for the solver to place.
func change(b puzzle.Board, c puzzle.Cell, back bool) puzzle.Board {
	spare := b.Count - b.Grid.Count(rooks.White, rooks.Black)
	grid := b.Grid.Clone()
	grid.Set(c, face.Cycle(rooks.Kind().Symbols, grid.At(c), back))
	return puzzle.Board{Grid: grid, Count: grid.Count(rooks.White, rooks.Black) + min(spare, grid.Count(rooks.Empty))}
}

func everything(string) bool { return true }

func work(p puzzle.Puzzle, _ []string) face.Working {
	board := p.Board()
	scene, lines := draw(face.State{Board: board, Shows: everything}), rooks.BudgetOf(board.Grid).Lines
	all, across := len(lines), len(slices.DeleteFunc(lines, func(l rooks.Line) bool { return l.Down }))
	drawings := []face.Drawing{
		{Scene: without(scene, "column-"), Caption: words.New("solvers.rooks-across", "lines", across)},
		{Scene: without(scene, "row-"), Caption: words.New("solvers.rooks-down", "lines", all-across)},
		solved(p, words.New("solvers.rooks-best")),
	}
	if unpinned, err := rooks.New(board.Count, strings.NewReplacer("W", ".", "B", ".").Replace(board.Grid.String())); err == nil {
		drawings = append(drawings, solved(unpinned, words.New("solvers.rooks-unpinned")))
	}
	return face.Working{Scene: scene, Verdict: sum(board.Grid), Drawings: drawings}
}

func solved(p puzzle.Puzzle, caption words.Message) face.Drawing {
	best := p.Solve(context.Background(), nil).Grid
	return face.Drawing{Scene: draw(face.State{Board: p.Board(), Position: best, Shows: everything}), Caption: words.Join(caption, sum(best))}
}

// sum works the formula out for a layout.
func sum(layout puzzle.Grid) words.Message {
	budget := rooks.BudgetOf(layout)
	return words.New("solvers.rooks-sum", "rooks", layout.Count(rooks.White, rooks.Black),
		"lines", len(budget.Lines), "clashes", len(budget.Clashes), "spent", budget.Spent(), "pairs", len(rooks.Pairs(layout)))
}

// without returns a scene that lacks the sprites whose names start with a prefix.
func without(s face.Scene, prefix string) face.Scene {
	full := s.Look
	s.Look = func(c puzzle.Cell) face.Look {
		look := full(c)
		kept := slices.DeleteFunc(strings.Fields(look.Sprites), func(name string) bool { return strings.HasPrefix(name, prefix) })
		return face.Look{Sprites: strings.Join(kept, " "), Label: look.Label, Tint: look.Tint}
	}
	return s
}
