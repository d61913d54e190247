// Package open is the screen that reads a pasted puzzle.
package open

import (
	"cmp"
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/pastebox"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/buns"
)

type screen struct {
	host  ui.Host
	prefs prefs.Prefs
	box   *pastebox.Box
}

// New returns the screen. The box outlives it, so that the text is still there
// after Play and Back.
func New(host ui.Host, settings prefs.Prefs, box *pastebox.Box) ui.Screen {
	box.Show(host)
	return &screen{host, settings, box}
}

func (*screen) Head() ui.Head { return ui.Head{Title: "Open a puzzle"} }

func (s *screen) TakeFile(file app.Value) { s.box.TakeFile(s.host, file) }

func (s *screen) View() ui.Layout {
	return ui.Column("narrow opener",
		ui.Text("soft small", "Paste a board, a pack, a link or a Flip game ID."),
		s.box.Field(s.host, "Puzzle", "3 3\noox\nooo\noxx"),
		s.box.Report(s.host, s.prefs.On()),
		s.found(),
	)
}

func (s *screen) found() app.UI {
	switch {
	case s.box.Place != nil:
		name := "Go there"
		if _, isDaily := s.box.Place.(route.Daily); isDaily {
			name = "Play"
		}
		return ui.Div("row", ui.Link(name, s.box.Place).Class("button primary"))
	case len(s.box.Entries) == 0:
		return ui.Nothing()
	case s.box.One() != nil:
		return s.puzzle(s.box.Entries[0].Link)
	}
	return s.list(s.box.Pack)
}

func (s *screen) puzzle(l solver.Link) app.UI {
	id := game.ID(l.Puzzle)
	return ui.Div("found",
		pastebox.Picture(l.Puzzle, s.prefs.On()),
		ui.Div("stack",
			ui.Link("Play", route.Play(l)).Class("button primary"),
			ui.When(l.Puzzle.Kind() == buns.Kind(), ui.Link("Show the presses", route.LightsOut{Board: id, Solved: true}).Class("button")),
			ui.Button("Edit", func() { s.host.Visit(route.Copy{Link: id}) }),
			ui.Link("Check an answer", route.Check{Link: id}).Class("button"),
		),
	).DataSet("kind", l.Puzzle.Kind().Name)
}

func (s *screen) list(pack solver.Pack) app.UI {
	name := "Open them as a pack"
	if s.box.Packed {
		name = "Open the pack"
	}
	fragment, err := pack.Fragment()
	var link app.UI = ui.Link(name, route.Shared{Link: fragment}).Class("button primary")
	if err != nil {
		link = ui.Text("soft small", say.Error(err))
	}
	return ui.Div("stack", ui.Div("row", link), ui.Shelf(len(pack.Entries), func(i int) app.UI {
		e := pack.Entries[i]
		return pastebox.Card(e, ui.Link(cmp.Or(e.Name, fmt.Sprint("Puzzle ", i+1)), route.Play(e.Link)), s.prefs.On())
	}))
}
