package app

import (
	"time"

	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/play"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/screen/builder"
	"crosswise/app/internal/screen/calendar"
	"crosswise/app/internal/screen/check"
	"crosswise/app/internal/screen/drafts"
	"crosswise/app/internal/screen/editor"
	"crosswise/app/internal/screen/home"
	"crosswise/app/internal/screen/lightsout"
	"crosswise/app/internal/screen/open"
	"crosswise/app/internal/screen/packs"
	"crosswise/app/internal/screen/playing"
	"crosswise/app/internal/screen/solvers"
	"crosswise/app/internal/screen/statistics"
	"crosswise/app/internal/widget/deadend"
	"crosswise/app/internal/widget/pastebox"
	"crosswise/app/internal/widget/ui"
	"crosswise/app/job"
	"crosswise/solver"
)

// services are what outlives a screen.
type services struct {
	store *save.Store
	shelf *shelf.Shelf

	// What screens keep from one visit to the next.
	answers check.Answers
	pasted  pastebox.Box
}

func newServices(store *save.Store) *services {
	return &services{store: store, shelf: shelf.New(store), answers: check.Answers{}}
}

// wiring makes the screen of a route, from the services and that screen's host.
type wiring struct {
	*services
	host   ui.Host
	runner job.Runner
}

func (s *services) wire(host ui.Host) *wiring { return &wiring{s, host, host.Jobs()} }

func (w *wiring) open(r route.Route) ui.Screen {
	switch r := r.(type) {
	case route.Page:
		return w.page(r)

	case route.Resume:
		return playing.Resume(w.table(), faces.Named(r.Kind.Name))
	case route.Daily:
		return playing.Daily(w.table(), faces.Named(r.Kind.Name), r.Date)
	case route.Learn:
		lesson, _ := w.shelf.NextLesson(r.Kind)
		return playing.New(w.table(), lesson.Link)

	case route.Journey:
		return packs.Levels(w.packs(), w.shelf.OpenJourney(r.Kind, time.Now()))
	case route.Build:
		screen, err := builder.New(w.host, w.store, w.runner, r.ID)
		if err != nil {
			return deadend.Screen{Problem: "This pack cannot be read", Cause: say.Error(err)}
		}
		return screen

	case route.Calendar:
		return calendar.New(w.host, w.store, r.When)
	case route.Edit:
		return editor.New(w.host, w.store, w.runner, r.ID)
	case route.Copy:
		return withPuzzle(r.Link, func(link solver.Link) ui.Screen { return editor.Copy(w.host, w.store, w.runner, link.Puzzle) })

	case route.LightsOut:
		return w.lightsOut(r)
	case route.Check:
		return withPuzzle(r.Link, func(link solver.Link) ui.Screen {
			return check.New(w.host, prefs.Of(w.store), w.runner, w.answers, link.Puzzle)
		})
	}
	if solver.IsPackLink(r.Fragment()) {
		return w.openPack(r.Fragment())
	}
	return withPuzzle(r.Fragment(), func(link solver.Link) ui.Screen { return playing.New(w.table(), link) })
}

func (w *wiring) page(p route.Page) ui.Screen {
	switch p {
	case route.Create:
		return drafts.New(w.host, w.store)
	case route.Statistics:
		return statistics.New(w.host, w.store)
	case route.Open:
		return open.New(w.host, prefs.Of(w.store), &w.pasted)
	case route.Solvers:
		return solvers.New(faces.All(), prefs.Of(w.store))
	case route.Packs:
		return packs.Shelf(w.packs())
	}
	return home.New(w.host, w.store, w.shelf)
}

func (w *wiring) openPack(link string) ui.Screen {
	pack, err := w.shelf.Open(link, time.Now())
	if err != nil {
		return deadend.BrokenLink(err)
	}
	w.host.Rename(route.Shared{Link: pack.Fragment})
	return packs.Levels(w.packs(), pack)
}

func (w *wiring) packs() packs.Services {
	return packs.Services{Host: w.host, Store: w.store, Shelf: w.shelf}
}

func (w *wiring) lightsOut(r route.LightsOut) ui.Screen {
	if r.Board == "" {
		return lightsout.New(w.host, w.runner, &w.pasted, solver.Link{}, false)
	}
	return withPuzzle(r.Board, func(link solver.Link) ui.Screen { return lightsout.New(w.host, w.runner, &w.pasted, link, r.Solved) })
}

// withPuzzle returns the screen of a link's puzzle, or says why there is none.
func withPuzzle(text string, screen func(solver.Link) ui.Screen) ui.Screen {
	link, err := solver.ParseLink(text, solver.PageSide)
	if err != nil {
		return deadend.BrokenLink(err)
	}
	return screen(link)
}

func (w *wiring) table() playing.Services {
	settings := prefs.Of(w.store)
	return playing.Services{
		Host: w.host, Prefs: settings, Shelf: w.shelf, Record: w.store,
		Env: play.Env{Games: w.store, Trails: settings, Jobs: w.runner, Clock: clock{}, Packs: w.shelf},
	}
}

// clock is the device's.
type clock struct{}

func (clock) Now() time.Time { return time.Now() }
func (clock) Today() string  { return daily.Date(dom.Today()) }
