package towers

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
)

// Every start has a good plan, so that no search from one comes back empty-handed.
func TestKnownPatchesHavePlans(t *testing.T) {
	for text := range strings.FieldsSeq(knownPatches) {
		s := patchSearch{rng: rand.New(rand.NewPCG(0, 0)), grid: unaimed(puzzle.MustGrid(text), Robber)}
		if s.run(t.Context(), 1, 1, 1) == nil {
			t.Errorf("%s has no good plan", text)
		}
	}
}

// BenchmarkTightPatch searches from nothing, and prints lines for patches.txt.
func BenchmarkTightPatch(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		var found *plan
		for found == nil {
			s := patchSearch{rng: rng, grid: puzzle.NewGrid(puzzle.Size{Rows: tightPatch, Cols: tightPatch}, Robber)}
			found = s.run(b.Context(), 0, 20000, 1)
		}
		fmt.Println(unaimed(found.grid, Ground))
	}
}
