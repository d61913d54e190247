package job

import (
	"testing"

	"crosswise/solver/puzzle"
)

func TestBetterKeepsTheBestAnswerAndTheTightestBound(t *testing.T) {
	found := func(grid string, value, bound int) puzzle.Result {
		return puzzle.Result{Status: puzzle.BestFound, Grid: puzzle.MustGrid(grid), Value: value, Bound: bound}
	}
	proven := found("a", 5, 5)
	proven.Status = puzzle.Solved
	for name, c := range map[string]struct{ known, news, want puzzle.Result }{
		"a first answer":           {puzzle.Result{}, found("a", 9, 2), found("a", 9, 2)},
		"a bound alone":            {found("a", 9, 2), found("", 9, 4), found("a", 9, 4)},
		"a worse answer":           {found("a", 9, 2), found("b", 11, 3), found("a", 9, 3)},
		"a better answer":          {found("a", 9, 4), found("b", 7, 1), found("b", 7, 4)},
		"a bound that meets it":    {found("a", 5, 2), found("b", 7, 5), proven},
		"a failure after a proof":  {proven, puzzle.Result{}, proven},
		"a bound without anything": {puzzle.Result{}, found("", 0, 3), puzzle.Result{}},
	} {
		got := Better(c.known, c.news)
		if got.Status != c.want.Status || !got.Grid.Equal(c.want.Grid) || got.Value != c.want.Value || got.Bound != c.want.Bound {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
