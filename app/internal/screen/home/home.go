// Package home is the first screen: today's puzzles, the three games, and the
// games in progress.
package home

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/platform/loader"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/menu"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/words"
)

type screen struct {
	host  ui.Host
	store *save.Store
	shelf *shelf.Shelf

	showAll bool
	bin     ui.Bin

	// Sync works these out from the store and the date.
	today      time.Time
	anyDaily   daily.Results
	cards      []card
	inProgress []attempt // those on show
	hidden     int       // the rest of them
}

// A card is what home shows of one game.
type card struct {
	*face.Face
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
	s.cards = nil
	for _, f := range faces.All() {
		c, journey := card{Face: f, dailies: daily.ResultsOf(games, f.Kind.Name)}, s.shelf.Journey(f.Kind)
		c.next, _ = journey.Next()
		if !s.store.Loading() {
			c.won, _ = journey.Progress()
		}
		s.cards = append(s.cards, c)
	}
	s.today, s.anyDaily = dom.Today(), daily.ResultsOf(games, daily.AnyKind)
	s.listAttempts(games)
}

func (*screen) Head() ui.Head { return ui.Head{} }

func (s *screen) View() ui.Layout {
	return ui.Column("home",
		s.todayView(),
		app.Ul().Class("games").Body(ui.Each(s.cards, func(_ int, c card) app.UI { return c.view() })...),
		ui.Div("ways",
			ui.Link(say.Text("home.solve-my-board"), route.LightsOut{}).Class("button"),
			ui.Link(say.Text("home.create"), route.Create).Class("button"),
			ui.Link(say.Text("home.packs"), route.Packs).Class("button"),
		),
		ui.Unreadable(s.store.Unreadable(), s.store.DismissUnreadable),
		s.inProgressView(),
		ui.Div("foot",
			ui.Link(say.Text("home.open"), route.Open),
			ui.Link(say.Text("home.statistics"), route.Statistics),
			ui.Link(say.Text("home.solvers"), route.Solvers),
			menu.InstallButton(),
		),
		ui.Text("soft small", loader.OfflineText()).Role("status"),
		s.bin.View(s.host),
	)
}

func (c card) view() app.UI {
	levels := c.next.Pack.Len()
	progress, play := words.New("home.level", "level", c.next.Number, "levels", levels), route.Route(route.Learn{Kind: c.Kind})
	if c.won == levels {
		progress, play = words.New("home.all-won", "levels", levels), route.Resume{Kind: c.Kind}
	}
	return app.Li().Class("card game").DataSet("kind", c.Kind.Name).Body(
		app.Raw(sample(c.Face)),
		ui.Div("name",
			app.H2().Body(ui.Link(c.Title(), route.Resume{Kind: c.Kind}).Class("cover").Title(say.Text("home.free-play"))),
			ui.Text("soft small", say.Message(c.Alias)),
		),
		ui.Text("aim soft", aim(c.Face)),
		// Until the first win, the aim says more than an empty bar.
		ui.When(c.won > 0, ui.Link("", route.Journey{Kind: c.Kind}).Class("journey").Aria("label", say.Text("home.journey", "title", c.next.Pack.Title(), "progress", progress)).Body(
			app.Span().Text(say.Message(progress)),
			app.Progress().Max(levels).Value(c.won).Aria("hidden", true),
		)),
		ui.Link(say.Text("home.play"), play).Class("button primary").Aria("label", say.Text("home.play-game", "game", c.Kind.Title)),
	)
}

func sample(f *face.Face) string { return f.Picture(f.Draw(f.Sample), "") }

func aim(f *face.Face) string { return say.Message(f.Explain(f.Sample.Board).Aim) }
