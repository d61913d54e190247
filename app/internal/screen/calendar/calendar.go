// Package calendar is the screen of every day's results, which leads to any
// daily puzzle up to today's.
package calendar

import (
	"fmt"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
)

// Games are the saved games.
type Games interface{ Summaries() []game.Summary }

type screen struct {
	host  ui.Host
	games Games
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
func New(host ui.Host, games Games, when string) ui.Screen {
	s := &screen{host: host, games: games}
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

func (*screen) Head() ui.Head { return ui.Head{Title: "Calendar"} }

func (s *screen) Sync() {
	today := dom.Today()
	if s.day.Equal(s.today) || s.day.After(today) { // a calendar that was on today stays on today
		s.day = today
	}
	s.today, s.records = today, nil
	for _, f := range faces.All() {
		results := daily.ResultsOf(s.games.Summaries(), f.Kind.Name)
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
			app.Ul().Class("stack").Body(ui.Each(s.records, s.puzzle)...),
			ui.Text("soft small", "You can play any day’s puzzles. A win adds to a streak only on its own day or the next."),
		),
	)
}

const monthLayout = "January 2006"

func (s *screen) pager() app.UI {
	turn := func(name, sign string, months int) app.UI {
		off := months > 0 && s.day.Format(monthLayout) == s.today.Format(monthLayout)
		return ui.Action{Name: sign, Run: func() { s.choose(daily.MonthsOn(s.day, months)) }, Off: off}.Button().
			Class("glyph").Aria("label", name).Title(name)
	}
	return ui.Div("pager",
		turn("Previous year", "«", -12), turn("Previous month", "‹", -1),
		app.H2().ID("month").Text(s.day.Format(monthLayout)),
		turn("Next month", "›", 1), turn("Next year", "»", 12),
	)
}

func (s *screen) month() app.UI {
	headings := make([]app.UI, 7)
	for i := range headings {
		headings[i] = app.Th().Scope("col").Text(((time.Monday + time.Weekday(i)) % 7).String()[:3])
	}
	return app.Table().Aria("labelledby", "month").Body(
		app.THead().Body(app.Tr().Body(headings...)),
		app.TBody().Body(ui.Each(daily.Weeks(s.day), func(_ int, week [7]time.Time) app.UI {
			return app.Tr().Body(ui.Each(week[:], s.cell)...)
		})...),
	)
}

func (s *screen) cell(_ int, day time.Time) app.UI {
	switch {
	case day.IsZero():
		return app.Td()
	case day.After(s.today):
		return app.Td().Class("soft").Body(app.Span().Text(day.Day()))
	}
	label := []string{day.Format("2 January")}
	marks := ui.Each(s.records, func(_ int, r record) app.UI {
		outcome := r.On(day).Outcome
		if outcome != daily.Unplayed {
			label = append(label, r.face.Title()+" "+outcomes[outcome])
		}
		return mark(outcome).DataSet("kind", r.face.Kind.Name)
	})
	current := "false"
	if day.Equal(s.today) {
		current = "date"
	}
	return app.Td().Class("open").Body(ui.Toggle("", day.Equal(s.day), func() { s.choose(day) }).
		Aria("label", strings.Join(label, ", ")).Aria("current", current).
		Body(app.Span().Text(day.Day()), app.Span().Class("marks").Body(marks...)))
}

var outcomes = [...]string{daily.Unplayed: "not played", daily.Begun: "begun", daily.Late: "won later", daily.Timely: "won"}

// mark shows an outcome by its shape.
func mark(o daily.Outcome) app.HTMLI { return app.I().Class("mark").DataSet("outcome", outcomes[o]) }

func legend() app.UI {
	return app.P().Class("legend soft small").Aria("hidden", true).Body(
		ui.Each([]daily.Outcome{daily.Timely, daily.Late, daily.Begun}, func(_ int, o daily.Outcome) app.UI {
			return app.Span().Body(mark(o), app.Text(say.Capital(outcomes[o])))
		})...)
}

// puzzle is the chosen day's puzzle of one game.
func (s *screen) puzzle(_ int, r record) app.UI {
	result := r.On(s.day)
	details := string(daily.Spec(r.face.DailySide, s.day).Level)
	if result.Won() {
		details = winsText(result.Wins)
	}
	streak := ui.Nothing()
	if r.best > 0 {
		streak = app.P().Class("run").Body(
			app.Span().Class("streak").Text(say.Streak(r.Streak(s.today))),
			app.Span().Class("soft small").Text(fmt.Sprint("best ", r.best)),
		)
	}
	return app.Li().Class("card").DataSet("kind", r.face.Kind.Name).Body(
		mark(result.Outcome),
		app.Div().Body(
			ui.Link("Daily "+r.face.Title(), route.Daily{Kind: r.face.Kind, Date: daily.Date(s.day)}).Class("cover"),
			ui.Text("soft small", say.Facts(say.Capital(outcomes[result.Outcome]), details)),
		),
		streak,
	)
}
