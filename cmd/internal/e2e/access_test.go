//go:build unix

package e2e

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

// tour calls look on every screen, dialog and state of the board.
func tour(p player, look func(where string)) {
	t := p.t
	p.Open(server.URL)
	p.WaitStarted()
	look("home")
	for kind, input := range samples {
		p.Open(linkTo(t, kind, input))
		p.Find("grid", like("(?i)^"+kind)).Wait()
		p.press("Hint")
		p.Find("region", "Hint").Wait()
		look(kind + " with a hint")
		p.press("Dismiss")
		p.winByHints()
		look(kind + " won")
		p.press("Menu")
		p.press("Edit this board")
		p.status("Solvable")
		look(kind + " in the editor")
	}

	p.Open(linkTo(t, "rooks", "40 40 99"))
	p.Find("grid", like("40 rows")).Wait()
	p.tap(0)
	look("a large board")
	for _, dialog := range []string{"New", "Share", "How to play", "Menu"} {
		p.press(dialog)
		p.Find("dialog", "").Wait()
		if dialog == "New" {
			p.press("Custom")
			p.press("Open board")
		}
		look(dialog)
		if dialog == "Menu" {
			p.press("Keyboard shortcuts")
			p.Find("dialog", "Keyboard shortcuts").Wait()
			look("shortcuts")
		}
		p.press("Close")
	}
	p.Open(linkTo(t, "buns", endless(t)))
	p.Find("grid", like("79 rows")).Wait()
	p.press("Solve")
	p.press("Fit the whole board")
	p.Find("button", "Stop").Wait()
	look("solving, in the overview")

	p.goTo("open")
	p.Find("textbox", "Puzzle").Fill(samples["towers"])
	p.status("Found")
	look("open")
	p.Click("link", "Check an answer")
	p.Find("textbox", "Answer").Fill("no solution")
	p.status("Wrong")
	look("check")
	for fragment, heading := range map[string]string{
		"create": "Your drafts", "statistics": "Statistics", "solvers": "How the solvers work",
		"nowhere": "This link is broken", "": "In progress", "learn/towers": "Turn a tower",
	} {
		p.goTo(fragment)
		p.Find("heading", heading).Wait()
		look(heading)
	}
}

func TestAxeFindsNothing(t *testing.T) {
	t.Parallel()
	for _, scheme := range []string{"light", "dark"} {
		t.Run(scheme, func(t *testing.T) {
			t.Parallel()
			p := player{newPage(t), t}
			p.Media("prefers-color-scheme", scheme)
			tour(p, func(string) { p.Axe() })
		})
	}
}

// 640×400 is a window of 1280×800 at 200% zoom.
func TestSmallScreensNeedNoSidewaysScrollingAndHaveLargeButtons(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int{{320, 568}, {568, 320}, {640, 400}} {
		t.Run(fmt.Sprint(size[0], "x", size[1]), func(t *testing.T) {
			t.Parallel()
			p := player{newPage(t), t}
			p.Viewport(size[0], size[1])
			p.Media("prefers-reduced-motion", "reduce")
			tour(p, func(where string) {
				faults := p.Eval(`[
					...[document.documentElement, document.querySelector("dialog")].filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.tagName + " scrolls sideways"),
					...[...document.querySelectorAll("button, .button, header a, input:not([type=file])")]
						.filter((e) => e.offsetWidth && (Math.min(e.offsetWidth, e.offsetHeight) < 44 || e.tagName !== "INPUT" && e.scrollWidth > e.offsetWidth))
						.map((e) => e.outerHTML.slice(0, 150) + " is too small"),
					...[...document.querySelectorAll(".outcome[data-won=true] button")]
						.filter((e, _, __, box = e.getBoundingClientRect()) => document.elementFromPoint(box.x + 20, box.bottom - 4) !== e)
						.map((e) => e.innerText + " is out of sight"),
					...[...document.querySelectorAll(".outcome, .hint")].filter((e) => {
						const card = e.getBoundingClientRect(), board = document.querySelector(".port").getBoundingClientRect();
						return card.height > 8 && card.top < board.bottom && card.left < board.right;
					}).map((e) => e.className + " covers the board"),
					...document.getAnimations().map((a) => a.animationName + " moves"),
				].join("\n")`).Str()
				if faults != "" {
					t.Errorf("%s: %s", where, faults)
				}
			})
		})
	}
}

// tabTo presses Tab until the focus is on what a selector matches.
func (p player) tabTo(selector string) {
	p.t.Helper()
	for range 60 {
		if p.Eval(fmt.Sprintf("document.activeElement.matches(%q)", selector)).Bool() {
			return
		}
		p.Press(input.Tab)
	}
	p.t.Fatalf("Tab does not reach %s", selector)
}

func TestAGameIsPlayedByKeyboardAndAnnounced(t *testing.T) {
	t.Parallel()
	p := playing(t, "towers", "2 4\nn.TT\n..n.")
	p.tabTo("[role=gridcell]")
	p.Press(input.End, input.ArrowLeft, input.Enter)
	p.cell(2).WaitFocused()
	p.CSS(".spoken[aria-live]").WaitText("Row 1, column 3: tower, fires left and down, hits 2 robbers. Robbers hit: 2 / 2.")
	p.Press('u')
	p.wantCell(2, "not aimed")
	p.Chord(input.ControlLeft, 'y')
	p.wantCell(2, "left and down")
	p.Press(input.ArrowRight)
	p.Chord(input.ShiftLeft, input.ArrowRight)
	p.wantCell(3, "fires right, other")
	p.Press('h')
	p.CSS(".spoken[aria-live]").WaitText("Ringed: row 1, column 4")
	p.Press('h')
	p.status("Solved")

	p.Press(input.Tab)
	p.Wait(`!document.activeElement.closest("[role=grid]")`)
}

func TestTheKeyboardCrossesALargeBoard(t *testing.T) {
	t.Parallel()
	p := playing(t, "rooks", "60 60 9")
	p.tabTo("[role=gridcell]")
	p.Chord(input.ControlLeft, input.End)
	p.Press(input.PageUp, input.ArrowLeft, input.Space)
	p.Find("gridcell", like("white")).WaitFocused()
	p.CSS(`[aria-rowindex="50"] [aria-colindex="59"]`).WaitFocused()
	p.Wait(`document.querySelectorAll("[role=grid] [tabindex='0']").length === 1`)
}

func TestTheEditorWorksByKeyboard(t *testing.T) {
	t.Parallel()
	p := arrive(t, "create")
	p.tabTo(".starters button")
	p.Press(input.Enter)
	p.Find("gridcell", "").Wait()
	p.tabTo("[role=gridcell]")
	p.Press(input.Enter, input.ArrowRight, '2', input.Space, input.ArrowDown, input.Home, input.Space)
	p.status("one solution")
	p.tabTo(".primary")
	p.Press(input.Enter)
	p.WaitText("0 / 2")
}

func TestADialogHoldsTheFocusAndGivesItBack(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	opener := p.Find("button", "New")
	opener.Eval("this.focus()")
	p.Press(input.Enter)
	p.Find("heading", "New Buns puzzle").WaitFocused()
	for i := range 30 {
		if i < 15 {
			p.Chord(input.ShiftLeft, input.Tab)
		} else {
			p.Press(input.Tab)
		}
		if !p.Eval(`document.activeElement.closest("dialog") !== null`).Bool() {
			t.Fatalf("the focus left after %d keys", i+1)
		}
	}
	p.Press(input.Escape)
	opener.WaitFocused()
}

func TestThePiecesKeepTheirColoursInEveryScheme(t *testing.T) {
	t.Parallel()
	p := playing(t, "rooks", "1 2 2\nWB")
	for _, media := range [][2]string{{"prefers-color-scheme", "light"}, {"prefers-color-scheme", "dark"}, {"forced-colors", "active"}} {
		p.Media(media[0], media[1])
		shot, err := p.Rod.Screenshot(false, nil)
		must(t, err)
		picture, err := png.Decode(bytes.NewReader(shot))
		must(t, err)
		grey := func(cell int) uint8 {
			at := p.cell(cell).Centre()
			return color.GrayModel.Convert(picture.At(int(at.X), int(at.Y)+12)).(color.Gray).Y
		}
		if grey(0) < 220 || grey(1) > 40 {
			t.Errorf("%s: white is %d and black is %d", media, grey(0), grey(1))
		}
	}
}
