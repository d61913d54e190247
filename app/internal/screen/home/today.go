package home

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/words"
)

func (s *screen) todayView() app.UI {
	heading := app.H2().Text(say.Text("home.today"))
	if s.wonOn(s.today) == len(s.cards) {
		heading = app.H2().Body(ui.Link(say.Text("home.today-done"), route.Day{}))
	}
	return ui.Div("card today",
		heading,
		ui.Text("soft small", say.Facts(say.DailyNumber(daily.Number(s.today)), s.streakText())),
		s.weekView(),
		ui.Div("dailies", ui.Each(s.cards, func(_ int, c card) app.UI {
			won := c.dailies.On(s.today).Won()
			return ui.Link(say.Text("home.daily-button", "game", c.Kind.Title, "won", won), route.Daily{Kind: c.Kind}).Class("button").
				Aria("label", say.Text("home.daily", "game", c.Kind.Title, "won", won)).DataSet("kind", c.Kind.Name).DataSet("won", won)
		})...),
	)
}

// weekView leads to the calendar. Before any daily is played, it says what dailies are.
func (s *screen) weekView() app.UI {
	if s.store.Loading() {
		return ui.Div("week intro soft", app.Text(say.Text("site.loading")))
	}
	if len(s.anyDaily) == 0 {
		newcomer := !slices.ContainsFunc(s.cards, func(c card) bool { return c.won > 0 })
		return ui.Div("week intro", app.Text(say.Text("home.about-dailies", "newcomer", newcomer)))
	}
	var days []app.UI
	thisWeek := 0
	for _, day := range daily.Week(s.today, dom.FirstWeekday()) {
		days, thisWeek = append(days, s.dayView(day)), thisWeek+s.wonOn(day)
	}
	purpose := app.Span().Class("spoken").Text(say.Text("home.calendar", "n", thisWeek))
	return ui.Link("", route.Calendar{}).Class("week").Body(append(days, purpose)...)
}

// streakText gives the days in a row with any daily won or, with none, the date.
func (s *screen) streakText() string {
	if streak := s.anyDaily.Streak(s.today); streak > 0 {
		return say.Streak(streak)
	}
	return say.Date(s.today, words.WeekdayDayMonth)
}

func (s *screen) wonOn(day time.Time) (n int) {
	for _, c := range s.cards {
		if c.dailies.On(day).Won() {
			n++
		}
	}
	return n
}

func (s *screen) dayView(day time.Time) app.UI {
	won, mark := s.wonOn(day), say.Number(day.Day())
	if won == len(s.cards) {
		mark = "✓"
	}
	return app.Span().Aria("hidden", true).DataSet("won", won).DataSet("today", day.Equal(s.today)).
		Body(app.Text(say.Text("home.weekday", "day", int(day.Weekday()))), app.B().Text(mark))
}
