package check

import (
	"strings"
	"testing"

	"crosswise/app/internal/face"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

func TestEveryCellOfAnAnswerCounts(t *testing.T) {
	p, err := solver.Lookup("buns").New(puzzle.Board{Grid: puzzle.MustGrid("oox/ooo/oxx")})
	if err != nil {
		t.Fatal(err)
	}
	best := p.Solve(t.Context(), nil)
	for answer, want := range map[string]string{"100000011": "Right. ", "oxx/xxx/003": "but a cell is", "2": "Wrong. "} {
		m := mark(p, answer, best)
		if !strings.Contains(m.verdict.String(), want) || (m.outcome == solver.Right) != (want == "Right. ") {
			t.Errorf("%s is %s: %s", answer, m.outcome, m.verdict)
		}
	}
}

func TestBothAnswersAreDrawnTheSameWay(t *testing.T) {
	p, err := solver.Lookup("buns").New(puzzle.Board{Grid: puzzle.MustGrid("ooxxx")})
	if err != nil {
		t.Fatal(err)
	}
	best := p.Solve(t.Context(), nil)
	for answer, want := range map[string][2]string{
		".*.**": { // wins in three presses, so both show the board as it was set
			"donut, marked, donut, press here, marked, bun, bun, press here, marked, bun, press here, marked",
			"donut, press here, donut, bun, bun, bun",
		},
		".*...": { // leaves a donut, so both show where they lead
			"bun, bun, press here, donut, marked, bun, bun",
			"bun, press here, bun, bun, bun, bun",
		},
	} {
		m := mark(p, answer, best)
		for i, scene := range []face.Scene{m.theirs, *m.better} {
			if got := face.Describe(scene); got != "Row 1: "+want[i]+"." {
				t.Errorf("%s: got %q, want %q", answer, got, want[i])
			}
		}
	}
}
