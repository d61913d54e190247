package paste

import (
	"slices"
	"testing"

	"crosswise/app/internal/core/results"
	"crosswise/solver"
)

func TestPastedResultsAreNotLost(t *testing.T) {
	const link = "buns/3/result/uQW5h/ihgY/mARYZ/3x3/w3g/a0f8eb26"
	const message = "Crosswise · Buns\n⭐⭐⭐ Solved in 0:48 · No help\nCan you beat my time?\nhttps://example.org/#" + link + "\n"
	if one := Read(message, solver.Options{}, true); len(one.Entries) != 1 || one.Result != link {
		t.Errorf("one result reads as %+v", one)
	}
	two := Read(message+message, solver.Options{}, true)
	if two.Place == nil || !slices.Equal(results.Links(two.Place.Fragment()), []string{link, link}) {
		t.Errorf("two results read as %+v", two)
	}
}
