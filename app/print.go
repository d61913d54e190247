package app

import (
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/widget/ui"
)

// preparePrint fills the paper directly: printing does not wait for a redraw.
// The paper stays for as long as what it shows, since a phone may draw it again
// after it has said that printing is over.
func (s *shell) preparePrint() {
	fill := func(markup string) { dom.Find("#paper").Set("innerHTML", markup) }
	printer, ok := s.dialog.(ui.Printer)
	owner := s.dialogScope
	if !ok {
		printer, ok = s.screen.(ui.Printer)
		owner = s.screenScope
	}
	if ok {
		fill(printer.Paper())
		owner.OnEnd(func() { fill("") })
	}
}
