//go:build unix

package e2e

import (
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

func TestHomeTurnsOverAtMidnight(t *testing.T) {
	t.Parallel()
	p := player{newPage(t), t}
	p.Must(proto.EmulationSetTimezoneOverride{TimezoneID: "UTC"}.Call(p.Rod))
	p.BeforeLoad(`{
		const Real = Date;
		globalThis.now = "2027-01-10T23:59:00Z"; // a Sunday
		Date = class extends Real { constructor(...a) { super(...(a.length ? a : [now])); } };
	}`)
	p.Open(server.URL)
	p.Click("link", "Daily Buns")
	p.Find("heading", "Daily Buns").Wait()
	p.win()
	p.Click("link", "Home")
	p.Find("link", "Daily Buns ✓").Wait()
	p.Find("link", "Calendar of dailies: 1 won this week").Wait()

	p.Eval(`now = "2027-01-11T00:00:01Z"`)
	p.Find("link", "Calendar of dailies: 0 won this week").Wait()
	p.Find("link", "Daily Buns ✓").WaitGone()
	p.WaitText("1-day streak")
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
