package buns

import (
	"bytes"
	"context"

	"crosswise/app/internal/face"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

var method = face.Method{
	Problem: face.Problem{
		Task:   words.New("solvers.buns-task"),
		Format: words.New("solvers.buns-format"),
		Source: words.New("solvers.buns-source"),
		Sample: puzzle.Board{Grid: puzzle.MustGrid("oox/oxx")},
	},
	Algebra: &algebra,
	Idea:    words.New("solvers.buns-idea"),
	Ending:  words.New("solvers.buns-ending"),
	Examples: []face.Example{
		face.NewExample(words.New("solvers.four-solutions"), "ooxox/xxooo/ooxxo/xxoxx/ooxoo", 0),
		face.NewExample(words.New("solvers.buns-one"), "xoo/ooo/xxx", 0),
		face.NewExample(words.New("solvers.buns-none"), "oxxxx/xxoxx/xoxox/xxoxx/xxxxx", 0),
	},
	Prompt: words.New("solvers.buns-prompt"),
	Change: func(b puzzle.Board, c puzzle.Cell, _ bool) puzzle.Board {
		b.Grid = b.Grid.Clone()
		b.Grid.Set(c, b.Grid.At(c)^buns.Bun^buns.Donut)
		return b
	},
	Work: work,
}

// work draws the chase, what it leaves, the best solution, and each quiet pattern.
func work(p puzzle.Puzzle, on []string) face.Working {
	board, best := p.Board().Grid, p.Solve(context.Background(), nil)
	marked := func(board, presses puzzle.Grid) face.Scene {
		return draw(face.State{Board: puzzle.Board{Grid: board}, Presses: presses, On: on})
	}
	chase, solvable := buns.Chase(board), !best.Grid.IsZero()
	left := buns.Rules{}.After(board, chase)
	drawings := []face.Drawing{
		{Scene: marked(board, chase), Caption: words.New("solvers.buns-chase", "presses", chase.Count(buns.Pressed))},
		{Scene: marked(left, puzzle.Grid{}), Caption: words.New("solvers.buns-left", "left", left.Count(buns.Donut), "solvable", solvable)},
	}
	if solvable {
		inTopRow := func(c puzzle.Cell) bool { return c.Row == 0 && best.Grid.At(c) == buns.Pressed }
		drawings = append(drawings, face.Drawing{
			Scene:   marked(board, best.Grid).Marking(face.Ring, inTopRow),
			Caption: words.New("solvers.buns-best", "top", bytes.Count(best.Grid.Row(0), []byte{buns.Pressed}), "presses", best.Value),
		})
	}
	all, _ := buns.SolutionsOf(p) // it fails only for another game
	for i := 1; !all.Pattern(i).IsZero(); i++ {
		caption := words.Join(words.New("solvers.buns-pattern", "number", i), effectOf(all.Pattern(i), board, best.Grid))
		drawings = append(drawings, face.Drawing{Scene: marked(board, all.Pattern(i)), Caption: caption})
	}
	verdict := words.New("solvers.buns-verdict", "solutions", all.Count.Int64(), "presses", best.Value)
	return face.Working{Scene: marked(board, puzzle.Grid{}), Verdict: verdict, Drawings: drawings}
}

// effectOf says what solution a quiet pattern makes of the best one. If there is
// none, it says whether the pattern proves that.
func effectOf(pattern, board, best puzzle.Grid) words.Message {
	var covered, presses int
	for c, mark := range pattern.All() {
		if mark == buns.Pressed && board.At(c) == buns.Donut {
			covered++
		}
		if mark != best.At(c) {
			presses++
		}
	}
	switch {
	case covered%2 == 1:
		return words.New("solvers.buns-odd", "covered", covered)
	case best.IsZero():
		return words.New("solvers.buns-even", "covered", covered)
	}
	return words.New("solvers.buns-other", "presses", presses)
}
