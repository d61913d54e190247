// Package home is the first screen: today's puzzles, the three games, and the
// games in progress.
package home

import (
	"fmt"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/platform/loader"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
)

type screen struct {
	host  ui.Host
	store *save.Store
	shelf *shelf.Shelf

	showAll bool
	bin     ui.Bin

	// These follow from the store and the date, and are worked out only when those change.
	today      time.Time
	anyDaily   daily.Results
	bestStreak int
	cards      []card
	inProgress []game.Summary
	thumbnails map[string]string // by game ID, once drawn
}

// A card is what home shows of one game.
type card struct {
	*face.Face
	picture string
	dailies daily.Results
	next    shelf.Place
	won     int
}

// New returns the home screen.
func New(host ui.Host, store *save.Store, packs *shelf.Shelf) ui.Screen {
	s := &screen{host: host, store: store, shelf: packs}
	s.Sync()
	ui.OnNewDay(host, s.Sync)
	return s
}

func (s *screen) Sync() {
	games := s.store.Summaries()
	s.cards, s.inProgress, s.thumbnails = nil, nil, map[string]string{}
	var dailies []daily.Results
	for _, f := range faces.All() {
		c, journey := card{Face: f, picture: sample(f), dailies: daily.ResultsOf(games, f.Kind.Name)}, s.shelf.Journey(f.Kind)
		c.next, _ = journey.Resume()
		c.won, _ = journey.Progress()
		s.cards, dailies = append(s.cards, c), append(dailies, c.dailies)
	}
	s.today, s.anyDaily = dom.Today(), daily.Any(dailies...)
	s.bestStreak = s.anyDaily.BestStreak()
	for _, g := range games {
		if g.InProgress {
			s.inProgress = append(s.inProgress, g)
		}
	}
}

func sample(f *face.Face) string { return f.Picture(f.Draw(f.Sample), "") }

func (*screen) Head() ui.Head { return ui.Head{} }

func (s *screen) View() ui.Layout {
	return ui.Column("home",
		s.todayView(),
		app.Ul().Class("games").Body(ui.Each(s.cards, func(_ int, c card) app.UI { return c.view() })...),
		ui.Div("ways",
			ui.Link("Solve my Lights Out board", route.LightsOut{}).Class("button"),
			ui.Link("Create", route.Create).Class("button"),
			ui.Link("Packs", route.Packs).Class("button"),
		),
		ui.Unreadable(s.store.Unreadable(), s.store.DismissUnreadable),
		s.inProgressView(),
		ui.Div("foot",
			ui.Link("Open a puzzle", route.Open), ui.Link("Statistics", route.Statistics), ui.Link("How the solvers work", route.Solvers),
			loader.InstallButton(),
		),
		ui.Text("soft small", loader.OfflineText()).Role("status"),
		s.bin.View(s.host),
	)
}

func (c card) view() app.UI {
	levels := len(c.next.Pack.Entries)
	progress, play := fmt.Sprintf("Level %d of %d", c.next.Number, levels), route.Route(route.Play(c.next.Link))
	if c.won == levels {
		progress, play = fmt.Sprintf("All %d levels won", levels), route.Resume{Kind: c.Kind}
	}
	return app.Li().Class("card game").DataSet("kind", c.Kind.Name).Body(
		app.Raw(c.picture),
		ui.Div("name",
			app.H2().Body(ui.Link(c.Title(), route.Resume{Kind: c.Kind}).Class("cover").Title("Free play")),
			ui.Text("soft small", say.Message(c.Alias)),
		),
		ui.Text("aim soft", say.Message(c.Explain(c.Sample.Board).Aim)),
		ui.Link("", route.Journey{Kind: c.Kind}).Class("journey").Aria("label", c.next.Pack.Title+": "+progress).Body(
			app.Span().Text(progress),
			app.Progress().Max(levels).Value(c.won).Aria("hidden", true),
		),
		ui.Link("Play", play).Class("button primary").Aria("label", "Play "+c.Title()),
		ui.Link("Learn", route.Learn{Kind: c.Kind}).Class("button quiet").Aria("label", "Learn "+c.Title()),
	)
}

// Splash returns the main element of the page before the program has arrived.
// The loader's markup stands where today's puzzles will.
func Splash(loading string) string {
	var cards strings.Builder
	for _, f := range faces.All() {
		fmt.Fprintf(&cards, `<li class="card game" data-kind="%s">%s<div class="name"><h2><a class="cover" href="#%s">%s</a></h2><p class="soft small">%s</p></div><p class="aim soft">%s</p></li>`,
			f.Kind.Name, sample(f), route.Resume{Kind: f.Kind}.Fragment(), f.Title(), say.Message(f.Alias), say.Message(f.Explain(f.Sample.Board).Aim))
	}
	return `<main class="page home splash"><div class="card today">` + loading + `</div><ul class="games">` + cards.String() + `</ul></main>`
}
