//go:build unix

package e2e

import "testing"

func TestRooksShowsItsBudgetAndKeepsCrosses(t *testing.T) {
	t.Parallel()
	p := playing(t, "rooks", "3 3 4\nW..\n...\n..W\n")
	p.CSS(".figure").Nth(2).WaitText("4 / 4")
	p.wantCell(2, "^empty, row and column in use")
	p.press("Hint")
	p.press("Why?")
	p.WaitText("Your rooks use 4 lines")

	p.tap(2)
	p.wantCell(2, "^black rook, in 2 pairs")
	p.tap(2)
	p.wantCell(2, "^white rook, in 0 pairs, clashes to the left, clashes below")
	p.tap(1)
	p.CSS(".figure").Nth(2).WaitText("over budget 6 / 4")

	p.press("Cross out")
	p.tap(4)
	p.wantCell(4, "^empty, crossed out")
	p.cell(2).Click() // which is no step to undo
	p.Axe()
	p.press("Undo")
	p.wantCell(4, "^empty, column in use")
}

func TestATapDoesWhatTheHintSaysAndAPinSaysWhyNot(t *testing.T) {
	t.Parallel()
	p := playing(t, "rooks", "3 3 4\nW..\n...\n..W\n")
	p.cell(0).Click()
	p.status("has a pin")
	p.tap(4)
	p.press("Hint")
	p.WaitText("Try taking this rook off")
	p.tap(4)
	p.wantCell(4, "^empty")
}

func TestRooksFiguresAndToolsFitOneRow(t *testing.T) {
	t.Parallel()
	p := player{newPage(t), t}
	p.Viewport(360, 560)
	p.openBoard(linkTo(t, "rooks", "8 8 30\n"))
	p.CSS(".figure").Nth(2).WaitText("0 / 11")
	p.Wait(`[...document.querySelectorAll(".figures, .figure:not(.clock), .tools, .tools button, .tools span")].every(e => e.scrollWidth <= e.clientWidth + 1 && e.getBoundingClientRect().right <= innerWidth)`)
}
