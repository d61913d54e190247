package check

import (
	"strings"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A marking is an answer as it is handed back.
type marking struct {
	outcome solver.Outcome // "" for no answer
	// loss says why an answer that keeps the rules is not the best.
	verdict, loss words.Message
	// cells are those that verdict or loss speak of. They are marked in theirs.
	cells  []puzzle.Cell
	theirs face.Scene
	better *face.Scene
}

// mark judges a text by what a search has found, which may still be running.
func mark(p puzzle.Puzzle, text string, best puzzle.Result) marking {
	f := faces.Of(p)
	m := marking{theirs: f.Blank(p.Board())}
	if strings.TrimSpace(text) == "" {
		return m
	}
	answer, err := solver.ReadAnswer(strings.NewReader(text), p)
	if err != nil {
		m.outcome, m.verdict = solver.Wrong, words.Of(err)
		return m
	}
	j := solver.Judge(p, answer, best)
	m.outcome, m.cells, m.verdict = j.Outcome, j.Cells, words.New("check.verdict", "outcome", j.Outcome, "reason", j.Message)

	// Both boards are drawn one way. An answer that is only worse would look
	// right when played out, and a fault would not show until then.
	show, beaten := f.Solution, j.Outcome == solver.Wrong && !best.Grid.IsZero()
	if drawable(p, answer.Grid) {
		if onlyWorse := beaten && p.Check(answer.Grid).Fault == nil; onlyWorse {
			m.loss, m.cells = compare(p, answer.Grid, best.Grid)
		} else {
			show = f.Played
		}
		m.theirs = show(p, answer.Grid)
	}
	if beaten {
		m.better = new(show(p, best.Grid))
	}
	m.theirs = m.theirs.Marking(face.Flag, face.Among(m.cells))
	return m
}

// compare says where an answer falls short of a better one.
func compare(p puzzle.Puzzle, answer, better puzzle.Grid) (words.Message, []puzzle.Cell) {
	if comparer, ok := p.(puzzle.Comparer); ok {
		return comparer.Compare(answer, better)
	}
	return words.New("check.differences"), game.Differences(answer, better)
}

// drawable reports whether a grid has the board's size and the game's marks.
func drawable(p puzzle.Puzzle, g puzzle.Grid) bool {
	return g.Size == p.Board().Grid.Size && g.Validate(puzzle.VariantOf(p).Marks) == nil
}
