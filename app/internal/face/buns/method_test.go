package buns

import (
	"strings"
	"testing"
)

func TestTheExamplesShowWhatTheyAreCalled(t *testing.T) {
	for i, want := range []struct {
		verdict, last string
		drawings      int
	}{
		{"4 solutions.", "Add it to the best solution", 6},
		{"1 solution,", "1 press in the top row", 3},
		{"No solution", "an odd number", 5},
	} {
		p, err := Face.Kind.New(Face.Method.Examples[i].Board)
		if err != nil {
			t.Fatal(err)
		}
		w := Face.Method.Work(p, nil)
		if !strings.HasPrefix(w.Verdict.String(), want.verdict) || len(w.Drawings) != want.drawings || !strings.Contains(w.Drawings[want.drawings-1].Caption.String(), want.last) {
			t.Errorf("example %d: %q, with %d drawings, the last %q", i+1, w.Verdict, len(w.Drawings), w.Drawings[len(w.Drawings)-1].Caption)
		}
	}
}
