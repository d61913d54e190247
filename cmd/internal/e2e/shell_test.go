//go:build unix

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// On a busy device timers are late. Here they never come, and the page must
// still be at rest after each tap: Blank board adds a field, which moves the sizes.
func TestATapIsDrawnBeforeTheNextIsAimed(t *testing.T) {
	t.Parallel()
	p := playing(t, "rooks", samples["rooks"])
	p.press("New")
	p.Wait(`document.querySelector("dialog[open]")?.getAnimations().length === 0`)
	p.Eval(`globalThis.promptly = setTimeout, setTimeout = (f) => promptly(f, 3600_000), 0`)
	p.press("Blank board")
	p.press("6 × 6")
	p.Eval(`setTimeout = promptly, 0`)
	p.press("Start")
	p.Find("dialog", "").WaitGone()
	if size := p.link().Puzzle.Board().Grid.Size; size.Rows != 6 {
		t.Errorf("the new board is %v", size)
	}
}

func TestATranslatorLeavesThePageAlone(t *testing.T) {
	t.Parallel()
	p := arrive(t, "")
	p.Eval(`for (const element of document.querySelectorAll(".shell *")) {
		for (const node of [...element.childNodes].filter((node) => node instanceof Text && element.translate)) {
			node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
		}
	}`)
	p.Click("link", "Play Buns")
	p.tap(0)
}

func TestWorkEndsWithItsDialog(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	p.press("New")
	p.Find("button", "More rules").Eval(`this.click(), this.closest("dialog").dispatchEvent(new Event("cancel"))`)
	p.Find("dialog", "").WaitGone()
	p.tap(0)
}

// The player leaves straight after the page has heard a hint. Go's clock stands
// still meanwhile, so that no timer of the page's can come in between.
func TestWorkEndsWithItsScreen(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	p.Eval(`{
		const post = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (message) {
			post.call(this, message);
			if (typeof message !== "string" || JSON.parse(message).Task !== "hint") return;
			const now = performance.now();
			performance.now = () => now;
			this.addEventListener("message", () => {
				history.pushState(null, "", "#");
				dispatchEvent(new Event("hashchange"));
				delete performance.now;
			}, { once: true });
		};
	}`)
	p.press("Hint")
	p.Click("link", "Statistics")
	p.Find("heading", "Statistics").Wait()
}

func TestPastedTextSurvivesASlip(t *testing.T) {
	t.Parallel()
	p := arrive(t, "lights-out")
	var boards strings.Builder
	for i := range 25 {
		fmt.Fprintf(&boards, "1 %d\n%s\n\n", i+1, strings.Repeat("o", i+1))
	}
	kept := fmt.Sprintf(`document.querySelector("textarea")?.value === %q`, boards.String())
	p.press("Paste")
	box := p.Find("textbox", "Board")
	box.Fill(boards.String())

	p.CSS("input[type=file]").Eval(`this.dispatchEvent(new Event("cancel", { bubbles: true }))`)
	box.Hover()
	p.Must(p.Rod.Mouse.Down(proto.InputMouseButtonLeft, 1))
	p.Must(p.Rod.Mouse.MoveTo(proto.Point{X: 5, Y: 400}))
	p.Must(p.Rod.Mouse.Up(proto.InputMouseButtonLeft, 1))
	p.Wait(`document.querySelector("dialog").open && ` + kept)

	p.Must(p.Rod.Mouse.Click(proto.InputMouseButtonLeft, 1)) // on the backdrop
	p.Find("dialog", "").WaitGone()
	p.press("Paste")
	p.Wait(kept)
	p.Click("link", "See them all")
	p.Find("heading", "Open a puzzle").Wait()
	p.status("Found 25")
	p.Wait(kept)
}

func TestThePageGoesOnWhileChromiumDropsChangesOfAddress(t *testing.T) {
	t.Parallel()
	p := copyingAGrid(t)
	p.tap(0)
	p.Eval(`{
		const replace = history.replaceState.bind(history);
		const useUp = () => { for (let i = 0; i < 400; i++) replace(null, "", location.href); };
		history.replaceState = (...change) => { useUp(); replace(...change); };
	}`)
	before := p.URL()
	p.tap(1, 2)
	p.wantURL(before)
	edited := p.cells()
	p.Reload()
	p.wantCells(edited)

	p.Eval(`for (let i = 0; i < 400; i++) history.replaceState(null, "", location.href)`)
	p.Click("link", "Back")
	p.Find("heading", "Solve my Lights Out board").Wait()
	p.Find("heading", "Solve my Lights Out board").Hover() // or the next click would pass for a double tap
	p.Click("link", "Home")
	p.Find("link", "Play Buns").Wait()
}

// A board that takes much memory also takes long, so here the worker only claims to have grown.
func TestAWorkerIsKeptUnlessItHasGrown(t *testing.T) {
	t.Parallel()
	p := player{newPage(t), t}
	p.BeforeLoad(`globalThis.dismissed = 0;
		Worker = class extends Worker {
			constructor(url) {
				super(url);
				this.onmessage = (e) => {
					this.idle = e.data.includes('"Final":true');
					if (this.idle && globalThis.grown) Object.defineProperty(e, "data", { value: e.data.replace("{", '{"Bloated":true,') });
				};
			}
			postMessage(message) { this.idle = false; super.postMessage(message); }
			terminate() { dismissed += this.idle; super.terminate(); }
		}`)
	p.openBoard(linkTo(t, "buns", samples["buns"]))
	p.press("Solve")
	p.status("Solution")
	p.Wait("dismissed === 0")
	p.Eval("globalThis.grown = true")
	p.press("Hint")
	p.Find("region", "Hint").Wait()
	p.Wait("dismissed > 0")
}

func TestPaperLastsAsLongAsWhatItShows(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	p.Eval(`dispatchEvent(new Event("beforeprint")), dispatchEvent(new Event("afterprint"))`)
	p.CSS("#paper .sheet").Wait()
	p.Click("link", "Home")
	p.CSS("#paper .sheet").WaitGone()
}

func TestADesktopFirefoxIsAskedNothingAndOfferedNoVibration(t *testing.T) {
	t.Parallel()
	p := player{newPage(t), t}
	p.Must(proto.EmulationSetUserAgentOverride{UserAgent: "Mozilla/5.0 (X11; Linux x86_64) Gecko/20100101 Firefox/128.0"}.Call(p.Rod))
	p.BeforeLoad(`globalThis.asked = 0;
		navigator.storage.persist = async () => (asked++, true);
		navigator.storage.persisted = async () => asked > 0;`)
	p.openBoard(linkTo(t, "buns", samples["buns"]))
	p.tap(0)
	p.press("Menu")
	p.press("Settings")
	p.Find("button", "Show the clock").Wait()
	p.Find("button", "Vibration").WaitGone()
	p.Press(input.Escape)

	p.goTo("statistics")
	p.press("Ask the browser to keep it")
	p.Find("button", "Ask the browser to keep it").WaitGone()
	p.Wait("asked === 1")
}
