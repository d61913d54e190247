package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/play"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/results"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/scope"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/screen/builder"
	"crosswise/app/internal/screen/calendar"
	"crosswise/app/internal/screen/check"
	"crosswise/app/internal/screen/classroom"
	"crosswise/app/internal/screen/drafts"
	"crosswise/app/internal/screen/editor"
	"crosswise/app/internal/screen/home"
	"crosswise/app/internal/screen/lightsout"
	"crosswise/app/internal/screen/open"
	"crosswise/app/internal/screen/packs"
	"crosswise/app/internal/screen/playing"
	"crosswise/app/internal/screen/ranking"
	"crosswise/app/internal/screen/solvers"
	"crosswise/app/internal/screen/statistics"
	"crosswise/app/internal/widget/deadend"
	"crosswise/app/internal/widget/ui"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// A host is the shell as one screen or one dialog sees it. It is their ui.Host.
type host struct {
	*shell
	*scope.Scope
}

func (h host) After(f func()) { dom.AfterRedraw(h.ctx, h.Guard(f)) }

func (h host) Jobs() job.Runner { return h.Runner(h.workers) }

// open makes the screen of a route, and hands it the services that it needs.
func (h host) open(r route.Route) ui.Screen {
	if h.mustWait(r) {
		return waiting{h, r}
	}
	switch r := r.(type) {
	case route.Page:
		return h.openPage(r)

	case route.Resume:
		return playing.Resume(h.playServices(), faces.Named(r.Kind.Name))
	case route.Daily:
		return playing.Daily(h.playServices(), faces.Named(r.Kind.Name), r.Date)
	case route.Embed:
		return playing.Embed(h.playServices(), r.Link)
	case route.Learn:
		return h.learn(r.Kind)

	case route.Journey:
		return packs.Levels(h.packs(), h.shelf.OpenJourney(r.Kind, time.Now()))
	case route.Class:
		return classroom.New(h, h.store, h.shelf, r.ID)
	case route.Build:
		screen, err := builder.New(h, h.store, r.ID)
		if err != nil {
			return deadend.Screen{Problem: say.Text("shell.bad-pack"), Cause: say.Error(err)}
		}
		return screen

	case route.Calendar:
		return calendar.New(h, h.store, r.When)
	case route.Day:
		return calendar.Day(h, h.store, r.Date)
	case route.Edit:
		return editor.New(h, h.store, r.ID)
	case route.Copy:
		return withPuzzle(r.Link, func(link solver.Link) ui.Screen { return editor.Copy(h, h.store, link.Puzzle) })

	case route.LightsOut:
		return h.lightsOut(r)
	case route.Results:
		return withPuzzle(r.Link, func(link solver.Link) ui.Screen { return ranking.New(h, h.store, link) })
	case route.Check:
		given, err := solver.ParseSubmission(r.Link, solver.PageSide)
		if err != nil {
			return deadend.BrokenLink(err)
		}
		return check.New(h, h.answers, given)
	}
	if solver.IsResultLink(r.Fragment()) {
		return ranking.Receive(h, h.store, r.Fragment())
	}
	if solver.IsHandInLink(r.Fragment()) {
		return classroom.Receive(h, h.store, h.shelf, r.Fragment())
	}
	if solver.IsPackLink(r.Fragment()) {
		return h.openPack(r.Fragment())
	}
	services := h.playServices()
	services.Linked = !h.address.walked
	return withPuzzle(r.Fragment(), func(link solver.Link) ui.Screen { return playing.New(services, link) })
}

func (h host) openPage(p route.Page) ui.Screen {
	switch p {
	case route.Create:
		return drafts.New(h, h.store)
	case route.Statistics:
		return statistics.New(h, h.store)
	case route.Open:
		return open.New(h, prefs.Of(h.store), &h.pasted, h.solvePicture)
	case route.Solvers:
		return solvers.New(faces.All(), prefs.Of(h.store))
	case route.Packs:
		return packs.Shelf(h.packs())
	}
	return home.New(h, h.store, h.shelf)
}

// learn opens the next level of a journey, or with none left, its ending.
func (h host) learn(kind *puzzle.Kind) ui.Screen {
	journey := h.shelf.OpenJourney(kind, time.Now())
	next, left := journey.Next()
	if !left {
		h.Rename(route.Journey{Kind: kind})
		return packs.Levels(h.packs(), journey)
	}
	next.Reopen(time.Now())
	return playing.New(h.playServices(), next.Link)
}

func (h host) openPack(link string) ui.Screen {
	pack, err := h.shelf.Open(link, time.Now())
	if err != nil {
		return deadend.BrokenLink(err)
	}
	h.Rename(route.Shared{Link: pack.Fragment})
	return packs.Levels(h.packs(), pack)
}

func (h host) packs() packs.Services {
	return packs.Services{Host: h, Store: h.store, Shelf: h.shelf}
}

func (h host) lightsOut(r route.LightsOut) ui.Screen {
	screen := func(link solver.Link) ui.Screen { return lightsout.New(h, &h.stuck, &h.pasted, r, link) }
	if r.Board == "" {
		return screen(solver.Link{})
	}
	return withPuzzle(r.Board, screen)
}

// solvePicture hands a picture that another screen was given to the one that reads it.
func (h host) solvePicture(file app.Value) {
	h.stuck.Hand(file)
	h.Visit(route.LightsOut{})
}

// withPuzzle returns the screen of a link's puzzle, or says why there is none.
func withPuzzle(text string, screen func(solver.Link) ui.Screen) ui.Screen {
	link, err := solver.ParseLink(text, solver.PageSide)
	if err != nil {
		return deadend.BrokenLink(err)
	}
	return screen(link)
}

func (h host) playServices() playing.Services {
	settings := prefs.Of(h.store)
	return playing.Services{
		Host: h, Prefs: settings, Shelf: h.shelf, Record: h.store, Speaker: h.speaker,
		Rivals: func(id string) []results.Row { return results.Others(h.store, id) },
		Env: play.Env{
			Games: h.store, Trails: settings, Primers: settings, Jobs: h.Jobs(), InPack: h.shelf.Holds,
			Now: time.Now, Today: func() string { return daily.Date(dom.Today()) },
		},
	}
}
