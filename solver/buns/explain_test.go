package buns

import (
	"fmt"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
)

func TestProofsHold(t *testing.T) {
	sizes := []puzzle.Size{size(64, 64), size(65, 65), size(79, 79), size(129, 62), size(256, 256), size(1, 4094)}
	for i := range 20 * 20 {
		sizes = append(sizes, size(1+i/20, 1+i%20))
	}
	random, proofs := seeded(1), 0
	for _, size := range sizes {
		p := classic(randomGrid(random, size, symbols))
		if newSearch(bitmapOf(p.grid, Donut)) != nil {
			continue
		}
		proofs++
		r := p.Explain(t.Context(), p.Solve(t.Context(), nil))
		covered := 0
		for c, symbol := range p.grid.All() {
			if symbol == Donut && r.Proof.At(c) == '*' {
				covered++
			}
			flipped := 0
			for _, neighbour := range cross(size, c) {
				if r.Proof.At(neighbour) == '*' {
					flipped++
				}
			}
			if flipped%2 == 1 {
				t.Fatalf("%v: pressing %v flips %d marked cells", size, c, flipped)
			}
		}
		if covered%2 == 0 || !strings.Contains(r.Reason.String(), fmt.Sprintf("hold %d donut", covered)) {
			t.Fatalf("%v: %d donuts are marked, and the reason is %q", size, covered, r.Reason)
		}
	}
	if proofs < 100 {
		t.Errorf("only %d boards had no solution", proofs)
	}
}

func TestSolvableBoardGetsNoProof(t *testing.T) {
	p := classic(puzzle.MustGrid("xox/oox/xoo"))
	for _, r := range []puzzle.Result{p.Solve(t.Context(), nil), {Status: puzzle.Unsolvable}} {
		r = p.Explain(t.Context(), r)
		if !r.Reason.IsZero() || !r.Proof.IsZero() {
			t.Errorf("got %q and %v", r.Reason, r.Proof)
		}
	}
}
