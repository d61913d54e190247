// Package open is the screen that reads a pasted puzzle.
package open

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/pastebox"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
)

type screen struct {
	host ui.Host
	box  *pastebox.Box
}

// New returns the screen. The box outlives it, so that the text is still there
// after Play and Back.
func New(host ui.Host, settings prefs.Prefs, box *pastebox.Box, takePicture func(file app.Value)) ui.Screen {
	box.TakePicture = takePicture
	pastebox.ListenForPictures(host, takePicture)
	box.Show(host, settings.On())
	return &screen{host, box}
}

func (*screen) Head() ui.Head { return ui.Head{Title: say.Text("paste.open-title")} }

func (s *screen) TakeFile(file app.Value) { s.box.TakeFile(file) }

func (s *screen) View() ui.Layout {
	return ui.Column("narrow opener", ui.Text("soft small", say.Text("paste.open-help")), s.box.View(say.Text("paste.open-label")), s.found())
}

func (s *screen) found() app.UI {
	switch {
	case s.box.Place != nil:
		return ui.Div("row", ui.Link(say.Text("paste.go"), s.box.Place).Class("button primary"))
	case len(s.box.Entries) == 0:
		return ui.Nothing()
	case len(s.box.Entries) == 1 && !s.box.Packed:
		return s.puzzle(s.box.Entries[0].Link)
	}
	return s.list(s.box.Pack)
}

func (s *screen) puzzle(l solver.Link) app.UI {
	id := game.ID(l.Puzzle)
	return ui.Div("found",
		s.box.Picture(l.Puzzle),
		ui.Div("stack",
			ui.Link(say.Text("paste.play"), route.Shared{Link: cmp.Or(s.box.Result, l.Fragment())}).Class("button primary"),
			ui.When(l.Puzzle.Kind().Lamps, ui.Link(say.Text("paste.show-presses"), route.LightsOut{Step: route.StepPress, Board: id}).Class("button")),
			ui.Button(say.Text("paste.edit"), func() { s.host.Visit(route.Copy{Link: id}) }),
			ui.Link(say.Text("check.title"), route.Check{Link: id}).Class("button"),
		),
	).DataSet("kind", l.Puzzle.Kind().Name)
}

func (s *screen) list(pack solver.Pack) app.UI {
	fragment, err := pack.Fragment()
	var link app.UI = ui.Link(say.Text("paste.open-pack", "packed", s.box.Packed), route.Shared{Link: fragment}).Class("button primary")
	if err != nil {
		link = ui.Text("soft small", say.Error(err))
	}
	return ui.Div("stack", ui.Div("row", link), ui.Shelf(len(pack.Entries), func(i int) app.UI {
		e := pack.Entries[i]
		details := say.Facts(faces.Of(e.Puzzle).Title(), faces.Shape(e.Puzzle))
		return ui.Card(s.box.Thumbnail(e.Puzzle), ui.Link(pastebox.Name(i, e), route.Play(e.Link)).Dir("auto"), details).DataSet("kind", e.Puzzle.Kind().Name)
	}))
}
