package towers_test

import (
	"slices"
	"testing"

	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

func TestTheGraphAgreesWithBruteForce(t *testing.T) {
	loops := 0
	for _, g := range smallMaps() {
		graph, err := towers.GraphOf(t.Context(), g)
		all := solutions(g)
		if solvable := graph.Contradiction == nil && graph.Unseen == nil; err != nil || solvable != (all != nil) {
			t.Fatalf("%v has %d solutions, but the graph %+v: %v", g, len(all), graph, err)
		}
		for _, solution := range all {
			holds := func(a towers.Aim) bool { return slices.Contains(towers.Cannons(solution.At(a.Tower)), a.Dir) }
			for _, i := range graph.Implications {
				if holds(i.If) && !holds(i.Then) {
					t.Fatalf("%v breaks %+v", solution, i)
				}
			}
		}
		if loop := graph.Contradiction; loop != nil {
			loops++
			for n, i := range loop {
				if !slices.Contains(graph.Implications, i) || i.Then != loop[(n+1)%len(loop)].If || g.At(i.Because) == towers.Ground {
					t.Fatalf("%v: %+v is no loop of the graph", g, loop)
				}
			}
			if !slices.ContainsFunc(loop, func(i towers.Implication) bool { return i.If == loop[0].If.Opposite() }) {
				t.Fatalf("%v: %+v contradicts nothing", g, loop)
			}
		}
	}
	if _, err := towers.GraphOf(t.Context(), puzzle.Grid{}); err == nil || loops < 100 {
		t.Errorf("after %d contradictions, no grid gives %v", loops, err)
	}
}
