package buns

import (
	"context"
	"fmt"

	"crosswise/solver/internal/gf2"
	"crosswise/solver/puzzle"
)

// Explain takes no longer than finding one solution, so it needs no context.
func (t classic) Explain(_ context.Context, r puzzle.Result) puzzle.Result {
	if r.Status != puzzle.Unsolvable {
		return r
	}
	a := newAlgebra(t.grid.Size)
	_, obstacle := a.topRow(pack(t.grid, Donut))
	if obstacle.IsZero() {
		return r
	}
	// This key's top row covers an odd number of the donuts that chasing leaves
	// in the bottom row. So the proof is its pattern upside down.
	key := gf2.NewVector(a.nullity())
	key.AddBit(obstacle.Degree(), 1)
	pattern, _ := newBitmap(a.Size).chase(newQuiet(a).top(key))
	proof := newBitmap(a.Size)
	for row := range a.Rows {
		copy(proof.row(row), pattern.row(a.Rows-1-row))
	}

	r.Proof = proof.grid()
	covered := 0
	for i, mark := range r.Proof.Cells {
		if mark == Pressed && t.grid.Cells[i] == Donut {
			covered++
		}
	}
	r.Reason = fmt.Sprintf("The marked cells hold %s, an odd number. "+
		"Every press swaps an even number of marked cells, so that count stays odd and never reaches 0.",
		puzzle.Quantity(covered, "donut"))
	return r
}
