//go:build unix

package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"
)

func TestAnImportThatCannotBeSavedSaysSo(t *testing.T) {
	t.Parallel()
	p := arrive(t, "statistics")
	p.Eval(`IDBObjectStore.prototype.put = () => { throw new DOMException("The quota has been exceeded.", "QuotaExceededError") }; 0`)
	p.pick(dailies(t, 3))
	p.status("Storage is full. Nothing in the file is saved")
	if status := p.Find("status", "").Text(); strings.Contains(status, "Imported") {
		t.Errorf("the page says %q", status)
	}
}

func TestGamesAndEverythingCanBeDeleted(t *testing.T) {
	t.Parallel()
	p := arrive(t, "statistics")
	p.pick(dailies(t, 100))
	p.status("Imported 100")
	p.press("Delete games…")
	p.press("Delete Buns 7 × 7")
	p.WaitText("99-day streak")
	if cards := p.Eval(`document.querySelectorAll(".shelf li").length`).Int(); cards > 50 {
		t.Errorf("%d games are drawn", cards)
	}
	p.press("Bring it back")
	p.WaitText("100-day streak")

	p.press("Delete everything")
	p.Find("dialog", "Delete everything?").Find("button", "Delete everything").Click()
	p.status("Everything has been deleted")
	if left := p.Eval(onRecords("count()")).Int(); left > 0 {
		t.Errorf("%d records are left", left)
	}
}

func TestLastingStorageIsAskedForAndItsLackIsTold(t *testing.T) {
	t.Parallel()
	p := player{newPage(t), t}
	p.BeforeLoad(`globalThis.asked = 0;
		navigator.storage.persist = async () => (asked++, false);
		navigator.storage.persisted = async () => false;`)
	p.openBoard(linkTo(t, "buns", samples["buns"]))
	p.goTo("statistics")
	p.WaitText("does not promise to keep")
	p.press("Delete games…")
	p.WaitText("0 saved games")
	if p.Eval("asked").Int() > 0 {
		t.Error("lasting storage is asked for a board that was only looked at")
	}
	p.Back()
	p.Find("gridcell", "").Wait()
	p.tap(0, 1)
	p.Wait("asked === 1")

	p.Must(proto.EmulationSetUserAgentOverride{UserAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)"}.Call(p.Rod))
	p.goTo("statistics")
	p.WaitText("Add to Home Screen")
}

func TestTheCalendarOpensAPastDailyWhoseWinFeedsNoStreak(t *testing.T) {
	t.Parallel()
	p := arrive(t, "statistics")
	p.pick(dailies(t, 2))
	p.status("Imported")
	p.Wait(`getComputedStyle(document.querySelector(".records")).cursor === "auto"`)
	missed := time.Now().AddDate(0, 0, -2)
	p.goTo("calendar/" + missed.Format("2006-01"))
	p.press(missed.Format("2 January"))
	p.WaitText("Not played")
	p.Wait(`getComputedStyle(document.querySelector(".outcomes")).borderStyle === "none"`)
	p.wantURL(server.URL + "#calendar/" + missed.Format(time.DateOnly))
	p.Click("link", "Daily Buns")
	if date := p.link().Date; date != missed.Format(time.DateOnly) {
		t.Errorf("opened the daily of %s", date)
	}
	p.win()
	if text := p.CSS(".says").Text(); strings.Contains(text, "streak") {
		t.Errorf("the win says %q", text)
	}
	p.Back()
	p.Find("button", missed.Format("2 January")+", Buns won later").Wait()
	p.WaitText("2-day streak")
	p.press("Previous year")
	p.Find("table", missed.AddDate(-1, 0, 1-missed.Day()).Format("January 2006")).Wait()
	p.Axe()
}
