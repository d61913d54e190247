//go:build unix

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"crosswise/solver/buns"
)

const compass = "rules: states=6 wires=A:1+1+1+1+1+2+2+2/B:2+2+2+3+3+3/C:1+1+1+1+1+3+3+3\n1 3\n400\n"

// bestPresses lists the presses that win, by their order among the cells that are drawn.
func (p player) bestPresses() (presses []int) {
	z := p.link().Puzzle
	rules, _ := buns.RulesOf(z)
	places, _, _ := rules.Places(z.Board().Grid)
	answer := z.Solve(p.t.Context(), nil).Grid
	for i, place := range places {
		presses = append(presses, slices.Repeat([]int{i}, strings.IndexByte(rules.Marks(), answer.At(place.Cell)))...)
	}
	return presses
}

func TestShapesArePlayedByTouchAndByKeyboard(t *testing.T) {
	t.Parallel()
	p := phone(t)
	for name, text := range map[string]string{
		"Ring of 8":           "rules: shape=ring\n1 8\nooxxoooo\n",
		"Hexagon, side 2":     "rules: shape=hex states=3\n22\n220\n00\n",
		"3 cells, 3 switches": compass,
	} {
		p.openBoard(linkTo(t, "buns", text))
		p.Find("grid", "Buns, "+name).Wait()
		presses := p.bestPresses()
		for _, i := range presses {
			p.changes(func() { p.hand().put(p.cell(i).Centre()).lift() })
		}
		p.status("Solved")

		p.press("Restart")
		p.cell(0).Eval("this.focus()")
		at := 0
		for _, i := range presses {
			for ; at < i; at++ {
				p.Press(input.ArrowRight)
				p.cell(at + 1).WaitFocused()
			}
			p.changes(func() { p.Press(input.Enter) })
		}
		p.status("Solved")
	}
}

func TestAWiredPressIsShownBeforeItIsMadeAndSaved(t *testing.T) {
	t.Parallel()
	p := phone(t)
	p.openBoard(linkTo(t, "buns", compass))
	finger := p.hand().put(p.Find("gridcell", "switch A, adds 3 to cell 2 and adds 5 to cell 1").Centre())
	p.Wait(`document.querySelector('.layer [href="#s-plus-5"]') !== null`)
	p.wantCell(0, "^cell 1, state 4, cannot be pressed$")
	finger.rest().lift()
	p.wantCell(0, "^cell 1, state 3")
	p.saved()
	p.Reload()
	p.wantCell(0, "^cell 1, state 3")
	p.winByHints()
}

func TestALargeRingOpensOnItsCellsAndIsFoundAgain(t *testing.T) {
	t.Parallel()
	p := phone(t)
	p.openBoard(linkTo(t, "buns", "rules: shape=ring\n1 200\n"+strings.Repeat("ox", 100)))
	const someCellInView = `[...document.querySelectorAll("[role=gridcell]")].some((e) => {
		const box = e.getBoundingClientRect();
		return box.width >= 28 && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === e;
	})`
	p.Wait(someCellInView)
	p.press("Fit the whole board")
	p.CSS(".overview").Click() // in the empty middle
	p.Wait(someCellInView)
}

func TestAHexagonIsOrderedEditedAndMadeARing(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	p.press("New")
	p.press("Hexagon")
	p.Find("group", "Cells along a side").Find("button", "2").Click()
	p.press("Start")
	p.Find("grid", "Buns, Hexagon, side 2").Wait()
	p.act("Edit this board")
	p.status("Solvable")
	p.press("Rules")
	p.press("Ring")
	p.press("8 states")
	p.press("Done")
	p.Find("grid", like("Ring of 8$")).Wait()
	p.tap(7)
	p.wantCell(7, "^state 1")
	p.press("Rules")
	p.press("Grid")
	p.press("Done")
	p.Find("grid", like("5 rows by 5 columns$")).Wait()
	p.wantCell(24, "^state 0")
}
