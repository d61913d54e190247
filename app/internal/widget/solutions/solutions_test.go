package solutions

import (
	"strings"
	"testing"

	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func TestCount(t *testing.T) {
	var r Report
	for _, test := range []struct {
		rules string
		side  int
		want  string
	}{
		{"", 3, "The board has 1 solution."},
		{"aim=same", 3, "The board has 2 solutions."},
		{"", 19, "The board has 65,536 solutions."},
		{"", 256, "The board has over 2.2 × 10⁴³ solutions."},
		{"wrap", 5, "The board has 256 solutions."},
	} {
		p, err := buns.Kind().New(puzzle.Board{Grid: puzzle.NewGrid(puzzle.Size{Rows: test.side, Cols: test.side}, buns.Bun), Rules: test.rules})
		r.Follow(p, puzzle.Result{Status: puzzle.Solved})
		if err != nil || r.Count() != test.want || r.HasPatterns() != (test.side > 3) {
			t.Errorf("%+v: got %q, %v", test, r.Count(), err)
		}
	}
	r.Follow(nil, puzzle.Result{})
	if r.Count() != "" || r.Offers() != nil {
		t.Errorf("with no puzzle, it says %q", r.Count())
	}
}

func TestSteppingStaysAmongThePatterns(t *testing.T) {
	var r Report
	p, err := buns.New("oxxxx", "xxxxx", "xxxxx", "xxxxx", "xxxxx")
	if err != nil {
		t.Fatal(err)
	}
	r.Follow(p, p.Solve(t.Context(), nil))
	for _, number := range []int{3, 4, 0} {
		r.Show(number)
		if !strings.HasPrefix(r.Text(), "Quiet pattern 3 of 3.") || r.Count() != "" || !(buns.Rules{}).After(p.Board().Grid, r.Pattern()).Equal(p.Board().Grid) {
			t.Errorf("after %d: %q, %v", number, r.Text(), r.Pattern())
		}
	}
	r.Close()
	if r.Showing() || !r.Pattern().IsZero() {
		t.Error("the pattern stays on show")
	}
}
