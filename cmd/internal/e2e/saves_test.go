//go:build unix

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// onRecords returns a script that makes a request of the saved records. It
// ends after every write that the page has begun.
func onRecords(request string) string {
	return `new Promise((resolve) => {
		indexedDB.open("crosswise").onsuccess = (e) => {
			const transaction = e.target.result.transaction("records", "readwrite");
			const request = transaction.objectStore("records").` + request + `;
			transaction.oncomplete = () => resolve(request.result);
			e.target.result.close();
		};
	})`
}

// begin makes three moves and undoes one. It returns a check that a page has
// that game with its whole history.
func begin(p player) (resumed func(player)) {
	boards := [][]string{p.cells()}
	for _, i := range []int{0, 1, 5} {
		p.tap(i)
		boards = append(boards, p.cells())
	}
	p.press("Undo")
	p.wantCells(boards[2])
	return func(p player) {
		p.t.Helper()
		p.wantCells(boards[2])
		p.press("Redo")
		for i := 3; i > 0; i-- {
			p.wantCells(boards[i])
			p.press("Undo")
		}
		p.wantCells(boards[0])
	}
}

func TestAReloadResumes(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	resumed := begin(p)
	p.Reload()
	resumed(p)
}

func TestAClosedTabResumesFromTheHomePage(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	resumed := begin(p)
	next := player{p.NewTab(), t}
	p.Must(p.Rod.Close())
	next.Open(server.URL)
	next.press("Put away Buns")
	next.Find("link", "Continue Buns").WaitGone()
	next.press("Bring it back")
	next.Click("link", "Continue Buns")
	resumed(next)
}

func TestAKilledBrowserResumes(t *testing.T) {
	t.Parallel()
	profile, url := filepath.Join(scratch, "killed"), linkTo(t, "buns", samples["buns"])
	doomed := launch(t, profile)
	p := player{doomed.NewPage(t), t}
	p.openBoard(url)
	resumed := begin(p)
	p.saved()
	doomed.Kill()

	p = player{launch(t, profile).NewPage(t), t}
	p.openBoard(url)
	resumed(p)
}

func TestNewAndRestartCanBeUndoneEvenAfterAReload(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	old := p.URL()
	p.tap(0, 1)
	moved := p.cells()
	p.changes(func() { p.press("Restart") })
	p.press("New")
	p.press("Start")
	p.Find("grid", like("5 rows")).Wait()
	fresh := p.URL()
	p.Reload()
	p.press("Undo")
	p.Find("grid", like("3 rows")).Wait()
	p.wantURL(old)
	p.press("Redo")
	p.Find("grid", like("5 rows")).Wait()
	p.wantURL(fresh)
	p.press("Undo")
	p.Find("grid", like("3 rows")).Wait()
	p.press("Undo")
	p.wantCells(moved)

	// Redo retraces the same way, and a new move ends it.
	p.changes(func() { p.press("Redo") })
	p.press("Redo")
	p.wantURL(fresh)
	p.Find("grid", like("5 rows")).Wait()
	p.Chord(input.ControlLeft, 'z')
	p.Find("grid", like("3 rows")).Wait()
	p.tap(8)
	if p.Find("button", "Redo").Eval("this.ariaDisabled").Str() != "true" {
		t.Error("Redo is offered after a new move")
	}
}

func TestALinkOverwritesNoGame(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	url, theirs := p.URL(), p.link()
	resumed := begin(p)
	mine := p.cells()
	p.Open(linkTo(t, "buns", donuts(4)))
	p.Find("grid", like("4 rows")).Wait()
	p.tap(0)

	theirs.Position = puzzle.MustGrid(".../.../..*")
	p.goTo(theirs.Fragment())
	p.press("Keep mine")
	p.wantURL(url)
	resumed(p)

	p.press("Redo")
	p.press("Redo")
	p.wantCells(mine)
	p.goTo(theirs.Fragment())
	p.changes(func() { p.press("Use the link’s") })
	p.press("Undo")
	p.wantCells(mine)
}

func TestTwoTabsDamageNothing(t *testing.T) {
	t.Parallel()
	a := playing(t, "buns", samples["buns"])
	b, other := player{a.NewTab(), t}, player{a.NewTab(), t}
	b.openBoard(a.URL())
	other.openBoard(linkTo(t, "rooks", samples["rooks"]))

	start := a.cells()
	a.tap(0)
	other.tap(1)
	b.wantCells(a.cells())
	b.tap(1)
	both, rooks := b.cells(), other.cells()
	a.wantCells(both)
	a.Must(a.Rod.Close())

	b.Reload()
	b.wantCells(both)
	b.changes(func() { b.press("Undo") })
	b.press("Undo")
	b.wantCells(start)
	other.Reload()
	other.wantCells(rooks)
}

func TestFullStorageIsToldAndCaughtUp(t *testing.T) {
	t.Parallel()
	p := player{launch(t, "").NewPage(t), t}
	limit := func(bytes *float64) {
		p.Must(proto.StorageOverrideQuotaForOrigin{Origin: strings.TrimSuffix(server.URL, "/"), QuotaSize: bytes}.Call(p.Rod))
	}
	p.AllowErrors("(?i)quota")
	limit(new(1.0))
	p.openBoard(linkTo(t, "buns", samples["buns"]))
	resumed := begin(p)
	p.Find("alert", "").WaitText("Storage is full")

	limit(nil)
	p.Find("alert", "").WaitGone()
	p.Reload()
	resumed(p)
}

func TestBlockedStorageIsToldAndPlayGoesOn(t *testing.T) {
	t.Parallel()
	profile := filepath.Join(scratch, "blocked")
	must(t, os.MkdirAll(filepath.Join(profile, "Default"), 0o700))
	must(t, os.WriteFile(filepath.Join(profile, "Default", "Preferences"),
		[]byte(`{"profile":{"default_content_setting_values":{"cookies":2}}}`), 0o600))
	p := player{launch(t, profile).NewPage(t), t}
	p.openBoard(linkTo(t, "buns", samples["buns"]))
	p.Find("alert", "").WaitText("blocks storage")
	p.win()
	p.Find("alert", "").WaitText("wins are not being saved")
	p.Find("button", "Share result").Wait()
	if _, data := p.download(func() { p.press("Export") }); !strings.Contains(string(data), p.link().Fragment()) {
		t.Errorf("the export is %s", data)
	}
}

func TestACorruptSaveIsToldAndKept(t *testing.T) {
	t.Parallel()
	p := arrive(t, "")
	url := linkTo(t, "buns", samples["buns"])
	_, id, _ := strings.Cut(url, "#")
	const damaged = `{"version":1,"data":{"li`
	p.Eval(onRecords(fmt.Sprintf("put(%q, %q)", damaged, "game/"+id)))
	p.Reload()
	p.WaitText("1 saved item could not be read")
	p.press("Dismiss")
	p.Find("button", "Dismiss").WaitGone()
	p.openBoard(url)
	p.Find("alert", "").WaitText("could not be read")
	resumed := begin(p)
	p.Reload()
	resumed(p)
	if kept := p.Eval(onRecords(fmt.Sprintf("get(%q)", "game/"+id))).Str(); kept != damaged {
		t.Errorf("the record is now %s", kept)
	}
}

func TestStatisticsTravelInAnExport(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	unhelped := p.link()
	unhelped.Level = puzzle.Medium
	p.goTo(unhelped.Fragment())
	p.WaitText("· medium")
	p.win()
	p.status("the fewest possible")

	helped, err := solver.Read(strings.NewReader(donuts(2)), nil, 2)
	must(t, err)
	helped.Level = puzzle.Medium
	p.goTo(helped.Fragment())
	p.Find("grid", like("2 rows")).Wait()
	p.winByHints()
	p.goTo("statistics")
	_, export := p.download(func() { p.press("Export") })

	p = arrive(t, "statistics")
	p.pick([]byte("3 3"))
	p.status("not an export")
	p.pick(export)
	p.status("Imported 2 items")
	if row := p.Find("table", "Buns").Text(); !like(`Medium\s+2 × 2\s+1\s+–\s+–\s+–\s+Medium\s+3 × 3\s+1\s+\d:\d\d\s+–`).MatchString(row) {
		t.Errorf("the table reads %q", row)
	}
	p.WaitText("2 solved in all · 1 at par · 1 with help")
}

func TestTheClockStopsWhileHiddenAndCanBeHidden(t *testing.T) {
	t.Parallel()
	p := player{newPage(t), t}
	p.BeforeLoad(`{
		const now = performance.now.bind(performance);
		let skipped = 0, hidden = false;
		performance.now = () => now() + skipped;
		Object.defineProperty(document, "hidden", { get: () => hidden });
		// Each call lets 50 seconds pass, in sight or out of it.
		globalThis.pass = (unseen) => {
			hidden = unseen;
			document.dispatchEvent(new Event("visibilitychange"));
			skipped += 50000;
			hidden = false;
			document.dispatchEvent(new Event("visibilitychange"));
		};
	}`)
	p.openBoard(linkTo(t, "buns", samples["buns"]))
	for range 20 {
		p.Eval("pass(true)")
	}
	for i := 1; i <= 3; i++ {
		p.Eval("pass(false)")
		p.Wait(fmt.Sprintf(`document.querySelector(".clock b").textContent.split(":").reduce((m, s) => 60 * m + +s) >= %d`, 50*i))
	}
	minutes := like(`^Pause [23]:\d\d`)
	p.Find("button", minutes).Wait()
	p.saved()
	p.Reload() // before any move
	p.Find("button", minutes).Wait()
	p.press("Menu")
	p.press("Settings")
	p.press("Show the clock")
	p.saved()
	p.Reload()
	p.Find("button", "Pause –:––").Wait()
}
