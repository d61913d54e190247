package ui

import (
	"slices"
	"testing"

	"crosswise/app/internal/face"
)

func TestAMeterIsFullOnlyWhenNothingIsLeft(t *testing.T) {
	for _, c := range []struct{ used, allowed, pips, firstEmpty int }{
		{0, 6, 6, 0}, {4, 6, 6, 4}, {6, 6, 6, -1}, {9, 6, 6, -1}, {250, 500, 20, 10}, {499, 500, 20, 19}, {500, 500, 20, -1},
	} {
		if got := pips(face.Meter{Used: c.used, Allowed: c.allowed}); len(got) != c.pips || slices.Index(got, false) != c.firstEmpty {
			t.Errorf("%d of %d: got %v", c.used, c.allowed, got)
		}
	}
}
