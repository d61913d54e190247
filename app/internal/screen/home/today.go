package home

import (
	"fmt"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
)

func (s *screen) todayView() app.UI {
	monday := s.today.AddDate(0, 0, -(int(s.today.Weekday())+6)%7)
	var days []app.UI
	thisWeek := 0
	for i := range 7 {
		day := monday.AddDate(0, 0, i)
		days, thisWeek = append(days, s.dayView(day)), thisWeek+s.wonOn(day)
	}
	purpose := app.Span().Class("spoken").Text(fmt.Sprintf("Calendar of dailies: %d won this week", thisWeek))
	return ui.Div("card today",
		app.H2().Text("Today"),
		ui.Text("soft small", s.streakText()),
		ui.Link("", route.Calendar{}).Class("week").Body(append(days, purpose)...),
		ui.Div("dailies", ui.Each(s.cards, func(_ int, c card) app.UI {
			name, won := c.Title(), c.dailies.On(s.today).Won()
			if won {
				name += " ✓"
			}
			return ui.Link(name, route.Daily{Kind: c.Kind}).Class("button").Aria("label", "Daily "+name).
				DataSet("kind", c.Kind.Name).DataSet("won", won)
		})...),
	)
}

// streakText gives the days in a row with any daily won or, with none, the date.
func (s *screen) streakText() string {
	streak, best := s.anyDaily.Streak(s.today), s.bestStreak
	text := s.today.Format("Monday 2 January")
	if streak > 0 {
		text = say.Streak(streak)
	}
	if best > max(streak, 1) {
		text = say.Facts(text, "best "+strconv.Itoa(best))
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
	won, mark := s.wonOn(day), strconv.Itoa(day.Day())
	if won == len(s.cards) {
		mark = "✓"
	}
	return app.Span().Aria("hidden", true).DataSet("won", won).DataSet("today", day.Equal(s.today)).
		Body(app.Text(day.Weekday().String()[:1]), app.B().Text(mark))
}
