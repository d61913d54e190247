package buns

import (
	"testing"

	"crosswise/solver/puzzle"
)

func TestFitFollowsTheBoardsSizeAndHoles(t *testing.T) {
	r := mustRules(t, "aim=30/-1 states=4")
	for board, want := range map[string]string{"0-0/000": "3-0/010", "2": "3", "--": "30/-1", "": "30/-1"} {
		if got := r.Fit(puzzle.MustGrid(board)).Aim(); got != want {
			t.Errorf("%q: got %q, want %q", board, got, want)
		}
	}
}

func TestRestate(t *testing.T) {
	if got := (Rules{}).Restate(puzzle.MustGrid("013-"), mustRules(t, "states=4")).String(); got != "xoo-" {
		t.Errorf("got %q", got)
	}
}
