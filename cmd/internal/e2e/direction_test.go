//go:build unix

package e2e

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

// wantLeftOf waits until one element stands to the left of another.
func (p player) wantLeftOf(left, right string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`document.querySelector(%q).getBoundingClientRect().x < document.querySelector(%q).getBoundingClientRect().x`, left, right))
}

// wantLeftToRight waits until the digits of an element's text stand in that order.
func (p player) wantLeftToRight(selector string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`((text, range) => {
		const xs = [...text.data.matchAll(/\d/g)].map(({ index }) =>
			(range.setStart(text, index), range.setEnd(text, index + 1), range.getBoundingClientRect().x));
		return xs.length > 1 && xs.every((x, i) => i === 0 || x > xs[i - 1]);
	})(document.querySelector(%q).firstChild, new Range())`, selector))
}

func TestArabicMirrorsThePageButNoBoard(t *testing.T) {
	t.Parallel()
	p := player{newPage(t), t}
	p.speak("ar")
	p.openBoard(linkTo(t, "rooks", "60 70 9"))
	p.wantLeftOf(".bar button", ".bar a")
	p.wantLeftOf(`[aria-colindex="1"]`, `[aria-colindex="2"]`)
	p.wantLeftOf(".across i:nth-child(1)", ".across i:nth-child(2)")
	p.wantLeftToRight(".titles p")
	p.wantLeftToRight(".figure b")

	p.tabTo("[role=gridcell]")
	p.Press(input.ArrowRight)
	p.CSS(`[aria-colindex="2"]`).WaitFocused()
	p.Press(input.End, input.ArrowLeft)
	p.CSS(`[aria-colindex="69"]`).WaitFocused()
	p.Wait(`document.querySelector(".port").scrollLeft > 0`)

	p.goTo("create")
	p.press("Blank Buns")
	p.Find("spinbutton", "Columns").Fill("١٢")
	p.Press(input.Enter)
	p.CSS(`[aria-colcount="12"]`).Wait()
	p.Press(input.ArrowDown)
	p.CSS(`[aria-colcount="11"]`).Wait()
	p.press("Rules")
	p.wantLeftOf(".cell-buttons button:nth-child(1)", ".cell-buttons button:nth-child(2)")
	p.press("Close")

	p.goTo("open")
	p.Find("textbox", "Puzzle").Fill("١ ٠ ٠\n٠ ٠ ٠")
	p.status("Found")
	p.Wait(`document.querySelector("textarea").value === "1 0 0\n0 0 0"`)
}

func TestTheWeekStartsWhereTheLocaleStartsIt(t *testing.T) {
	t.Parallel()
	p := arrive(t, "")
	for locale, first := range map[string]string{"en-US": "Sun", "en-GB": "Mon", "ar-EG": "Sat", "not a tag": "Mon"} {
		p.Eval(fmt.Sprintf(`void Object.defineProperty(navigator, "language", { value: %q, configurable: true })`, locale))
		p.goTo("packs")
		p.CSS("th").WaitGone()
		p.goTo("calendar")
		p.CSS("th").WaitText(first)
	}
}
