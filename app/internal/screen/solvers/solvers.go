// Package solvers is the screen "How the solvers work". It gives each puzzle's
// [face.Method] a board to change, and shows what the method draws of it.
package solvers

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	"crosswise/app/internal/widget/board"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

type screen struct{ sections []*section }

// New returns the screen, with a section for each face that has a method.
func New(faces []*face.Face, settings prefs.Prefs) ui.Screen {
	var s screen
	for _, f := range faces {
		if len(f.Method.Examples) > 0 {
			s.sections = append(s.sections, newSection(f, settings))
		}
	}
	return s
}

func (screen) Head() ui.Head { return ui.Head{Title: "How the solvers work"} }

func (s screen) View() ui.Layout {
	lead := ui.Text("lead", "Each game began as a contest problem, and none is solved by trying everything. Change a board, and watch its solver follow.")
	sections := ui.Each(s.sections, func(_ int, one *section) app.UI { return one.view() })
	return ui.Column("solvers", append([]app.UI{lead}, sections...)...)
}

// A section is one method, with the board that it is working on.
type section struct {
	face    *face.Face
	prefs   prefs.Prefs
	puzzle  puzzle.Puzzle
	working face.Working
	refusal string // why the last change was not made
}

func newSection(f *face.Face, settings prefs.Prefs) *section {
	s := &section{face: f, prefs: settings}
	s.set(f.Method.Examples[0].Board)
	return s
}

// set works on another board, unless that is no puzzle.
func (s *section) set(b puzzle.Board) {
	p, err := s.face.Kind.New(b)
	if err != nil {
		s.refusal = fmt.Sprintf("That cannot be: %v.", err)
		return
	}
	s.puzzle, s.working, s.refusal = p, s.face.Method.Work(p), ""
}

func (s *section) change(c puzzle.Cell, back bool) {
	s.set(s.face.Method.Change(s.puzzle.Board(), c, back))
}

func (s *section) recount(by int) {
	b := s.puzzle.Board()
	b.Count += by
	s.set(b)
}

func (s *section) say(text string) string { return text }

func (s *section) view() app.UI {
	m, title := s.face.Method, s.face.Title()
	return app.Section().DataSet("kind", s.face.Kind.Name).Aria("label", title).Body(
		app.H2().Text(title),
		ui.Text("", s.say(m.Idea)),
		ui.Div("demo",
			ui.Div("demo-board",
				ui.Group("choices", title+" examples", ui.Each(m.Examples, s.example)...),
				ui.Div("demo-stage", &board.Board{
					ID: "method-" + s.face.Kind.Name, Label: title,
					Size: s.working.Scene.Size, Look: s.working.Scene.Look, Touch: s.change,
				}),
				ui.When(s.face.Kind.Counted, s.counter()),
				ui.Text("soft small", s.say(m.Prompt)),
				app.Div().Role("status").Body(ui.Text("verdict", s.say(s.working.Verdict)), ui.Text("problem", s.refusal)),
			),
			ui.Div("drawings", ui.Each(s.working.Drawings, s.drawing)...),
		),
		ui.Text("", s.say(m.Ending)),
		ui.Link("Play this "+title+" board", route.Play(solver.Link{Puzzle: s.puzzle})).Class("button"),
	)
}

func (s *section) example(_ int, e face.Example) app.UI {
	b := s.puzzle.Board()
	shown := b.Grid.Equal(e.Board.Grid) && b.Count == e.Board.Count && b.Rules == e.Board.Rules
	return ui.Toggle(e.Name, shown, func() { s.set(e.Board) })
}

func (s *section) counter() app.UI {
	return ui.Group("counter", "Pieces to place",
		ui.Button("−", func() { s.recount(-1) }).Aria("label", "One piece fewer"),
		ui.Text("", puzzle.Quantity(s.puzzle.Board().Count, "piece")),
		ui.Button("+", func() { s.recount(+1) }).Aria("label", "One piece more"),
	)
}

func (s *section) drawing(_ int, d face.Drawing) app.UI {
	steps := ui.Each(d.Steps, func(_ int, step string) app.UI { return app.Li().Text(s.say(step)) })
	return app.Figure().DataSet("small", d.Small).Body(
		ui.When(d.Picture != "", app.Raw(d.Picture)),
		app.FigCaption().Body(ui.Text("", s.say(d.Caption)), ui.When(len(steps) > 0, app.Ol().Body(steps...))),
	)
}
