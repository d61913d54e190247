// Package solvers is the screen "How the solvers work". It states each puzzle's
// contest problem, gives its [face.Method] a board to change, and shows what
// the method draws of it.
package solvers

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/board"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

type screen []*section

// New returns the screen, with a section for each face.
func New(faces []*face.Face, settings prefs.Prefs) ui.Screen {
	var s screen
	for _, f := range faces {
		one := &section{face: f, prefs: settings, sample: sampleOf(f)}
		if algebra := f.Method.Algebra; algebra != nil {
			one.walk = &walk{face: f, prefs: settings}
			one.walk.set(algebra.Examples[0].Board)
		}
		one.set(f.Method.Examples[0].Board)
		s = append(s, one)
	}
	return &s
}

func (screen) Head() ui.Head { return ui.Head{Title: say.Text("solvers.title")} }

// Sync draws the boards again, since a switch may have changed their look.
func (s screen) Sync() {
	for _, one := range s {
		one.set(one.puzzle.Board())
		if one.walk != nil {
			one.walk.set(one.walk.board)
		}
	}
}

func (s screen) View() ui.Layout {
	sections := ui.Each(s, func(_ int, one *section) app.UI { return one.view() })
	return ui.Column("solvers", append([]app.UI{ui.Text("lead", say.Text("solvers.lead"))}, sections...)...)
}

// A section is one method, with the board that it is working on.
type section struct {
	face    *face.Face
	prefs   prefs.Prefs
	sample  sample
	walk    *walk // nil if the method has no algebra
	puzzle  puzzle.Puzzle
	working face.Working
	refusal error // why the last change was not made
}

// set works on another board, unless that is no puzzle.
func (s *section) set(b puzzle.Board) {
	p, err := s.face.Kind.New(b)
	s.refusal = err
	if err == nil {
		s.puzzle, s.working = p, s.face.Method.Work(p, s.prefs.On())
	}
}

func (s *section) change(c puzzle.Cell, back bool) {
	s.set(s.face.Method.Change(s.puzzle.Board(), c, back))
}

func (s *section) recount(by int) {
	b := s.puzzle.Board()
	b.Count += by
	s.set(b)
}

func (s *section) view() app.UI {
	m, title := s.face.Method, s.face.Title()
	algebra, heading := ui.Nothing(), say.Text("solvers.method")
	if s.walk != nil {
		algebra, heading = s.walk.view(), say.Message(m.Algebra.Next)
	}
	return app.Section().DataSet("kind", s.face.Kind.Name).Aria("label", title).Body(
		app.H2().Text(title),
		problem(m.Problem, s.sample),
		algebra,
		app.H3().Text(heading),
		ui.Text("", say.Message(m.Idea)),
		ui.Div("demo",
			ui.Div("demo-board",
				ui.Group("choices", say.Text("solvers.examples", "game", title), ui.Each(m.Examples, s.example)...),
				ui.Div("demo-stage", &board.Board{
					ID: "method-" + s.face.Kind.Name, Label: title,
					Size: s.working.Scene.Size, Look: s.working.Scene.Look, Touch: s.change,
				}),
				ui.When(s.face.Kind.Counted, s.counter()),
				ui.Text("soft small", say.Message(m.Prompt)),
				app.Div().Role("status").Body(ui.Text("verdict", say.Message(s.working.Verdict)), ui.Text("problem", say.Error(s.refusal))),
			),
			ui.Div("drawings", ui.Each(s.working.Drawings, s.drawing)...),
		),
		ui.Text("", say.Message(m.Ending)),
		ui.Link(say.Text("solvers.play", "game", title), route.Play(solver.Link{Puzzle: s.puzzle})).Class("button"),
	)
}

func (s *section) example(_ int, e face.Example) app.UI {
	return ui.Toggle(say.Message(e.Name), s.puzzle.Board().Equal(e.Board), func() { s.set(e.Board) })
}

func (s *section) counter() app.UI {
	return ui.Group("counter", say.Text("solvers.counter"),
		ui.Button("−", func() { s.recount(-1) }).Aria("label", say.Text("solvers.fewer")),
		ui.Text("", say.Text("solvers.pieces", "n", s.puzzle.Board().Count)),
		ui.Button("+", func() { s.recount(+1) }).Aria("label", say.Text("solvers.more")),
	)
}

func (s *section) drawing(_ int, d face.Drawing) app.UI {
	steps := ui.Each(d.Steps, func(_ int, step words.Message) app.UI { return app.Li().Text(say.Message(step)) })
	picture, small := d.Diagram, d.Scene.Look != nil
	if small {
		picture = s.face.Picture(d.Scene, face.Describe(d.Scene))
	}
	return app.Figure().DataSet("small", small).Body(
		ui.When(picture != "", app.Raw(picture)),
		app.FigCaption().Body(ui.Text("", say.Message(d.Caption)), ui.When(len(steps) > 0, app.Ol().Body(steps...))),
	)
}
