package playing

import (
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/draft"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/newform"
	"crosswise/app/internal/widget/ui"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// chooser is the dialog behind New.
type chooser struct {
	screen *screen
	host   ui.Host // its own
	form   *newform.Form
	job    job.Slot
}

func (s *screen) openChooser() {
	c := &chooser{screen: s, form: newform.New(s.face, s.Prefs.Order(s.face).Get(), s.Prefs.On())}
	c.form.OpenBoards = s.face.Kind.Counted
	c.host = s.Host.Open(c)
}

func (c *chooser) Title() string { return say.Text("new.title", "game", c.form.Face.Kind.Title) }

func (c *chooser) View() app.UI {
	return ui.Form(
		ui.Div("stack", c.form.View(c.host, c.start), ui.Text("soft small", say.Text("new.kept"))),
		ui.Text("problem", say.Error(c.form.Problem)).Role("alert"),
		ui.Action{Name: say.Text("new.start", "busy", c.job.Running()), Run: c.start, Off: c.job.Running()}.Button().Class("primary"),
	)
}

func (c *chooser) start() {
	s, order := c.screen, c.form.Order()
	done := func(link solver.Link, err error) {
		c.form.Problem = err
		if err == nil {
			s.Prefs.Order(s.face).Set(order)
			s.Host.Close()
			s.replace(link)
		}
	}
	c.form.Problem = nil
	switch {
	case c.job.Running():
	case order.Open:
		done(openBoard(s.face.Kind, order))
	default:
		c.job.Generate(c.host.Jobs(), s.face.Kind, order.Spec(rand.Uint64()), done)
	}
}

func openBoard(kind *puzzle.Kind, o prefs.Order) (solver.Link, error) {
	if err := draft.CheckSize(o.Size()); err != nil {
		return solver.Link{}, err
	}
	p, err := kind.New(puzzle.Board{Grid: puzzle.NewGrid(o.Size(), kind.Symbols[0]), Count: o.Count})
	return solver.Link{Puzzle: p}, err
}
