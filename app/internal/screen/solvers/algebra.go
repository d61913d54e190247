package solvers

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

// A walk is a reader's way through the steps of a face's [face.Algebra].
type walk struct {
	face  *face.Face
	prefs prefs.Prefs
	board puzzle.Board
	steps []face.Step
	at    int
}

// set keeps the reader at their step, to see what the change does to it.
func (w *walk) set(b puzzle.Board) {
	if p, err := w.face.Kind.New(b); err == nil {
		w.board, w.steps = b, w.face.Method.Algebra.Steps(p, w.prefs.On())
		w.move(0)
	}
}

func (w *walk) move(by int) { w.at = max(0, min(w.at+by, len(w.steps)-1)) }

func (w *walk) view() app.UI {
	a, step := w.face.Method.Algebra, w.steps[w.at]
	back := ui.Action{Name: say.Text("solvers.step-back"), Run: func() { w.move(-1) }, Off: w.at == 0}
	next := ui.Action{Name: say.Text("solvers.step-on"), Run: func() { w.move(+1) }, Off: w.at == len(w.steps)-1}
	return ui.Group("algebra", say.Message(a.Heading),
		app.H3().Text(say.Message(a.Heading)),
		ui.Text("", say.Message(a.Idea)),
		ui.Div("demo",
			ui.Div("demo-board",
				ui.Group("choices", say.Text("solvers.sizes"), ui.Each(a.Examples, w.example)...),
				w.cells(step.Scene),
				ui.Text("soft small", say.Message(w.face.Method.Prompt)),
			),
			ui.Div("worked",
				app.Ol().Class("equations").Aria("label", say.Text("solvers.equations")).Body(ui.Each(step.Equations, equation)...),
				ui.Div("stepper", back.Button(), ui.Text("soft small", say.Text("solvers.step", "number", w.at+1, "count", len(w.steps))), next.Button()),
				ui.Text("", say.Message(step.Caption)).Role("status"),
			),
		),
	)
}

func (w *walk) example(_ int, e face.Example) app.UI {
	return ui.Toggle(say.Message(e.Name), e.Board.Grid.Size == w.board.Grid.Size, func() {
		w.at = 0
		w.set(e.Board)
	})
}

// cells draws the board as buttons, each with the letter of its unknown.
func (w *walk) cells(scene face.Scene) app.UI {
	rows := make([][]app.UI, scene.Size.Rows)
	for c := range w.board.Grid.All() {
		look, letter := scene.Look(c), face.Letter(w.board.Grid.Index(c))
		button := ui.Glyph(say.Details(letter, look.Label), look.Sprites, func() { w.set(w.face.Method.Change(w.board, c, false)) })
		rows[c.Row] = append(rows[c.Row], ui.Div("", ui.Repeatable(button), app.Span().Aria("hidden", true).Text(letter)))
	}
	return ui.Div("lettered", ui.Each(rows, func(_ int, row []app.UI) app.UI { return ui.Div("", row...) })...)
}

// equation gives each unknown a column. One that has just cancelled stays there
// for a step, struck out.
func equation(_ int, e face.Equation) app.UI {
	var columns []app.UI
	empty := true
	for i, term := range e.Terms {
		column := app.Span().DataSet("changed", term.Changed)
		switch {
		case term.Present:
			column = column.Body(ui.When(!empty, app.Span().Class("plus").Text("+")), app.Text(face.Letter(i)))
			empty = false
		case term.Changed:
			column = column.Class("cancelled").Aria("hidden", true).Text(face.Letter(i))
		}
		columns = append(columns, column)
	}
	if empty {
		columns[0] = app.Span().Text("0")
	}
	sum := app.Span().Class("sum").DataSet("changed", e.NewSum).Text("= " + strconv.Itoa(e.Sum))
	return app.Li().DataSet("chosen", e.Chosen).Body(append(columns, sum)...)
}
