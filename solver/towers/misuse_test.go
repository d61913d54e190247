package towers_test

import (
	"testing"

	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

func TestWhatIsNoMapIsRefused(t *testing.T) {
	for _, rows := range [][]string{nil, {""}, {"T.", "n"}, {"T.", ""}, {"Tx"}, {"<n"}} {
		if _, err := towers.New(rows...); err == nil {
			t.Errorf("New accepts %q", rows)
		}
	}
	if _, err := towers.Kind().New(puzzle.Board{Grid: puzzle.MustGrid("Tn"), Rules: "wrap"}); err == nil {
		t.Error("a board with rules is accepted")
	}
	for _, contest := range []bool{false, true} {
		spec := puzzle.Spec{Size: square(8), Level: puzzle.Easy, Rules: "wrap", Contest: contest}
		if _, err := towers.Kind().Generate(t.Context(), spec); err == nil {
			t.Errorf("%+v is accepted", spec)
		}
	}
}

func TestGridsThatDoNotFitProveNothing(t *testing.T) {
	p := must(towers.New("nT", ".n"))
	for _, g := range []puzzle.Grid{
		{},
		puzzle.MustGrid("1"),
		puzzle.MustGrid("n1./.n."),
		puzzle.MustGrid("1n/.n"),
		{Size: square(2)},
		{Size: square(2), Cells: []byte("n1.")},
		{Size: square(-2), Cells: []byte("n1.n")},
	} {
		if h := p.Hint(t.Context(), g, puzzle.Guide{}); h.Idea != towers.IdeaWrongPosition || h.Reason == "" || h.Moves != nil {
			t.Errorf("%#v gets the hint %+v", g, h)
		}
		if r := p.Explain(t.Context(), puzzle.Result{Status: puzzle.Solved, Grid: g}); r.Unique || !r.Other.IsZero() {
			t.Errorf("%#v is explained as %+v", g, r)
		}
		if g.Validate(towers.Kind().Marks) == nil {
			continue
		}
		if _, err := towers.MakeUnique(t.Context(), g); err == nil || towers.Shots(g) != nil {
			t.Errorf("%#v is taken for a map", g)
		}
	}
	if r := p.Explain(t.Context(), puzzle.Result{Status: puzzle.Unsolvable}); r.Reason != "" {
		t.Errorf("a solvable map is disproved: %s", r.Reason)
	}
}

func TestWhatIsOffTheMapChangesNothing(t *testing.T) {
	p := must(towers.New("nT", "Tn"))
	for _, c := range []puzzle.Cell{{Row: -1}, {Row: 2}, {Col: 2}, {Row: 1, Col: -1}} {
		if choices := p.Choices(c); choices != "" {
			t.Errorf("%v has the choices %q", c, choices)
		}
	}
	for _, d := range []towers.Direction{4, 7, 255} {
		if d.String() != "nowhere" || towers.Point('1', d) != '1' || towers.Unpoint('1', d) != '1' || d.Step(puzzle.Cell{}) != (puzzle.Cell{}) {
			t.Errorf("the direction %d leads somewhere", d)
		}
	}
}
