package buns

import (
	"context"
	"fmt"
	"strings"

	"crosswise/solver/internal/gf2"
	"crosswise/solver/puzzle"
)

func (t classic) Explain(ctx context.Context, r puzzle.Result) puzzle.Result {
	return t.general().Explain(ctx, r)
}

// Explain proves that there is no solution by a weight for each cell. With two
// states the Proof has '*' for a weight of 1, and with more the weight's digit.
// It takes no longer than finding one solution, so it needs no context.
func (v variant) Explain(_ context.Context, r puzzle.Result) puzzle.Result {
	if r.Status != puzzle.Unsolvable {
		return r
	}
	weights := v.engine().obstacle()
	if weights.IsZero() {
		return r
	}
	target, states := v.rules.Targets(v.grid)[0], v.rules.Symbols()
	var held, aim, marked int
	for i, mark := range weights.Cells {
		switch mark {
		case Hole:
			weights.Cells[i] = Unpressed
		case Unpressed:
		default:
			weight := strings.IndexByte(v.choices, mark)
			held += weight * strings.IndexByte(states, v.grid.Cells[i])
			aim += weight * strings.IndexByte(states, target.Cells[i])
			marked++
		}
	}
	r.Proof = weights
	switch {
	case marked == 1 && v.rules.States() != 4: // with four states, its weight could be 2
		r.Reason = "The marked cell misses the aim, and no press reaches it."
	case v.rules.States() > 2:
		r.Reason = sumReason(held, aim, v.rules.States())
	default:
		r.Reason = v.rules.parityReason(held, aim, marked)
	}
	return r
}

// parityReason speaks of the donuts in the marked cells, now and in the aim.
func (r Rules) parityReason(held, aim, marked int) string {
	parity := [2]string{"even", "odd"}[held%2]
	goal := fmt.Sprintf("the aim's %d", aim)
	switch r.aim {
	case "":
		goal = "0"
	case AimSame:
		goal = fmt.Sprintf("0 or %d", marked)
	}
	return fmt.Sprintf("The marked cells hold %s, an %s number. "+
		"Every press swaps an even number of marked cells, so that count stays %[2]s and never reaches %s.",
		puzzle.Quantity(held, "donut"), parity, goal)
}

// sumReason speaks of the weighted sum of the states, now and in the aim.
func sumReason(held, aim, states int) string {
	return fmt.Sprintf("Multiply each marked cell's state by its mark, and add up: the sum is %d, which leaves %d when divided by %d. "+
		"Every press changes the sum by a multiple of %[3]d, but the aim needs one that leaves %d.",
		held, held%states, states, aim%states)
}

// obstacle returns a quiet pattern that covers an odd number of donuts, or the
// zero Grid if there is none.
func (t classic) obstacle() puzzle.Grid {
	a := newAlgebra(t.grid.Size)
	_, obstacle := a.topRow(pack(t.grid, Donut))
	if obstacle.IsZero() {
		return puzzle.Grid{}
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
	return proof.grid()
}
