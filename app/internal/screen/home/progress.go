package home

import (
	"cmp"
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
)

func (s *screen) inProgressView() app.UI {
	const few = 6
	games := s.inProgress // the list draws later, when a Sync may have made another
	if len(games) == 0 {
		return ui.Nothing()
	}
	shown := len(games)
	if !s.showAll {
		shown = min(shown, few)
	}
	return app.Section().Body(
		app.H2().Text("In progress"),
		ui.Shelf(shown, func(i int) app.UI { return s.gameView(games[i]) }),
		ui.When(shown < len(games), ui.Div("row",
			ui.Once(ui.Button("Show all", func() { s.showAll = true })),
			ui.Text("soft small", fmt.Sprintf("%d more", len(games)-shown)),
		)),
	)
}

func (s *screen) gameView(g game.Summary) app.UI {
	f := faces.Named(g.Kind)
	name, details := cmp.Or(g.Title, f.Title()), say.Facts(say.Size(g.Size), string(g.Level))
	if g.Date != "" {
		name, details = "Daily "+f.Title(), say.Day(g.Date, s.today)
	} else if place, ok := s.shelf.Place(g.ID); ok {
		name, details = cmp.Or(place.Name, name), say.Facts(place.Pack.Title, say.Level(place.Number))
	}
	return ui.Card(s.thumbnail(f, g.ID), ui.Link(name, route.Shared{Link: g.Fragment}).Dir("auto").Aria("label", "Continue "+name), details,
		ui.Once(ui.Glyph("Delete "+name, "trash", func() { s.delete(g.ID, name) })),
		ui.Remove("Put away "+name, func() { s.putAway(g.ID, name) }),
	).DataSet("kind", g.Kind)
}

func (s *screen) thumbnail(f *face.Face, id string) string {
	if _, drawn := s.thumbnails[id]; !drawn {
		s.thumbnails[id] = "<span></span>" // for a record that turns out to be damaged
		if g, _ := s.store.Game(id); g != nil {
			s.thumbnails[id] = f.Thumbnail(f.Draw(face.State{Board: g.Puzzle().Board(), Position: g.Position()}))
		}
	}
	return s.thumbnails[id]
}

// putAway takes a game off the list. Its save stays, and its link still opens it.
func (s *screen) putAway(id, name string) {
	changed := s.shelve(id, true)
	if changed {
		s.bin.Put(s.host, "Put away "+name+". Its moves are kept.", func() { s.shelve(id, false) })
	}
}

func (s *screen) shelve(id string, away bool) (changed bool) {
	g, _ := s.store.Game(id)
	if g == nil || g.Shelved == away {
		return false
	}
	g.Shelved = away
	s.store.PutGame(g)
	s.Sync()
	return true
}

// delete removes the attempt that is in progress, and nothing that was won.
func (s *screen) delete(id, name string) {
	g, _ := s.store.Summary(id)
	if !g.InProgress {
		return
	}
	news := fmt.Sprintf("Deleted your moves in %s.", name)
	if len(g.Wins) > 0 {
		news = fmt.Sprintf("Deleted your moves in %s. Your win is kept.", name)
	}
	undo := s.store.DeleteSteps(id)
	s.Sync()
	s.bin.Put(s.host, news, func() {
		undo()
		s.Sync()
	})
}
