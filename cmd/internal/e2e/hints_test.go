//go:build unix

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func TestAHintOutranksANoticeAndSurvivesDoubleTaps(t *testing.T) {
	t.Parallel()
	p := phone(t)
	p.openBoard(linkTo(t, "rooks", "3 3 4\nW..\n...\n..W\n"))
	hint, update := p.Find("region", "Hint"), p.Find("button", "Update now")
	p.Eval(`Object.defineProperty(crosswise, "updateReady", { get: () => true, set() {} }), dispatchEvent(new Event("crosswise-change"))`)
	update.Wait()
	p.doubleTap(p.Find("button", "Try it out"), p.Find("button", "Keep them").Wait)

	p.doubleTap(p.Find("button", "Hint"), hint.Wait)
	update.WaitGone()
	p.Find("group", "Tools").WaitGone()
	p.doubleTap(p.Find("button", "Why?"), p.Find("button", "Next step").Wait)
	hint.WaitText("Step 1 of")
	p.CSS("h1").Hover()
	p.doubleTap(p.Find("button", "Next step"), func() { hint.WaitText("Step 2 of") })
	p.doubleTap(p.Find("button", "Previous step"), func() { hint.WaitText("Step 1 of") })
	p.choose("Previous step")
	p.CSS(".conclusion").Wait()
	p.press("Dismiss")
	p.press("Hint")
	p.press("Why?") // which now spares the player those steps
	p.press("Previous step")
	hint.WaitText("A reminder")
	p.doubleTap(p.Find("button", "Do it for me"), hint.WaitGone)
	p.press("Keep them") // the trial has not ended

	p.press("Dismiss this notice")
	update.WaitGone()
}

func TestUndoOffersTheWayToThePreviousGame(t *testing.T) {
	t.Parallel()
	p := playing(t, "rooks", samples["rooks"])
	p.newOpenBoard("5")
	p.tap(0)
	p.changes(func() { p.press("Undo") })
	p.press("Undo")
	p.status("the start of this game")
	p.press("Go to the previous game")
	p.Find("grid", like("3 rows")).Wait()
}

func TestALargeBoardPointsToWhatIsOutOfView(t *testing.T) {
	t.Parallel()
	p := phone(t)
	p.openBoard(linkTo(t, "rooks", "50 50 3"))
	lookAway := func() {
		p.CSS(".port").Eval("this.scrollTo(1e6, 1e6)")
		p.CSS(`.ruler.down [data-number="50"]`).Wait()
	}
	p.press("Cross out")
	p.tap(0)
	lookAway()
	p.press("Undo")
	p.wantInView(`[aria-colindex="1"]:is([aria-rowindex="1"] > *)`, 1)

	p.press("Hint")
	p.Find("gridcell", like("ringed")).Wait()
	lookAway()
	signpost := p.Find("button", like("^Show . ringed cell"))
	signpost.Wait()
	p.Axe()
	signpost.Click()
	p.wantInView(`[aria-label$="ringed"]`, 1)
	signpost.WaitGone()
}

func TestTheFocusOutlivesItsButton(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	byKeyboard := func(name string) {
		button := p.Find("button", name)
		button.Eval("this.focus()")
		p.Press(input.Enter)
		button.WaitGone()
		p.Wait(`document.activeElement.matches("main *")`)
	}
	p.tap(4, 4)
	p.win()
	byKeyboard("Try for par")

	p.goTo("create")
	p.press("Blank Towers")
	p.paint("Tower", 0)
	byKeyboard("Make unique")
}

func TestAnImportsResultIsOnScreen(t *testing.T) {
	t.Parallel()
	p := phone(t)
	p.Open(server.URL + "#statistics")
	p.pick(dailies(t, 30))
	p.status("Imported 30")
	p.Wait(`(box => box.top >= 0 && box.bottom <= innerHeight)(document.querySelector(".data .verdict").getBoundingClientRect())`)
}
