//go:build unix

package e2e

import (
	"fmt"
	"strings"
	"testing"
)

// viewports are what a phone's browser leaves of two phones, upright and on
// their side, and a desktop.
var viewports = [][2]int{{390, 664}, {360, 560}, {664, 390}, {560, 360}, {1280, 800}}

// layoutFaults lists what is out of reach. Only text may need scrolling to.
const layoutFaults = `(() => {
	const name = (e) => e ? [e.localName, e.classList.value, e.ariaLabel ?? e.textContent.replace(/\d/g, "").slice(0, 30)].join(" ") : "the edge of the screen";
	const root = document.documentElement, faults = [];
	if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("the page scrolls");
	for (const e of document.querySelectorAll("a, button, input, select, textarea, progress, .port")) {
		if (!e.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
		if (e.closest(".says, .aside")) e.scrollIntoView({ block: "nearest" });
		const box = e.getBoundingClientRect();
		if (box.width < 2) continue;
		for (const [x, y] of [[0.5, 0.5], [0.15, 0.15], [0.85, 0.15], [0.15, 0.85], [0.85, 0.85], [0.5, 0.03], [0.5, 0.97]]) {
			const top = document.elementFromPoint(box.x + x * box.width, box.y + y * box.height);
			if (!e.contains(top)) {
				faults.push(name(e) + " is covered by " + name(top));
				break;
			}
		}
	}
	return faults;
})()`

// resizeWindow waits for each board to catch up, until its port and its buttons fill its zone.
func (p player) resizeWindow(width, height int) {
	p.t.Helper()
	p.Viewport(width, height)
	p.Wait(fmt.Sprintf(`innerWidth === %d && [...document.querySelectorAll(".board")].every((board) =>
		["offsetWidth", "offsetHeight"].map((side) => board[side] - board.querySelector(".port")[side]).sort().join() ===
		(board.querySelector(".zoom").hidden ? "0,0" : "0,48"))`, width))
}

// A steady page is checked in every viewport at each state that it goes through.
type steady struct {
	player
	boards map[[2]int]string // where the board was in the first state
	told   map[string]bool
}

func holdStill(p player) steady {
	p.t.Helper()
	p.Media("prefers-reduced-motion", "reduce")
	s := steady{p, map[[2]int]string{}, map[string]bool{}}
	s.check("the start")
	return s
}

func (s steady) check(state string) {
	s.t.Helper()
	for _, size := range viewports {
		s.resizeWindow(size[0], size[1])
		board := s.Eval(`JSON.stringify([".board", ".port"].map((e) => document.querySelector(e).getBoundingClientRect()))`).Str()
		if first, ok := s.boards[size]; !ok {
			s.boards[size] = board
		} else if board != first {
			s.t.Errorf("%v, %s: the board moved from %s to %s", size, state, first, board)
		}
		for _, fault := range s.Eval(layoutFaults).Arr() {
			if !s.told[fault.Str()] {
				s.t.Errorf("%v, %s: %s", size, state, fault.Str())
			}
			s.told[fault.Str()] = true
		}
	}
	s.resizeWindow(viewports[0][0], viewports[0][1])
}

func TestThePlayScreenHoldsStill(t *testing.T) {
	t.Parallel()
	eachKind(t, func(t *testing.T, kind string) {
		eachLanguage(t, func(visitor player, _ string) {
			visitor.openBoard(linkTo(visitor.t, kind, samples[kind]))
			p := holdStill(visitor)
			p.press("Hint")
			p.Find("region", "Hint").Wait()
			p.check("a hint")
			p.CSS(".hint p").Eval(`this.append(" And so on.".repeat(80))`)
			p.check("a long hint")
			p.press("Dismiss")

			p.press("Try it out")
			p.status("trying things out")
			p.check("a trial")
			p.choose("Try it out")
			p.win()
			p.check("a win")

			p.Eval(`crosswise.updateReady = true, dispatchEvent(new Event("crosswise-change"));
			IDBDatabase.prototype.transaction = () => { throw new DOMException("", "QuotaExceededError") }; 0`)
			p.press("Restart")
			p.Find("alert", "").WaitText("not being saved")
			p.check("notices")
		})
	})
}

func TestTheFiguresOfALargeBoardAreWhole(t *testing.T) {
	t.Parallel()
	for _, input := range []string{"20 20 300", "100 100 7500", "256 256 60000"} {
		p := playing(t, "rooks", input)
		p.press("Solve")
		p.Wait(`/^(\d+) \/ \1$/.test(document.querySelector(".figure b").textContent)`)
		for _, size := range viewports {
			p.resizeWindow(size[0], size[1])
			if cut := p.Eval(`[...document.querySelectorAll(".figure:not(.clock), .figure:not(.clock) *")]
				.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.textContent).join()`).Str(); cut != "" {
				t.Errorf("%s at %v: %q is cut off", input, size, cut)
			}
		}
	}
}

func TestThePlayScreenHoldsStillWhileSolving(t *testing.T) {
	t.Parallel()
	t.Run("with Stop", func(t *testing.T) {
		t.Parallel()
		eachLanguage(t, func(large player, _ string) {
			large.useTouch()
			large.openBoard(linkTo(large.t, "buns", donuts(256)))
			p := holdStill(large)
			p.press("Solve")
			p.status("Solution")
			p.Find("button", "Stop").Wait()
			p.Find("progressbar", "Solving…").Wait()
			p.check("solving")
		})
	})
	t.Run("with no solution", func(t *testing.T) {
		t.Parallel()
		eachLanguage(t, func(visitor player, _ string) {
			visitor.openBoard(linkTo(visitor.t, "buns", "5 5\noxxxx"+strings.Repeat("\nxxxxx", 4)))
			p := holdStill(visitor)
			p.press("Solve")
			p.status("No solution")
			p.check("no solution")
		})
	})
}

func TestSolveMyBoardHoldsStill(t *testing.T) {
	t.Parallel()
	eachLanguage(t, func(p player, _ string) {
		p.copyAGrid()
		s := holdStill(p)
		p.tap(0)
		p.press("Holes")
		s.check("making holes")
		p.solveAsClassic()
		p.status("No solution")
		s = holdStill(p)
		p.press("Why not?")
		s.check("no solution")
		p.press("Why not?")
		p.Find("button", like("^Press: ")).Click()
		p.status("Solution")
		s.check("a solution")
	})
}

func TestBothTapsLandOnTheRingedSquare(t *testing.T) {
	t.Parallel()
	p := phone(t)
	p.openBoard(linkTo(t, "rooks", "5 5 9"))
	p.press("Hint")
	ringed := p.Find("gridcell", like("ringed")).Centre()
	p.hand().put(ringed).lift()
	p.Find("gridcell", like("^white")).Wait()
	p.hand().put(ringed).lift()
	if black := p.Find("gridcell", like("^black")).Centre(); black != ringed {
		t.Errorf("the taps at %v landed at %v", ringed, black)
	}
}
