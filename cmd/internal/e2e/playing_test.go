//go:build unix

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"crosswise/cmd/internal/browser"
)

func TestATrialIsDrawnSavedAndEndedInOneStep(t *testing.T) {
	t.Parallel()
	p := playing(t, "towers", "2 4\nn.TT\n..n.")
	start := p.cells()
	p.press("Try it out")
	p.tap(2, 3)
	p.wantCell(2, "being tried")
	tried := p.cells()
	p.press("Take them back")
	p.wantCells(start)
	p.press("Undo")
	p.wantCells(tried)
	p.saved()
	p.Reload()
	p.wantCells(tried)
	p.status("trying things out")
	p.press("Keep them")
	p.Find("gridcell", like("being tried")).WaitGone()
	p.wantCell(2, "^tower, fires left and down")

	p.cell(2).Eval("this.focus()")
	kept := p.cells()
	p.Press('t')
	p.changes(func() { p.Press(input.Enter) })
	p.wantCell(2, "being tried")
	p.Press('b')
	p.wantCells(kept)
}

func TestAWinOverParOffersAnotherTry(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	p.tap(4, 4)
	p.win()
	p.status("2 presses cancelled out")
	p.Find("image", "2 of 3 stars").Wait()
	p.CSS(`[data-mood="won"]`).Wait()
	p.changes(func() { p.press("Try for par") })
	p.win()
	p.Find("image", "3 of 3 stars").Wait()
	p.CSS(`[data-mood="par"]`).Wait()
}

// doubleTap taps twice at one place, with the next screen drawn in between.
// The taps bear the times of a real double tap, however slow the machine is.
func (p player) doubleTap(target browser.Element, between func()) {
	p.t.Helper()
	at, now := target.Centre(), p.Eval("Date.now()").Num()/1000
	for i, then := range []func(){between, func() {}} {
		for _, phase := range []proto.InputDispatchMouseEventType{proto.InputDispatchMouseEventTypeMousePressed, proto.InputDispatchMouseEventTypeMouseReleased} {
			p.Must(proto.InputDispatchMouseEvent{
				Type: phase, X: at.X, Y: at.Y, Button: proto.InputMouseButtonLeft, ClickCount: 1, Timestamp: proto.TimeSinceEpoch(now + 0.2*float64(i)),
			}.Call(p.Rod))
		}
		then()
	}
}

func TestTheSecondHalfOfADoubleTapLandsNowhere(t *testing.T) {
	t.Parallel()
	p := phone(t)
	p.openBoard(linkTo(t, "buns", samples["buns"]))
	p.Eval(`globalThis.clicks = 0; document.body.addEventListener("click", () => clicks++)`)
	wantOneClick := func(name string, between func()) {
		t.Helper()
		p.Eval("clicks = 0")
		p.doubleTap(p.Find("button", name), between)
		if n := p.Eval("clicks").Int(); n != 1 {
			t.Errorf("a double tap on %s made %d clicks", name, n)
		}
	}
	wantOneClick("New", p.Find("dialog", "").Wait)
	wantOneClick("Start", p.Find("grid", like("5 rows")).Wait)
	p.Eval("clicks = 0")
	p.doubleTap(p.Find("button", "Undo"), p.Find("grid", like("3 rows")).Wait)
	if n := p.Eval("clicks").Int(); n != 2 {
		t.Errorf("two taps on an Undo that led to another game made %d clicks", n)
	}
	p.goTo("learn/buns")
	p.WaitText("Level 1")
	p.win()
	wantOneClick("Next level", func() { p.WaitText("Level 2") })

	p.tap(0, 1)
	p.doubleTap(p.Find("button", "Undo"), func() {})
	p.CSS(`.actions [aria-disabled="true"]:first-child`).Wait() // both were undone
}

func TestUndoWorksOnACyrillicLayout(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	start := p.cells()
	p.tap(0, 1)
	const control = 2
	for _, key := range []proto.InputDispatchKeyEvent{{Key: "я", Code: "KeyZ", Modifiers: control}, {Key: "г", Code: "KeyU"}} {
		key.Type = proto.InputDispatchKeyEventTypeKeyDown
		p.changes(func() { p.Must(key.Call(p.Rod)) })
	}
	p.wantCells(start)
}

func (p player) newOpenBoard(side string) {
	p.t.Helper()
	p.press("New")
	p.press("Blank board")
	p.press(side + " × " + side)
	p.press("Start")
	p.Find("dialog", "").WaitGone()
	p.Find("grid", like(side+" rows")).Wait()
}

func TestUndoingNewEndsInWebKit(t *testing.T) {
	t.Parallel()
	p := inWebKit(t)
	first := linkTo(t, "rooks", samples["rooks"])
	p.openBoard(first)
	for _, side := range []string{"5", "6", "5"} {
		p.newOpenBoard(side)
	}
	// This uses up what the history allows, so the address has to wait.
	p.Eval(`(() => { try { for (let i = 0; i < 200; i++) history.replaceState(null, "", location.href); } catch {} })()`)
	p.Hold(150, input.ControlLeft, 'z')
	p.Find("grid", like("3 rows")).Wait()
	p.CSS(`.actions [aria-disabled="true"]:first-child`).Wait()
	p.wantURL(first)
}

func TestAGamesCardLeadsToTheGameThatThePlayerWentBackTo(t *testing.T) {
	t.Parallel()
	p := arrive(t, "rooks")
	mine := p.link().Fragment()
	p.newOpenBoard("6")
	p.press("Undo")
	p.Find("grid", like("5 rows")).Wait()
	p.Click("link", "Home")
	p.Find("main", "").Find("link", "Rooks").Click()
	if got := p.link().Fragment(); got != mine {
		t.Errorf("the card leads to %s, want %s", got, mine)
	}
}

func TestATickOfTheClockBindsNoHandler(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	p.WaitText("Ready to play offline")
	p.CSS(".toast").WaitGone()
	p.Eval(`{
		const add = Element.prototype.addEventListener;
		globalThis.bound = 0;
		Element.prototype.addEventListener = function (...args) { bound++; add.apply(this, args); };
	}`)
	for range 2 {
		shown := p.CSS(".clock b").Text()
		p.Wait(fmt.Sprintf(`document.querySelector(".clock b").textContent !== %q`, shown))
	}
	if n := p.Eval("bound").Int(); n > 0 {
		t.Errorf("%d handlers were bound", n)
	}
}

func TestSettingsAreAppliedAndKept(t *testing.T) {
	t.Parallel()
	p := phone(t)
	p.BeforeLoad(`globalThis.felt = []; navigator.vibrate = (ms) => felt.push(ms)`)
	p.openBoard(linkTo(t, "buns", samples["buns"]))
	const dark = `getComputedStyle(document.body).backgroundColor === "rgb(25, 27, 36)"`
	choose := func(names ...string) {
		p.press("Menu")
		p.press("Settings")
		for _, name := range names {
			p.press(name)
		}
		p.Axe()
		p.Press(input.Escape)
	}
	p.tap(0)
	choose("Dark", "Vibration")
	p.Wait(dark)
	p.tap(0)
	p.Wait("felt.length === 1")
	p.Reload()
	p.Wait(dark)

	p.Media("prefers-color-scheme", "dark")
	choose("Light")
	p.Wait("!(" + dark + ")")
	choose("Automatic")
	p.Wait(dark)
}

func TestTheBackgroundSearchSparesThePhone(t *testing.T) {
	t.Parallel()
	p := player{newPage(t), t}
	p.BeforeLoad(`{
		globalThis.busy = new Set();
		globalThis.values = [];
		const { postMessage, terminate } = Worker.prototype;
		Worker.prototype.terminate = function () { busy.delete(this); terminate.call(this); };
		Worker.prototype.postMessage = function (message) {
			postMessage.call(this, message);
			if (typeof message !== "string") return;
			busy.add(this);
			values = [];
			this.onmessage = ({ data }) => {
				const { Final, Result } = JSON.parse(data);
				if (Final) busy.delete(this);
				else if (Result.Grid) values.push(Result.Value);
				if (values.length > 0 && !globalThis.wasHidden) { globalThis.wasHidden = true; hide(true); }
			};
		};
		globalThis.hide = (hidden) => {
			Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
			document.dispatchEvent(new Event("visibilitychange"));
		};
	}`)
	p.openBoard(linkTo(t, "buns", endless(t)))
	p.Wait("globalThis.wasHidden && busy.size === 0")
	p.Find("button", "Stop").Wait() // the search waits, and has not ended
	p.Eval("values = []; hide(false)")
	p.Wait("values.length > 0 && busy.size === 0") // it has begun again, and given up
	p.Find("button", "Stop").WaitGone()
	p.Wait("values.every((value, i) => i === 0 || value < values[i - 1])")

	p.press("Hint")
	p.Find("region", "Hint").Wait()
	best := like(`(\d+) best known`).FindStringSubmatch(strings.Join(strings.Fields(p.CSS(".figures").Text()), " "))
	p.press("Why?")
	p.Find("region", "Hint").WaitText(best[1])
}
