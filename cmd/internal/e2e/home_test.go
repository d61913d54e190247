//go:build unix

package e2e

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

func TestHomeLeadsIntoAJourneyAndShowsHowFarItHasGot(t *testing.T) {
	t.Parallel()
	p := phone(t)
	p.Open(server.URL)
	p.Find("link", "Solve my Lights Out board").Wait()
	p.Find("heading", "Crosswise").Wait()
	p.Wait(`document.querySelector(".ways").getBoundingClientRect().bottom <= innerHeight`)
	p.Click("link", "Play Buns")
	p.win()
	p.Click("link", "Back")
	p.WaitText("1 of 60 · 3 stars")
	p.Find("link", like("^Level 1: .*, a lesson, 3 stars$")).Wait()
	p.Axe()
	p.Click("link", like("^Level 60: ")) // nothing is locked
	p.WaitText("Level 60")
	p.goTo("")
	p.Find("link", "Buns journey: Level 2 of 60").Wait()
}

func TestAGameIsDeletedFromHomeAndBroughtBack(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	p.tap(4)
	played := p.cells()
	p.Click("link", "Home")
	p.press("Delete Buns")
	p.Find("link", "Continue Buns").WaitGone()
	p.Find("button", "Bring it back").WaitFocused()
	p.press("Bring it back")
	p.Click("link", "Continue Buns")
	p.wantCells(played)

	p.Click("link", "Home")
	p.press("Delete Buns")
	p.Find("link", "Continue Buns").WaitGone()
	p.saved()
	p.Reload()
	p.Find("link", "Play Buns").Wait()
	p.Find("heading", "In progress").WaitGone()
}

// livingIn returns a blank page in a time zone, whose clock stands at the script's variable now.
func livingIn(t *testing.T, zone, now string) player {
	t.Helper()
	p := player{newPage(t), t}
	p.Must(proto.EmulationSetTimezoneOverride{TimezoneID: zone}.Call(p.Rod))
	p.BeforeLoad(fmt.Sprintf(`{
		const Real = Date;
		globalThis.now = %q;
		Date = class extends Real { constructor(...a) { super(...(a.length ? a : [now])); } };
	}`, now))
	return p
}

func TestScreensTurnOverAtMidnightAndKnowSummerTime(t *testing.T) {
	t.Parallel()
	p := livingIn(t, "Europe/London", "2028-01-10T12:00:00Z")
	p.BeforeLoad(`Object.defineProperty(navigator, "language", { value: "en-GB" })`) // whose weeks begin on Monday
	p.Open(server.URL)
	p.WaitStarted()
	p.Eval(`now = "2027-07-10T23:30:00Z"`) // half past midnight on Sunday
	p.Click("link", "Daily Buns")
	p.Find("heading", "Daily Buns").Wait()
	p.win()
	p.Click("link", "Home")
	p.Find("link", "Daily Buns ✓").Wait()
	p.Find("link", "Calendar of dailies: 1 won this week").Wait()

	p.Eval(`now = "2027-07-11T23:00:01Z"`)
	p.Find("link", "Calendar of dailies: 0 won this week").Wait()
	p.Find("link", "Daily Buns ✓").WaitGone()
	p.WaitText("1-day streak")

	p.goTo("statistics")
	p.WaitText("Best streak")
	p.WaitText("1-day streak")
	p.Eval(`now = "2027-07-12T23:00:01Z"`)
	p.Wait(`!document.body.textContent.includes("1-day streak")`)

	p.goTo("calendar")
	p.Find("heading", "Tuesday 13 July").Wait()
	p.Eval(`now = "2027-07-31T23:00:01Z"`)
	p.Find("heading", "Sunday 1 August").Wait()

	p.goTo("statistics")
	p.Reload() // in winter again
	p.press("Delete games…")
	p.WaitText("11 July 2027")
}

func TestHomeCountsDaysWithAnyDailyAndItsBinKeepsThem(t *testing.T) {
	t.Parallel()
	p := livingIn(t, "UTC", "2027-01-05T12:00:00Z")
	p.Open(server.URL + "#daily/buns/2027-01-04")
	p.win()
	p.goTo("daily/towers")
	p.Find("heading", "Daily Towers").Wait()
	p.win()
	p.WaitText("2-day streak")
	p.changes(func() { p.press("Restart") })
	p.goTo("")
	p.press("Delete Daily Towers")
	p.WaitText("Your win is kept")
	p.Find("heading", "In progress").WaitGone()
	p.Find("link", "Daily Towers ✓").Wait()
	p.WaitText("2-day streak")
}

func TestAFailedFirstLoadOffersToTryAgainWithinASmallScreen(t *testing.T) {
	t.Parallel()
	p := phone(t)
	p.Viewport(360, 560)
	p.AllowErrors(".*")
	p.Must(proto.NetworkEnable{}.Call(p.Rod))
	p.Must(proto.NetworkSetBlockedURLs{Urls: []string{"*.wasm*"}}.Call(p.Rod))
	p.Open(server.URL)
	p.Find("button", "Try again").Wait()
	p.Wait(`scrollY === 0 && document.querySelector("#loading").getBoundingClientRect().bottom <= innerHeight`)
}
