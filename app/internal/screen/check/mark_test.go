package check

import (
	"strings"
	"testing"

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
