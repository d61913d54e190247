package calendar

import (
	"cmp"
	"strings"

	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/share"
	"crosswise/app/internal/widget/ui"
)

func (s *dayScreen) share() ui.Action {
	name := say.Text("calendar.share-day", "today", s.day.Equal(s.today))
	return ui.Action{Name: name, Run: func() { share.Card(s.host, name, s.card(), route.Day{Date: daily.Date(s.day)}) }}
}

// card is the day as a few lines for a chat. It tells nothing of the boards,
// not even a count of moves.
func (s *dayScreen) card() string {
	lines := []string{say.Facts(say.Text("site.name"), cmp.Or(say.DailyNumber(daily.Number(s.day)), say.Day(daily.Date(s.day), s.today)))}
	for _, e := range s.entries {
		lines = append(lines, e.line())
	}
	if s.streak > 0 {
		lines = append(lines, "🔥 "+say.Streak(s.streak))
	}
	return strings.Join(lines, "\n")
}

// line begins with emoji, which are all of one width, so that the lines align in any font.
func (e entry) line() string {
	stars := shelf.Stars(e.face.Kind, e.wins...)
	emoji := e.face.Emoji + " " + strings.Repeat("⭐", stars) + strings.Repeat("➖", shelf.MaxStars-stars)
	if len(e.wins) == 0 {
		return emoji + " " + e.face.Title()
	}
	first := e.wins[0]
	line := strings.TrimSpace(emoji + " " + say.Text("calendar.card-line", "game", e.face.Kind.Title, "time", timeText(first)))
	if first.Help != game.NoHelp {
		line += " 💡"
	}
	return line
}
