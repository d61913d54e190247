package calendar

import (
	"testing"
	"time"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/face/faces"
)

func TestTheCardOfADay(t *testing.T) {
	day := time.Date(2026, time.December, 29, 0, 0, 0, 0, time.UTC)
	s := dayScreen{day: day, today: day, streak: 12, entries: []entry{
		{face: faces.Named("towers"), wins: game.Wins{{Time: 72 * time.Second}}},
		{face: faces.Named("rooks"), wins: game.Wins{{Time: 160 * time.Second, Help: game.WithHelp}}},
		{face: faces.Named("buns")},
	}}
	const want = `Crosswise · No. 363
🏰 ⭐⭐⭐ Towers 1:12
♟️ ⭐➖➖ Rooks 2:40 💡
🍩 ➖➖➖ Buns
🔥 12-day streak`
	if got := s.card(); got != want {
		t.Errorf("the card is\n%s", got)
	}
}
