//go:build unix

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

func shifted(p proto.Point, x, y float64) proto.Point { return p.Add(proto.NewPoint(x, y)) }

// spread returns two fingers that are some pixels to either side of a point.
func spread(p proto.Point, by float64) []proto.Point {
	return []proto.Point{shifted(p, -by, 0), shifted(p, by, 0)}
}

// port returns the middle of the part of the page that shows cells.
func (p player) port() proto.Point { return p.CSS(".port").Centre() }

func (p player) scrollLeft() int { return p.CSS(".port").Eval("this.scrollLeft").Int() }

// scrollFrom slides a finger to the left until the board has followed it.
// Chromium may drop a scroll that is over before its first frame.
func (h *hand) scrollFrom(at proto.Point) *hand {
	h.p.t.Helper()
	before, by := h.p.scrollLeft(), 25.0
	h.p.Until(func() error {
		by += 5
		if h.move(shifted(at, -by, 0)).p.scrollLeft() < before+20 {
			return fmt.Errorf("%v pixels have not scrolled the board", by)
		}
		return nil
	})
	return h
}

func (p player) wantCellSide(pixels int) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`Math.abs(document.querySelector("[role=gridcell]").offsetWidth - %d) <= 1`, pixels))
}

// wantNoMove checks that the history is empty. A move by keyboard goes in after
// any stray one, so undoing it shows whether there was one.
func (p player) wantNoMove() {
	p.t.Helper()
	p.Eval(`document.querySelector('[role=gridcell][tabindex="0"]').focus({ preventScroll: true })`)
	p.Press(input.Enter)
	p.Find("gridcell", like("rook")).Wait()
	p.Press('u')
	p.Find("gridcell", like("rook")).WaitGone()
	if p.Find("button", "Undo").Eval("this.ariaDisabled").Str() != "true" {
		p.t.Error("a gesture made a move")
	}
}

func largeRooks(t *testing.T) player {
	t.Helper()
	p := phone(t)
	p.openBoard(linkTo(t, "rooks", "50 50 9"))
	return p
}

func TestPinchingAndDraggingMakeNoMoveEvenAfterARest(t *testing.T) {
	t.Parallel()
	p := largeRooks(t)
	at := p.port()
	p.hand().put(at).rest().put(at, shifted(at, 60, 0)).move(spread(shifted(at, 30, 0), 45)...).move(spread(shifted(at, 30, 0), 60)...).lift()
	p.wantCellSide(72)

	before := p.scrollLeft()
	p.drag(at, shifted(at, -60, 0))
	p.Wait(fmt.Sprintf(`Math.abs(document.querySelector(".port").scrollLeft - %d) <= 1`, before+60))
	p.hand().put(at).rest().scrollFrom(at).rest().lift()
	p.wantNoMove()
}

func TestALongPressGoesBackwardsOnce(t *testing.T) {
	t.Parallel()
	p := largeRooks(t)
	const ringed = `getComputedStyle(document.querySelector("[role=gridcell]")).boxShadow.includes("3px")`
	h := p.hand().put(p.cell(0).Centre()).rest()
	p.Wait(ringed)
	p.wantCell(0, "^empty")
	h.lift()
	p.wantCell(0, "^black")
	p.Wait("!" + ringed)
	p.changes(func() { p.press("Undo") })
	p.wantNoMove()
}

func TestATapThatStopsAFlingMakesNoMove(t *testing.T) {
	t.Parallel()
	p := largeRooks(t)
	// Chromium spares its own flings the click, so this one is played as Safari's goes.
	p.Eval(`{
		const port = document.querySelector(".port");
		let fling = requestAnimationFrame(function step() { port.scrollTop += port.scrollTop < 500 ? 3 : -400; fling = requestAnimationFrame(step) });
		port.addEventListener("pointerdown", () => cancelAnimationFrame(fling));
	}`)
	at := p.port()
	h := p.hand() // Its clock is behind the fling's, however slowly the page runs.
	p.Wait(fmt.Sprintf(`document.querySelector(".port").scrollTop !== %d`, p.CSS(".port").Eval("this.scrollTop").Int()))
	h.put(at).lift()
	p.wantNoMove()
}

func TestADoubleTapOnTheOverviewOnlyZooms(t *testing.T) {
	t.Parallel()
	t.Run("touch", func(t *testing.T) {
		p := largeRooks(t)
		p.press("Fit the whole board")
		at := p.Find("button", like("^The whole board")).Centre()
		h := p.hand().put(at).lift()
		p.Find("gridcell", "").Wait()
		h.put(shifted(at, 4, 4)).lift()
		p.wantNoMove()
	})
	t.Run("mouse", func(t *testing.T) {
		p := playing(t, "rooks", "50 50 9")
		p.press("Fit the whole board")
		at, began := p.Find("button", like("^The whole board")).Centre(), time.Now()
		for click := 1; click <= 2; click++ {
			for _, phase := range []proto.InputDispatchMouseEventType{"mousePressed", "mouseReleased"} {
				p.Must(proto.InputDispatchMouseEvent{
					Type: phase, X: at.X, Y: at.Y, Button: proto.InputMouseButtonLeft, ClickCount: click,
					Timestamp: stamp(began.Add(time.Duration(click) * 150 * time.Millisecond)),
				}.Call(p.Rod))
			}
			p.Find("gridcell", "").Wait()
		}
		p.wantNoMove()
	})
}

func TestAPinchCrossesBetweenGridAndOverview(t *testing.T) {
	t.Parallel()
	p := largeRooks(t)
	at, overview := p.port(), p.Find("button", like("^The whole board"))
	h := p.hand().put(spread(at, 90)...).move(spread(at, 60)...).move(spread(at, 30)...)
	overview.Wait()
	h.move(spread(at, 75)...).move(spread(at, 120)...)
	p.wantCellSide(48)
	h.move(spread(at, 25)...).lift()

	overview.Wait()
	h = p.hand().put(spread(at, 25)...).move(spread(at, 40)...).move(spread(at, 50)...)
	p.wantCellSide(20)
	h.move(spread(at, 100)...).lift()
	p.wantCellSide(40)
	p.wantNoMove()
}

func TestASwipeAimsATowerOnABoardShownWhole(t *testing.T) {
	t.Parallel()
	p := phone(t)
	p.Viewport(320, 300) // so low that the page scrolls
	p.openBoard(linkTo(t, "towers", "3 3\nn..\n.T.\nT.n"))
	tower := p.cell(4).Centre()
	scrolled := p.Eval("scrollY").Num()
	p.hand().put(tower).move(shifted(tower, 2, -20)).move(shifted(tower, 3, -45)).lift()
	p.wantCell(4, "fires up, other")
	if now := p.Eval("scrollY").Num(); now != scrolled {
		t.Errorf("the page scrolled from %v to %v", scrolled, now)
	}
	corner := p.cell(6).Centre()
	p.drag(corner, shifted(corner, -50, 50)) // which ends off the board
	p.wantCell(6, "left and down")
}

func TestAWideBoardShowsAllItsRowsAndASwipeOnlyScrollsIt(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int{{390, 664}, {360, 560}} {
		p := phone(t)
		p.Viewport(size[0], size[1])
		p.openBoard(linkTo(t, "towers", "6 30\n....T"+strings.Repeat(".", 25)+strings.Repeat("\n"+strings.Repeat(".", 29)+"n", 5)))
		p.wantInView(`[aria-colindex="1"]`, 6)
		tower := p.Find("gridcell", like("^tower")).Centre()
		p.hand().put(tower).scrollFrom(tower).rest().lift()
		p.press("Zoom in") // by when an aim would have been drawn
		p.Wait(`document.querySelector(".port").scrollHeight > document.querySelector(".port").clientHeight`)
		if p.Find("button", "Undo").Eval("this.ariaDisabled").Str() != "true" {
			t.Error("the swipe made a move")
		}
	}
}

// wantInView waits until so many cells that match a selector are wholly in the port, large enough to make out.
func (p player) wantInView(selector string, n int) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`[...document.querySelectorAll('[role=gridcell]%s')].filter((cell) => {
		const box = cell.getBoundingClientRect(), port = cell.closest(".port").getBoundingClientRect();
		return box.width >= 20 && Math.min(box.left - port.left, box.top - port.top, port.right - box.right, port.bottom - box.bottom) > -1;
	}).length === %d`, selector, n))
}

func TestHintSolveAndUndoBringTheirCellsIntoView(t *testing.T) {
	t.Parallel()
	p := phone(t)
	blank := strings.Repeat(".", 60) + "\n"
	row := func(end string) string { return strings.Repeat(".", 60-len(end)) + end + "\n" }
	p.openBoard(linkTo(t, "towers", "60 60\n"+strings.Repeat(blank, 50)+row("T..........n")+strings.Repeat(blank, 9)))
	lookAway := func() {
		p.press("Fit the whole board")
		p.Find("button", like("^The whole board")).Wait()
	}
	lookAway()
	p.press("Hint")
	p.wantInView(`:is([aria-label^="tower"], [aria-label^="robber"])`, 2)
	p.Find("gridcell", like("^tower")).Click()
	p.Find("gridcell", like("^tower, fires")).Wait()

	for _, button := range []string{"Undo", "Solve"} {
		lookAway()
		p.press(button)
		p.wantInView(`[aria-label^="tower"]`, 1)
	}
}

func TestEveryCellDrawnIsInItsPlaceAfterScrollingAndZooming(t *testing.T) {
	t.Parallel()
	p := largeRooks(t)
	p.tap(0)
	for _, step := range []string{"100, 0", "130, 250", "20, 140", "1400, 900", "Zoom out", "Zoom in", "0, 0"} {
		if strings.HasPrefix(step, "Zoom") {
			p.press(step)
		} else {
			p.CSS(".port").Eval("this.scrollTo(" + step + ")")
		}
		p.Wait(`[[0.02, 0.02], [0.98, 0.02], [0.5, 0.5], [0.02, 0.98], [0.98, 0.98]].every(([across, down]) => {
			const [port, sheet] = [".port", ".sheet"].map((e) => document.querySelector(e).getBoundingClientRect());
			const x = port.x + across * port.width, y = port.y + down * port.height, cell = document.elementFromPoint(x, y);
			const off = (index, at) => Math.abs(index - 0.5 - 50 * at / sheet.width);
			return off(cell.ariaColIndex, x - sheet.x) < 0.55 && off(cell.parentNode.ariaRowIndex, y - sheet.y) < 0.55;
		})`)
	}
	p.wantCell(0, "^white")
}

// 320×200 is a window of 1280×800 at 400% zoom.
func TestAPageThatScrollsFollowsTheCursor(t *testing.T) {
	t.Parallel()
	p := player{newPage(t), t}
	p.Viewport(320, 200)
	p.openBoard(linkTo(t, "rooks", "30 30 9"))
	p.tabTo("[role=gridcell]")
	for _, step := range []struct {
		key input.Key
		row int
	}{{input.PageDown, 11}, {input.ArrowUp, 10}, {input.PageDown, 20}, {input.PageUp, 10}, {input.PageUp, 1}} {
		p.Eval(`scrollTo(0, 1000)`)
		p.Press(step.key)
		p.CSS(fmt.Sprintf(`[aria-rowindex="%d"] [aria-colindex="1"]`, step.row)).WaitFocused()
		p.Wait(`[document.activeElement.getBoundingClientRect()].every((box) =>
			[box.top + 2, box.bottom - 2].every((y) => document.elementFromPoint(box.x + 9, y) === document.activeElement))`)
	}
}
