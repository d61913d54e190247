//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"
	"time"

	"crosswise/cmd/internal/browser"
	"crosswise/cmd/internal/manysaves"
)

// saved waits for every write that the page has begun.
func (p player) saved() { p.Eval(onRecords("count()")) }

func dailies(t *testing.T, days int) []byte {
	t.Helper()
	export, err := manysaves.Export(days, time.Now())
	must(t, err)
	return export
}

func TestAnImportIsAllThereOnceThePageSaysSo(t *testing.T) {
	t.Parallel()
	p := arrive(t, "statistics")
	p.pick(dailies(t, 900)) // which a start reads in three steps
	p.status("Imported 900")
	p.BeforeLoad(`globalThis.streaks = new Set();
		new MutationObserver(() => document.body?.textContent.match(/\d+-day streak/g)?.forEach((s) => streaks.add(s.slice(-14))))
			.observe(document, { childList: true, subtree: true, characterData: true })`)
	for _, screen := range []string{"statistics", ""} {
		p.goTo(screen)
		p.Reload()
		p.WaitText("900-day streak")
		if seen := p.Eval(`[...streaks].join()`).Str(); seen != "900-day streak" {
			t.Errorf("#%s has shown %s", screen, seen)
		}
	}
}

func TestAStalePageInWebKitOverwritesNothing(t *testing.T) {
	t.Parallel()
	p, url := inWebKit(t), linkTo(t, "buns", donuts(4))
	p.openBoard(url)
	p.tap(0)
	one := p.cells()
	p.saved()
	p.Eval(`addEventListener("pageshow", (e) => { window.cached = e.persisted })`)
	p.Open(server.URL + "icon.svg") // WebKit drops the write of the clock
	p.Back()
	p.Wait("window.cached")
	p.Eval("window.cached = false")
	p.saved()
	p.saved() // and what has followed from that
	p.Open(server.URL + "icon.svg")

	other := player{p.NewTab(), t}
	other.openBoard(url)
	other.wantCells(one)
	other.tap(1, 2, 3, 4)
	five := other.cells()
	other.saved()
	other.Close()

	p.Back()
	p.Wait("window.cached")
	p.wantCells(five)
	p.goTo("statistics")
	p.Find("heading", "Statistics").Wait()
	p.Reload()
	p.openBoard(url)
	p.wantCells(five)
}

func TestAClosedDatabaseIsOpenedAgain(t *testing.T) {
	t.Parallel()
	p := player{newPage(t), t}
	p.BeforeLoad(`{
		const transaction = IDBDatabase.prototype.transaction;
		IDBDatabase.prototype.transaction = function (...args) {
			globalThis.connection = this;
			return transaction.apply(this, args);
		};
	}`)
	p.openBoard(linkTo(t, "buns", samples["buns"]))
	for _, cell := range []int{0, 1} {
		p.Eval("connection.close(), globalThis.connection = null")
		p.tap(cell)
		p.Wait("connection")
	}
	moved := p.cells()
	p.Find("alert", "").WaitGone()
	p.saved()
	p.Reload()
	p.wantCells(moved)
}

func TestMovesWaitForADatabaseThatIsSlowToOpen(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	p.tap(0)
	earlier := p.cells()
	p.saved()
	// An open waits for the transaction of another that upgrades, here for as long as the test likes.
	p.BeforeLoad(`if (!sessionStorage.slowed) {
		sessionStorage.slowed = true;
		const upgrade = indexedDB.open("crosswise", 2);
		upgrade.onerror = (e) => e.preventDefault();
		upgrade.onupgradeneeded = () => {
			const records = upgrade.transaction.objectStore("records");
			const spin = () => globalThis.enough ? upgrade.transaction.abort() : (records.count().onsuccess = spin);
			spin();
		};
	}`)
	p.Reload()
	p.Find("alert", "").WaitText("not being saved")
	p.tap(8)
	later := p.cells()
	p.Eval("globalThis.enough = true")
	p.Find("alert", "").WaitGone()
	p.saved()

	p.Reload()
	p.wantCells(later)
	p.changes(func() { p.press("Undo") })
	p.press("Undo")
	p.wantCells(earlier)
}

func TestTheSavesOfVersion1OpenAfterAnUpdate(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile(browser.Path("app/internal/core/save/testdata/v1.json"))
	must(t, err)
	var export struct{ Records map[string]string }
	must(t, json.Unmarshal(data, &export))
	p := arrive(t, "create")
	for key, text := range export.Records {
		p.Eval(onRecords(fmt.Sprintf("put(%q, %q)", text, key)))
	}
	for range 2 { // the second visit finds what the first has made of them
		p.Reload()
		p.goTo("create")
		p.Find("link", "First <draft>").Wait()
		p.goTo("towers/1/2x3/wZAG/f5b31d4e")
		p.wantCell(0, "right")
		p.saved()
	}
	p.press("Undo")
	p.press("Undo")
	p.wantCell(0, "left and down")
}

func TestMovesOutlastAnotherTabsTransaction(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	p.tap(0)
	p.saved()
	other := p.NewTab()
	other.Open(server.URL)
	other.WaitStarted()
	other.Eval(`new Promise((begun) => {
		indexedDB.open("crosswise").onsuccess = (e) => {
			const records = e.target.result.transaction("records", "readwrite").objectStore("records");
			const spin = () => { begun(); records.count().onsuccess = spin; };
			records.count().onsuccess = spin;
		};
	})`)
	p.tap(4, 8)
	moved := p.cells()
	p.Find("alert", "").WaitText("Close any other Crosswise tab")
	p.Reload()
	p.wantCells(moved)

	p.Find("alert", "").Wait()
	other.Close()
	p.Find("alert", "").WaitGone()
	p.Reload()
	p.wantCells(moved)
	p.Wait("localStorage.length === 0")
}
