package home

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
)

// few is how many games in progress are listed before Show all.
const few = 6

// An attempt is a game in progress.
type attempt struct {
	game.Summary
	place shelf.Place
	// picture is made in advance for the first few. The rest may be thousands,
	// so theirs are made only while they are in view.
	picture string
}

func (s *screen) listAttempts(games []game.Summary) {
	s.inProgress, s.hidden = nil, 0
	for _, g := range slices.DeleteFunc(games, func(g game.Summary) bool { return !g.InProgress }) {
		a := attempt{Summary: g}
		if len(s.inProgress) < few {
			saved, _ := s.store.Game(g.ID)
			a.picture = faces.GameThumbnail(saved)
		} else if !s.showAll {
			s.hidden++
			continue
		}
		a.place, _ = s.shelf.Place(g.ID)
		s.inProgress = append(s.inProgress, a)
	}
}

func (s *screen) inProgressView() app.UI {
	attempts := s.inProgress // the list draws later, when a Sync may have made another
	return ui.When(len(attempts) > 0, app.Section().Body(
		app.H2().Text(say.Text("home.in-progress")),
		ui.Shelf(len(attempts), func(i int) app.UI { return s.attemptView(attempts[i]) }),
		ui.When(s.hidden > 0, ui.Div("row",
			ui.Once(ui.Button(say.Text("home.show-all"), func() {
				s.showAll = true
				s.Sync()
			})),
			ui.Text("soft small", say.Text("home.more", "n", s.hidden)),
		)),
	))
}

func (s *screen) attemptView(a attempt) app.UI {
	f := faces.Named(a.Kind)
	name, details := cmp.Or(a.Title, f.Title()), say.Facts(faces.GameSize(a.Summary), say.Difficulty(a.Level))
	if a.Date != "" {
		name, details = say.Text("home.daily", "game", f.Kind.Title, "won", false), say.Day(a.Date, s.today)
	} else if a.place.Number > 0 {
		name, details = cmp.Or(a.place.Name(), name), say.Facts(a.place.Pack.Title(), say.Text("home.level-number", "level", a.place.Number))
	}
	if a.picture == "" {
		a.picture = faces.GameThumbnail(s.store.Peek(a.ID))
	}
	return ui.Card(a.picture, ui.Link(name, route.Shared{Link: a.Fragment}).Dir("auto").Aria("label", say.Text("home.continue", "name", name)), details,
		ui.Once(ui.Glyph(say.Text("home.delete", "name", name), "trash", func() { s.delete(a.ID, name) })),
		ui.Remove(say.Text("home.put-away", "name", name), func() { s.putAway(a.ID, name) }),
	).DataSet("kind", a.Kind)
}

// putAway takes a game off the list. Its save stays, and its link still opens it.
func (s *screen) putAway(id, name string) {
	changed := s.shelve(id, true)
	if changed {
		s.bin.Put(s.host, say.Text("home.was-put-away", "name", name), func() { s.shelve(id, false) })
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
	undo := s.store.DeleteSteps(id)
	s.Sync()
	s.bin.Put(s.host, say.Text("home.deleted", "name", name, "won", len(g.Wins) > 0), func() { undo(); s.Sync() })
}
