package home

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/words"
)

func (s *screen) todayView() app.UI {
	var days []app.UI
	thisWeek := 0
	for _, day := range daily.Week(s.today) {
		days, thisWeek = append(days, s.dayView(day)), thisWeek+s.wonOn(day)
	}
	purpose := app.Span().Class("spoken").Text(say.Text("home.calendar", "n", thisWeek))
	return ui.Div("card today",
		app.H2().Text(say.Text("home.today")),
		ui.Text("soft small", s.streakText()),
		ui.Link("", route.Calendar{}).Class("week").Body(append(days, purpose)...),
		ui.Div("dailies", ui.Each(s.cards, func(_ int, c card) app.UI {
			won := c.dailies.On(s.today).Won()
			return ui.Link(say.Text("home.daily-button", "game", c.Kind.Title, "won", won), route.Daily{Kind: c.Kind}).Class("button").
				Aria("label", say.Text("home.daily", "game", c.Kind.Title, "won", won)).DataSet("kind", c.Kind.Name).DataSet("won", won)
		})...),
	)
}

// streakText gives the days in a row with any daily won or, with none, the date.
func (s *screen) streakText() string {
	streak, text := s.anyDaily.Streak(s.today), say.Date(s.today, words.WeekdayDayMonth)
	if streak > 0 {
		text = say.Streak(streak)
	}
	if s.bestStreak > max(streak, 1) {
		return say.Facts(text, say.Text("calendar.best", "days", s.bestStreak))
	}
	return text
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
