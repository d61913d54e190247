package paper

import (
	"strings"
	"testing"
	"testing/synctest"

	"crosswise/solver"
)

func TestTheBrowsersOwnPrintOfAPackHasTargets(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // whose clock stands still, however busy the machine
		text := wordsOf(t, Worksheet(solver.Pack{Entries: []solver.Entry{
			{Link: linkOf(t, "rooks", "", "W../.../..W", 4)},
			{Link: linkOf(t, "buns", "", "xox/ooo/xox", 0)},
		}}))
		if !strings.Contains(text, "Make 4 pairs") || !strings.Contains(text, "Par: 1 press") || strings.Contains(text, "Answer") {
			t.Errorf("the sheet must give both targets, and no answer: %s", text)
		}
	})
}
