package statistics

import (
	"cmp"
	"errors"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/disk"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/words"
)

func (s *screen) dataView() app.UI {
	return app.Section().Class("data").Body(
		app.H2().Text(say.Text("statistics.saved-data")),
		ui.Text("soft", say.Text("statistics.about-data")),
		ui.Div("row", s.export(), ui.FilePicker(say.Text("statistics.import"), s.TakeFile)),
		ui.When(s.mayBeCleared, ui.Text("soft small", clearingWarning())),
		ui.When(s.mayBeCleared && disk.AsksToKeep(), ui.Div("row", ui.Button(say.Text("statistics.ask-to-keep"), s.keep))),
		ui.Text("verdict", say.Message(s.outcome)).Role("status").DataSet("wrong", s.failed),
		ui.Unreadable(s.store.Unreadable(), s.store.DismissUnreadable),
		ui.Div("row",
			ui.Toggle(say.Text("statistics.delete-games"), s.listing, func() { s.listing = !s.listing }),
			ui.Button(say.Text("statistics.delete-all"), func() { s.host.Open(deleteAll{s}) }).Class("grave"),
		),
	)
}

func (s *screen) export() app.UI {
	return ui.Button(say.Text("statistics.export"), func() { disk.Export(s.store) })
}

func clearingWarning() string {
	switch browser := dom.ThisBrowser(); {
	case dom.OnHomeScreen():
	case browser == dom.MobileSafari:
		return say.Text("statistics.mobile-safari-clears")
	case browser == dom.MacSafari:
		return say.Text("statistics.safari-clears")
	}
	return say.Text("statistics.browser-may-clear")
}

func (s *screen) keep() { disk.Keep(s.host, func(promised bool) { s.mayBeCleared = !promised }) }

func (s *screen) TakeFile(file app.Value) {
	s.outcome, s.failed = words.New("statistics.reading"), false
	dom.ReadFile(s.host, file, save.MaxImport, func(data []byte, err error) {
		if err != nil {
			s.end(words.Message{}, err)
			return
		}
		s.store.Import(data, func(report save.Report, err error) {
			if err != nil && errors.Is(err, s.store.Trouble()) {
				err = words.Error("statistics.import-not-saved", "reason", err)
			}
			s.end(report.Words(), err)
		})
	})
}

// end tells how an import or a deletion has ended.
func (s *screen) end(outcome words.Message, err error) {
	if err != nil {
		outcome = words.Of(err)
	}
	s.host.Do(func() {
		s.outcome, s.failed = outcome, err != nil
		s.Sync()
		s.host.After(func() { dom.Reveal(".data .verdict") }) // new figures above it push it down
	})
}

// gamesView lists the saved games, for the player to delete some.
func (s *screen) gamesView() app.UI {
	games := s.games // the list draws later, when a Sync may have made another
	return app.Section().Body(
		app.H2().Text(say.Text("statistics.saved-games", "n", len(games))),
		ui.Text("soft small", say.Text("statistics.about-deleting")),
		ui.Shelf(len(games), func(i int) app.UI { return s.card(games[i]) }),
	)
}

func (s *screen) card(g game.Summary) app.UI {
	name := cmp.Or(g.Title, say.Text("statistics.game", "game", faces.Named(g.Kind).Kind.Title, "size", faces.GameSize(g)))
	result := ""
	if len(g.Wins) > 0 {
		result = say.Text("statistics.won")
	}
	return ui.Card(faces.GameThumbnail(s.store.Peek(g.ID)), ui.Link(name, route.Shared{Link: g.Fragment}),
		say.Facts(result, say.Difficulty(g.Level), say.Date(dom.DayOf(g.Played), words.DayMonthYear)),
		ui.Remove(say.Text("statistics.delete", "name", name), func() {
			undo := s.store.DeleteGame(g.ID)
			s.bin.Put(s.host, say.Text("statistics.deleted", "name", name), func() { undo(); s.Sync() })
			s.Sync()
		}),
	)
}

// deleteAll is the dialog that asks before everything is deleted.
type deleteAll struct{ *screen }

func (deleteAll) Title() string { return say.Text("statistics.delete-all-title") }

func (d deleteAll) View() app.UI {
	return ui.Div("stack",
		ui.Text("", say.Text("statistics.delete-all-warning", "games", len(d.games), "drafts", d.drafts)),
		ui.Div("choices", ui.Button(say.Text("statistics.cancel"), d.host.Close), d.export(), ui.Button(say.Text("statistics.delete-all"), d.confirm).Class("grave")),
	)
}

func (d deleteAll) confirm() {
	d.host.Close()
	d.bin, d.outcome = ui.Bin{}, words.Message{}
	d.store.DeleteAll(func(err error) {
		if err != nil {
			err = words.Error("statistics.not-deleted", "reason", err)
		}
		d.end(words.New("statistics.all-deleted"), err)
	})
}
