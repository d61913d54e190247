//go:build unix

package e2e

import (
	"encoding/json"
	"testing"
	"time"
)

// wonLevels returns an export in which the first levels of a journey are won.
func wonLevels(t *testing.T, kind string, n int) []byte {
	t.Helper()
	records := map[string]string{}
	for i, level := range journeyLevels(t, kind)[:n] {
		id := level.Fragment()
		text, err := json.Marshal(map[string]any{"version": 1, "data": map[string]any{
			"link": id, "elapsed": time.Minute, "played": time.Date(2026, 1, 1, 0, i, 0, 0, time.UTC),
			"win": map[string]any{"time": time.Minute, "atPar": i%4 != 3},
		}})
		must(t, err)
		records["game/"+id] = string(text)
	}
	export, err := json.Marshal(map[string]any{"crosswise": 1, "records": records})
	must(t, err)
	return export
}

func TestTheWayOnPassesAChaptersEndingAndSkipsNoLevel(t *testing.T) {
	t.Parallel()
	p := arrive(t, "statistics")
	p.pick(wonLevels(t, "buns", 9))
	p.status("Imported 9")
	p.goTo("journey/buns")
	p.Click("link", like("^Level 1: "))
	p.win()
	p.press("Next: level 10")
	p.Find("heading", "Flowerpot").Wait()
	p.win()
	p.press("Finish chapter")
	p.Find("heading", "Chapter 1 is done").Wait()
	p.WaitText("28 of 30 stars")
	p.Click("link", "Next chapter: Row by row")
	p.WaitText("Level 11")
	p.goTo("")
	p.Click("link", "Play Buns")
	p.WaitText("Level 11")
}

func TestTheThirdDailyEndsTheDay(t *testing.T) {
	t.Parallel()
	p := livingIn(t, "UTC", "2026-12-29T12:00:00Z")
	p.Open(server.URL + "#daily/buns")
	p.WaitText("No. 363")
	for _, next := range []string{"Towers", "Rooks"} {
		p.win()
		p.press("Next: " + next)
		p.Find("heading", "Daily "+next).Wait()
	}
	p.winByHints()
	p.press("See your day")
	p.WaitText("Tomorrow is medium.")
	p.Click("link", "Home")
	p.Click("link", "Today is done")
	p.WaitText("day in a row")
	p.Find("image", "1 of 3 stars").Wait()
}
