package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
	"crosswise/solver"
)

// solvers is the screen that explains each solver to a student.
type solvers struct{}

func (solvers) heading() (string, *face.Face) { return "How the solvers work", nil }

func (solvers) view() app.UI {
	return app.Main().Class("page prose").Body(append([]app.UI{
		title("How the solvers work"),
		text("lead", "Each game began as a contest problem, and none is solved by trying everything."),
	}, each(face.All(), func(_ int, f *face.Face) app.UI {
		m := f.Method
		return app.Section().DataSet("kind", f.Kind.Name).Body(
			app.H2().Text(f.Title),
			text("", m.Idea),
			app.Ol().Class("stages").Body(each(m.Stages, func(_ int, s face.Stage) app.UI {
				scene := f.Draw(s.Board, s.Position).Marking(face.Ring, face.Among(s.Ringed))
				return app.Li().Body(app.Raw(f.Picture(s.Position.Size, scene, "")), text("", s.Text))
			})...),
			text("", m.Ending),
			link("Play this "+f.Title+" board", solver.Link{Puzzle: f.Puzzle(m.Stages[0].Board)}.Fragment()).Class("button"),
		)
	})...)...)
}
