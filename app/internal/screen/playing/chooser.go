package playing

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// chooser is the dialog behind New.
type chooser struct {
	face *face.Face
	host ui.Host // its own
	// chosen gets the puzzle, and what was asked for.
	chosen func(solver.Link, prefs.Order)

	order   prefs.Order
	custom  bool
	variant *variants // nil for a game that has none
	job     job.Slot
	problem error
}

func (s *screen) openChooser() {
	last := s.Prefs.Order(s.face)
	c := &chooser{
		variant: newVariants(s.face, last.Get(), s.Prefs.On()),
		face:    s.face,
		order:   last.Get(), custom: !slices.Contains(s.face.Kind.Presets, last.Get().Size()),
		chosen: func(link solver.Link, order prefs.Order) {
			last.Set(order)
			s.Host.Close()
			s.replace(link)
		},
	}
	c.host = s.Host.Open(c)
}

func (c *chooser) Title() string { return "New " + c.face.Title() + " puzzle" }

func (c *chooser) View() app.UI {
	o, kind := &c.order, c.face.Kind
	levels := ui.Each(puzzle.AllLevels(), func(_ int, level puzzle.Level) app.UI {
		return c.option(say.Capital(string(level)), !o.Open && o.Level == level, func() { o.Open, o.Level = false, level })
	})
	if kind.Counted {
		levels = append(levels, c.option("Open board", o.Open, func() { o.Open = true }))
	}
	sizes := ui.Each(kind.Presets, func(_ int, size puzzle.Size) app.UI {
		return c.option(say.Size(size), !c.custom && o.Size() == size, func() { c.custom, o.Rows, o.Cols = false, size.Rows, size.Cols })
	})
	sizes = append(sizes, c.option("Custom", c.custom, func() { c.custom = true }))

	start := ui.Action{Name: "Start", Run: c.start, Off: c.job.Running()}
	if start.Off {
		start.Name = "Making it…"
	}
	fields := ui.Div("fields",
		ui.When(c.custom, c.field("Rows", &o.Rows)),
		ui.When(c.custom, c.field("Columns", &o.Cols)),
		ui.When(o.Open, c.field(c.face.Title(), &o.Count)),
	)
	controls := ui.Div("stack",
		c.variants(),
		app.H3().Text("Level"), ui.Group("choices snug", "Level", levels...),
		app.H3().Text("Size"), ui.Group("choices snug", "Size", sizes...),
		ui.When(c.custom || o.Open, ui.On(fields, "keyup", func(_ app.Context, e app.Event) {
			if e.Get("key").String() == "Enter" {
				c.start()
			}
		})),
		c.allRules(),
		ui.Text("soft small", "Your present game is kept: Undo brings it back."),
	)
	return ui.Form(controls, ui.Text("problem", say.Error(c.problem)).Role("alert"), start.Button().Class("primary"))
}

// option and field change the order, and so take back what was said against it.

func (c *chooser) option(name string, on bool, choose func()) app.UI {
	return ui.Toggle(name, on, func() {
		choose()
		c.problem = nil
	})
}

func (c *chooser) field(label string, value *int) app.UI {
	return ui.NumberField(label, *value, func(n int) { *value, c.problem = n, nil })
}

func (c *chooser) start() {
	order := c.order
	if c.variant != nil {
		order.Rules = c.rules().String()
	}
	done := func(link solver.Link, err error) {
		c.problem = err
		if err == nil {
			c.chosen(link, order)
		}
	}
	c.problem = nil
	switch {
	case c.job.Running():
	case order.Open:
		done(openBoard(c.face.Kind, order))
	default:
		c.job.Generate(c.host.Jobs(), c.face.Kind, order.Spec(rand.Uint64()), done)
	}
}

func openBoard(kind *puzzle.Kind, o prefs.Order) (solver.Link, error) {
	if min(o.Rows, o.Cols) < 1 || max(o.Rows, o.Cols) > solver.PageSide {
		return solver.Link{}, fmt.Errorf("an open board has 1 to %d rows and columns", solver.PageSide)
	}
	p, err := kind.New(puzzle.Board{Grid: puzzle.NewGrid(o.Size(), kind.Symbols[0]), Count: o.Count})
	return solver.Link{Puzzle: p}, err
}
