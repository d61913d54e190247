//go:build unix

package e2e

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

// listening notes every audio context that the page makes, and counts its notes.
const listening = `{
	Object.assign(globalThis, { contexts: [], notes: 0 });
	globalThis.AudioContext = class extends AudioContext {
		constructor() { super(); contexts.push(this); }
		createOscillator() { notes++; return super.createOscillator(); }
	};
}`

func TestSoundWaitsForAMoveAndObeysItsSwitch(t *testing.T) {
	t.Parallel()
	p := player{newPage(t), t}
	p.BeforeLoad(listening)
	// A sound begins just after the next frame, so three frames are enough to miss none.
	want := func(contexts, notes int) {
		t.Helper()
		p.Eval(`(async () => { for (const _ of "123") await new Promise((r) => requestAnimationFrame(() => setTimeout(r, 5))); })()`)
		p.Wait(fmt.Sprintf("contexts.length === %d && notes === %d", contexts, notes))
	}
	flip := func() {
		p.press("Menu")
		p.press("Sound")
		p.Press(input.Escape)
		p.Find("dialog", "").WaitGone()
	}
	p.openBoard(linkTo(t, "buns", donuts(5)))
	want(0, 0)
	flip()
	p.tap(0)
	want(0, 0)
	flip()
	p.tap(1)
	want(1, 2)
	p.press("Undo")
	want(1, 3)

	p.Eval(`void Object.defineProperty(contexts[0], "state", { value: "interrupted" })`)
	p.tap(2)
	want(2, 5)
	flip()
	p.tap(3)
	want(2, 5)
}

func TestPauseHidesTheBoardAndTakesNoMove(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	p.tap(0)
	before, spot := p.cells(), p.cell(0).Centre()
	p.Press(input.KeyP)
	p.Find("dialog", "Paused").Wait()
	p.Find("gridcell", "").WaitGone()
	p.Wait(`getComputedStyle(document.querySelector("[role=gridcell]")).visibility === "hidden"`)
	p.Press(input.KeyU, input.KeyR)
	p.Chord(input.ControlLeft, input.KeyZ)
	p.hand().put(spot).lift() // on the backdrop, which ends the pause
	p.Find("dialog", "").WaitGone()
	p.wantCells(before)
	shown := p.CSS(".clock b").Text()
	p.Wait(fmt.Sprintf(`document.querySelector(".clock b").textContent !== %q`, shown))
}

func TestTheLoadingScreenFollowsTheSettings(t *testing.T) {
	t.Parallel()
	site, resume := proxy(t, server), make(chan struct{})
	var slow atomic.Bool
	h := newHost(t, except(site, ".wasm", func(w http.ResponseWriter, r *http.Request) {
		if slow.Load() {
			select {
			case <-resume:
			case <-r.Context().Done():
			}
		}
		w.Header().Set("Cache-Control", "no-store")
		_, _ = w.Write(plain(site, r))
	}))
	p := player{newPage(t), t}
	p.BeforeLoad(`delete Navigator.prototype.serviceWorker`) // which would answer at once
	p.Open(h.URL)
	p.WaitStarted()
	p.press("Menu")
	p.press("Settings")
	p.press("Dark")
	p.Click("button", like("^Plain lights"))
	p.saved()

	const follows = `getComputedStyle(document.body).backgroundColor === "rgb(25, 27, 36)" && document.getElementById("bar-dark").media === "all" &&
		getComputedStyle(document.querySelector(".baked")).display === "none" &&
		document.body.innerText.includes("lit cell") && !document.body.innerText.includes("donut")`
	slow.Store(true)
	p.Eval(`void setTimeout(() => location.reload())`)
	p.Find("progressbar", like("^Loading")).Wait()
	p.Wait(follows)
	close(resume)
	p.WaitStarted()
	p.Wait(follows)
}
