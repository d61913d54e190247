// Package calendar is two screens: every day's results, which lead to any daily
// puzzle up to today's, and the ending of one day.
package calendar

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/words"
)

type screen struct {
	host  ui.Host
	store *save.Store
	day   time.Time // the chosen one, whose month is on show

	today   time.Time
	records []record // one for each face
}

// A record is the dailies of one game.
type record struct {
	face *face.Face
	daily.Results
	best int
}

// New returns the screen on a date, on the first of a month such as "2026-12",
// or with anything else on today.
func New(host ui.Host, store *save.Store, when string) ui.Screen {
	s := &screen{host: host, store: store}
	s.Sync()
	ui.OnNewDay(host, s.Sync)
	for _, date := range []string{when, when + "-01"} {
		day, err := daily.ParseDate(date)
		past := day.After(time.Unix(0, 0)) && day.Before(s.today)
		if err == nil && past {
			s.day = day
		}
	}
	return s
}

func (*screen) Head() ui.Head { return ui.Head{Title: say.Text("calendar.title")} }

func (s *screen) Sync() {
	today := dom.Today()
	if s.day.Equal(s.today) || s.day.After(today) { // a calendar that was on today stays on today
		s.day = today
	}
	s.today, s.records = today, nil
	games := s.store.Summaries()
	for _, f := range faces.All() {
		results := daily.ResultsOf(games, f.Kind.Name)
		s.records = append(s.records, record{f, results, results.BestStreak()})
	}
}

// choose also puts the day in the address, so that Back from its puzzle finds it.
func (s *screen) choose(day time.Time) {
	s.day = day
	if day.After(s.today) {
		s.day = s.today
	}
	s.host.Rename(route.Calendar{When: daily.Date(s.day)})
}

func (s *screen) View() ui.Layout {
	return ui.Column("calendar",
		app.Div().Body(s.pager(), s.month(), legend()),
		app.Section().Body(
			app.H2().Text(say.Day(daily.Date(s.day), s.today)).Aria("live", "polite"),
			ui.Text("soft small", say.Facts(say.DailyNumber(daily.Number(s.day)), say.Difficulty(daily.Level(s.day)))),
			app.Ul().Class("stack").Body(ui.Each(s.records, s.puzzle)...),
			ui.Text("soft small", say.Text("calendar.streak-rule")),
		),
	)
}

func (s *screen) pager() app.UI {
	thisMonth := s.day.Year() == s.today.Year() && s.day.Month() == s.today.Month()
	turn := func(name, sign string, months int) app.UI {
		return ui.Action{Name: sign, Run: func() { s.choose(daily.MonthsOn(s.day, months)) }, Off: months > 0 && thisMonth}.Button().
			Class("glyph").Aria("label", name).Title(name)
	}
	return ui.Div("pager",
		turn(say.Text("calendar.previous-year"), "«", -12), turn(say.Text("calendar.previous-month"), "‹", -1),
		app.H2().ID("month").Text(say.Date(s.day, words.MonthYear)),
		turn(say.Text("calendar.next-month"), "›", 1), turn(say.Text("calendar.next-year"), "»", 12),
	)
}

func (s *screen) month() app.UI {
	row := func(week [7]time.Time, cell func(int, time.Time) app.UI) app.UI {
		return app.Tr().Body(ui.Each(week[:], cell)...)
	}
	heading := func(_ int, day time.Time) app.UI {
		return app.Th().Scope("col").Text(say.Date(day, words.ShortWeekday))
	}
	weeks := daily.Weeks(s.day, dom.FirstWeekday())
	return app.Table().Aria("labelledby", "month").Body(
		app.THead().Body(row(weeks[0], heading)),
		app.TBody().Body(ui.Each(weeks, func(_ int, week [7]time.Time) app.UI { return row(week, s.cell) })...),
	)
}

func (s *screen) cell(_ int, day time.Time) app.UI {
	switch {
	case day.Month() != s.day.Month():
		return app.Td()
	case day.After(s.today):
		return app.Td().Class("soft").Body(app.Span().Text(day.Day()))
	}
	label := say.Date(day, words.DayMonth)
	marks := ui.Each(s.records, func(_ int, r record) app.UI {
		outcome := r.On(day).Outcome
		if outcome != daily.Unplayed {
			label = say.Text("calendar.day", "day", label, "game", r.face.Kind.Title, "outcome", outcomes[outcome])
		}
		return mark(outcome).DataSet("kind", r.face.Kind.Name)
	})
	current := "false"
	if day.Equal(s.today) {
		current = "date"
	}
	return app.Td().Class("open").Body(ui.Toggle("", day.Equal(s.day), func() { s.choose(day) }).
		Aria("label", label).Aria("current", current).
		Body(app.Span().Text(day.Day()), app.Span().Class("outcomes").Body(marks...)))
}

// outcomes are the codes that the styles and the catalogue use.
var outcomes = [...]string{daily.Unplayed: "unplayed", daily.Begun: "begun", daily.Late: "late", daily.Timely: "won"}

// mark shows an outcome by its shape.
func mark(o daily.Outcome) app.HTMLI { return app.I().Class("mark").DataSet("outcome", outcomes[o]) }

func outcomeText(o daily.Outcome) string { return say.Text("calendar.outcome", "outcome", outcomes[o]) }

func legend() app.UI {
	return app.P().Class("legend soft small").Aria("hidden", true).Body(
		ui.Each([]daily.Outcome{daily.Timely, daily.Late, daily.Begun}, func(_ int, o daily.Outcome) app.UI {
			return app.Span().Body(mark(o), app.Text(outcomeText(o)))
		})...)
}

// puzzle is the chosen day's puzzle of one game.
func (s *screen) puzzle(_ int, r record) app.UI {
	result, kind := r.On(s.day), r.face.Kind
	var details string
	if result.Won() {
		details = winsText(kind, result.Wins)
	}
	return app.Li().Class("card").DataSet("kind", kind.Name).Body(
		mark(result.Outcome),
		app.Div().Body(
			ui.Link(say.Text("calendar.daily", "game", kind.Title), route.Daily{Kind: kind, Date: daily.Date(s.day)}).Class("cover"),
			ui.Text("soft small", say.Facts(outcomeText(result.Outcome), details)),
		),
		ui.When(r.best > 0, app.P().Class("run").Body(
			app.Span().Class("streak").Text(say.Streak(r.Streak(s.today))),
			app.Span().Class("soft small").Text(say.Text("calendar.best", "days", r.best)),
		)),
	)
}
