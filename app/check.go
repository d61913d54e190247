package app

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/board"
	"crosswise/app/internal/face"
	"crosswise/app/internal/game"
	"crosswise/app/internal/work"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// checker is the screen that judges someone's answer to a puzzle.
type checker struct {
	*shell
	puzzle puzzle.Puzzle
	id     string
	face   *face.Face
	best   search
	text   string

	// These follow from the text and the search.
	scene   face.Scene
	faults  []puzzle.Cell
	verdict string
	wrong   bool
}

func (s *shell) newChecker(p puzzle.Puzzle) screen {
	c := &checker{shell: s, puzzle: p, id: game.ID(p), face: face.Of(p)}
	s.search(&c.best, work.About(p, work.Solve, unaskedTimeout), func() { c.judge(c.text) })
	c.paste("")
	return c
}

func (c *checker) heading() (string, *face.Face) { return "Check an answer", c.face }

func (c *checker) leave() { c.best.job.Stop() }

func (c *checker) paste(text string) {
	c.fill("#answer", text)
	c.judge(text)
}

func (c *checker) takeFile(file app.Value) {
	c.readFile(file, c.paste, func(problem string) { c.verdict, c.wrong = problem, true })
}

func (c *checker) judge(text string) {
	b, best := c.puzzle.Board(), c.best.result
	c.text, c.scene, c.faults, c.verdict, c.wrong = text, c.face.Blank(b), nil, "", false
	if strings.TrimSpace(text) == "" {
		return
	}
	answer, err := solver.ReadAnswer(strings.NewReader(text), c.puzzle)
	if err != nil {
		c.verdict, c.wrong = inputProblem(err), true
		return
	}
	if best.Status == "" {
		c.verdict = cmp.Or(c.best.problem, "Checking…")
		return
	}

	if answer.Grid.Size == b.Grid.Size && answer.Grid.Validate(c.face.Kind.Marks) == nil {
		c.scene = c.face.Played(b, answer.Grid)
	}
	j := solver.Judge(c.puzzle, answer, best)
	c.faults, c.wrong = j.Cells, j.Outcome == solver.Wrong
	c.scene = c.scene.Marking(face.Flag, face.Among(j.Cells))
	c.verdict = map[solver.Outcome]string{solver.Right: "Right. ", solver.Wrong: "Wrong. "}[j.Outcome] + j.Message
}

func (c *checker) view() app.UI {
	size := c.puzzle.Board().Grid.Size
	return app.Main().Class("table checker").Body(
		div("intro", title("Check an answer"), text("soft details", facts(c.face.Title, sizeText(size)))),
		&board.Board{ID: c.id, Label: "The answer", Size: size, Look: c.scene.Look, Show: c.faults},
		div("panel",
			textBox("answer", "Answer", "Paste what your program printed.", c.judge),
			text("verdict", c.verdict).Role("status").DataSet("wrong", c.wrong),
			when(c.best.job.Running() && c.best.result.Status != "", progress("Solving", c.best.done)),
			div("row", filePicker("Choose a file", c.takeFile), link("Play", c.id).Class("button")),
		),
	)
}
