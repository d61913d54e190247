package statistics

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/disk"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

func (s *screen) data() app.UI {
	return app.Section().Class("data").Body(
		app.H2().Text("Saved data"),
		ui.Text("soft", "Games, drafts, packs and settings stay on this device. Export them to keep a copy or to move them; an import adds to what is here."),
		ui.Div("row", s.export(), ui.FilePicker("Import", s.TakeFile)),
		ui.When(s.fleeting, ui.Text("soft small", fleetingText())),
		ui.When(s.fleeting && disk.AsksToKeep(), ui.Div("row", ui.Button("Ask the browser to keep it", s.keep))),
		ui.Text("verdict", s.outcome).Role("status").DataSet("wrong", s.failed),
		ui.Unreadable(s.store.Unreadable(), s.store.DismissUnreadable),
		ui.Div("row",
			ui.Toggle("Delete games…", s.listing, func() { s.listing = !s.listing }),
			ui.Button("Delete everything", func() { s.host.Open(deleteAll{s}) }).Class("grave"),
		),
	)
}

func (s *screen) export() app.UI { return ui.Button("Export", func() { disk.Export(s.store) }) }

func fleetingText() string {
	switch browser := dom.ThisBrowser(); {
	case dom.OnHomeScreen():
	case browser == dom.MobileSafari:
		return "Safari clears this data after seven days without a visit. To keep it, export it, tap Share and then " +
			"Add to Home Screen, and import it in the app that appears there."
	case browser == dom.MacSafari:
		return "Export this data now and then. Safari clears it after seven days without a visit."
	}
	return "This browser does not promise to keep this data, so export it now and then."
}

func (s *screen) keep() { disk.Keep(s.host, func(promised bool) { s.fleeting = !promised }) }

func (s *screen) TakeFile(file app.Value) {
	s.outcome, s.failed = "Reading the file…", false
	dom.ReadFile(s.host, file, save.MaxImport, func(data []byte, err error) {
		if err != nil {
			s.end("", err)
			return
		}
		s.store.Import(data, func(report save.Report, err error) {
			if err != nil && errors.Is(err, s.store.Trouble()) {
				err = fmt.Errorf("%w, so nothing in the file is saved. It is here until you close the page", err)
			}
			s.end(report.String(), err)
		})
	})
}

// end tells how a change to all the data has ended.
func (s *screen) end(outcome string, err error) {
	s.host.Do(func() {
		s.outcome, s.failed = cmp.Or(say.Error(err), outcome), err != nil
		s.Sync()
	})
}

// games lists the saved games, for the player to delete some.
func (s *screen) games() app.UI {
	if !s.listing {
		return ui.Nothing()
	}
	all := s.store.Summaries()
	return app.Section().Body(
		app.H2().Text(puzzle.Quantity(len(all), "saved game")),
		ui.Text("soft small", "A game that is deleted takes its win out of the statistics, the streaks and the stars."),
		ui.Shelf(len(all), func(i int) app.UI { return s.card(all[i]) }),
	)
}

func (s *screen) card(summary game.Summary) app.UI {
	g, _ := s.store.Game(summary.ID)
	if g == nil {
		return app.Li().Class("card").Body(app.Span(), ui.Text("soft", "This game could not be read."))
	}
	f, result := faces.Of(g.Puzzle()), ""
	if len(summary.Wins) > 0 {
		result = "won"
	}
	name := cmp.Or(summary.Title, f.Title()+" "+say.Size(summary.Size))
	scene := f.Draw(face.State{Board: g.Puzzle().Board(), Position: g.Position()})
	return ui.Card(f.Thumbnail(scene), ui.Link(name, route.Shared{Link: summary.Fragment}),
		say.Facts(result, string(summary.Level), dom.DayOf(summary.Played).Format("2 Jan 2006")),
		ui.Remove("Delete "+name, func() {
			undo := s.store.DeleteGame(summary.ID)
			s.bin.Put(s.host, "Deleted "+name+".", func() { undo(); s.Sync() })
			s.Sync()
		}),
	)
}

// deleteAll is the dialog that asks before everything is deleted.
type deleteAll struct{ *screen }

func (deleteAll) Title() string { return "Delete everything?" }

func (d deleteAll) View() app.UI {
	return ui.Div("stack",
		ui.Text("", fmt.Sprintf("This deletes %s and %s from this device, with all statistics, streaks, packs and settings. Only an export can bring them back.",
			puzzle.Quantity(len(d.store.Summaries()), "game"), puzzle.Quantity(len(d.store.Drafts()), "draft"))),
		ui.Div("choices", ui.Button("Cancel", d.host.Close), d.export(), ui.Button("Delete everything", d.confirm).Class("grave")),
	)
}

func (d deleteAll) confirm() {
	d.host.Close()
	d.bin, d.outcome = ui.Bin{}, ""
	d.store.DeleteAll(func(err error) {
		if err != nil {
			err = fmt.Errorf("%w, so what it holds could not be deleted", err)
		}
		d.end("Everything has been deleted.", err)
	})
}
