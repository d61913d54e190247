package check

import (
	"strings"

	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// A marking is an answer as it is handed back.
type marking struct {
	verdict string
	// wrong and open say that it is, and that solving may yet decide.
	wrong, open bool
	// loss says why a valid answer is not the best.
	loss string
	// cells are those that verdict or loss speak of. They are marked in theirs.
	cells  []puzzle.Cell
	theirs face.Scene
	better *face.Scene
}

func unreadable(f *face.Face, p puzzle.Puzzle, err error) marking {
	return marking{verdict: say.InputProblem(err), wrong: true, theirs: f.Blank(p.Board())}
}

// mark judges a text by what a search has found, which may still be running.
func mark(f *face.Face, p puzzle.Puzzle, text string, best puzzle.Result) marking {
	m := marking{theirs: f.Blank(p.Board())}
	if strings.TrimSpace(text) == "" {
		return m
	}
	answer, err := solver.ReadAnswer(strings.NewReader(text), p)
	if err != nil {
		return unreadable(f, p, err)
	}
	j := solver.Judge(p, answer, best)
	m.wrong, m.open, m.cells = j.Outcome == solver.Wrong, j.Outcome == solver.Unproven, j.Cells
	m.verdict = map[solver.Outcome]string{solver.Right: "Right. ", solver.Wrong: "Wrong. "}[j.Outcome] + j.Message.String()

	if drawable(p, answer.Grid) {
		m.theirs = f.Played(p, answer.Grid)
	}
	if m.wrong && !best.Grid.IsZero() {
		m.better = new(f.Solution(p, best.Grid))
		if comparer, ok := p.(puzzle.Comparer); ok && p.Check(answer.Grid).Fault == nil {
			loss, cells := comparer.Compare(answer.Grid, best.Grid)
			m.loss, m.cells = say.Message(loss), cells
		}
	}
	m.theirs = m.theirs.Marking(face.Flag, face.Among(m.cells))
	return m
}

// drawable reports whether a grid has the board's size and the game's marks.
func drawable(p puzzle.Puzzle, g puzzle.Grid) bool {
	variant, err := p.Kind().Variant(p.Board().Rules)
	return err == nil && g.Size == p.Board().Grid.Size && g.Validate(variant.Marks) == nil
}
