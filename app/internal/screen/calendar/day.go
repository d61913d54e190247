package calendar

import (
	"cmp"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/core/stats"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/award"
	"crosswise/app/internal/widget/ui"
)

// dayScreen is the results of one day's puzzles.
type dayScreen struct {
	host  ui.Host
	store *save.Store
	day   time.Time

	// Sync works these out from the store and the date.
	today   time.Time
	entries []entry // one for each face
	won     int
	streak  int // 0 unless the day is part of it
}

// An entry is how one of the day's puzzles went.
type entry struct {
	face    *face.Face
	wins    game.Wins
	pace    stats.Pace
	picture string
}

// Day returns the screen of a date's results, or with anything else of today's.
func Day(host ui.Host, store *save.Store, date string) ui.Screen {
	s := &dayScreen{host: host, store: store, day: dom.Today()}
	if day, err := daily.ParseDate(date); err == nil && day.Before(s.day) {
		s.day = day
	}
	s.Sync()
	ui.OnNewDay(host, s.Sync)
	return s
}

func (s *dayScreen) Sync() {
	s.today, s.entries, s.won, s.streak = dom.Today(), nil, 0, 0
	games := s.store.Summaries()
	for _, f := range faces.All() {
		e := s.entryOf(f, games)
		s.entries, s.won = append(s.entries, e), s.won+min(1, len(e.wins))
	}
	if all := daily.ResultsOf(games, daily.AnyKind); all.InStreak(s.day, s.today) {
		s.streak = all.Streak(s.today)
	}
}

func (s *dayScreen) entryOf(f *face.Face, games []game.Summary) entry {
	date, e := daily.Date(s.day), entry{face: f, picture: `<span class="picture"></span>`}
	ofDate := func(w game.Win) bool { return w.Daily == date }
	i := slices.IndexFunc(games, func(g game.Summary) bool { return g.Kind == f.Kind.Name && slices.ContainsFunc(g.Wins, ofDate) })
	if i < 0 {
		return e
	}
	e.wins = games[i].Wins.OfDaily(date)
	e.pace = stats.PaceOf(s.store, games[i], e.wins[0])
	if g := s.store.Peek(games[i].ID); g != nil {
		e.picture = award.KeepsakeOf(g)
	}
	return e
}

func (s *dayScreen) done() bool { return s.won == len(s.entries) }

func (s *dayScreen) Head() ui.Head {
	return ui.Head{
		Title:    say.Text("calendar.day-title", "today", s.day.Equal(s.today), "done", s.done()),
		Subtitle: say.Facts(say.DailyNumber(daily.Number(s.day)), say.Day(daily.Date(s.day), s.today)),
	}
}

func (s *dayScreen) View() ui.Layout {
	figure, caption := s.streak, say.Text("calendar.in-a-row", "n", s.streak)
	if s.streak == 0 {
		figure, caption = s.won, say.Text("calendar.puzzles-won", "n", s.won)
	}
	return ui.Column("narrow day",
		app.P().Class("tally").Body(app.B().Text(say.Number(figure)), app.Text(" "+caption)),
		app.Ul().Class("stack").Body(ui.Each(s.entries, s.entryView)...),
		ui.When(s.won > 0, s.share().Button().Class("primary")),
		ui.Link(say.Text("calendar.other-days"), route.Calendar{When: daily.Date(s.day)}).Class("button"),
		ui.When(s.day.Equal(s.today), ui.Text("soft small", say.Text("calendar.tomorrow", "level", daily.Level(s.day.AddDate(0, 0, 1))))),
		ui.When(s.done(), award.Confetti()),
	)
}

func (s *dayScreen) entryView(i int, e entry) app.UI {
	kind, details, took := e.face.Kind, say.Text("calendar.not-won"), ""
	if len(e.wins) > 0 {
		first, pace := e.wins[0], ""
		if !prefs.Of(s.store).HideClock().Get() {
			took, pace = timeText(first), award.Pace(first.Time, e.pace)
		}
		details = say.Facts(cmp.Or(pace, say.Text("calendar.manner-title", "manner", mannerOf(kind, first))), laterText(kind, e.wins))
	}
	return app.Li().Class("card").DataSet("kind", kind.Name).DataSet("wave", i).Body(
		app.Raw(e.picture),
		app.Div().Body(ui.Link(e.face.Title(), route.Daily{Kind: kind, Date: daily.Date(s.day)}).Class("cover"), ui.Text("soft small", details)),
		ui.Div("outcome", app.B().Text(took), award.Stars(shelf.Stars(kind, e.wins...))),
	)
}
