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
	p.CSS(".spoken[aria-live]").WaitText("Row 1, column 3: tower, fires left and down, hits 2 robbers. robbers hit: 2 / 2.")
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
	p.WaitText("The reason")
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
	p.tabTo(".actions > :last-child")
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
