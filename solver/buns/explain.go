package buns

import (
	"context"
	"strings"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// Explain proves that there is no solution by a weight for each cell. With two
// states the Proof has '*' for a weight of 1, and with more the weight's digit.
// It takes no longer than finding one solution, so it needs no context.
func (p problem) Explain(_ context.Context, r puzzle.Result) puzzle.Result {
	if r.Status != puzzle.Unsolvable {
		return r
	}
	if weights := p.engine().proof(); !weights.IsZero() {
		r.Proof, r.Reason = weights, words.Join(p.reasons(weights)...)
	}
	return r
}

// reasons says, a sentence at a time, how an engine's proof rules out a win.
func (p problem) reasons(weights puzzle.Grid) []words.Message {
	target, symbols, states := p.rules.Targets(p.grid)[0], p.rules.Symbols(), p.rules.States()
	var sum, wanted, marked int
	var last puzzle.Cell // of the marked cells
	for i, mark := range weights.Cells {
		if weight := p.times(mark); weight > 0 {
			sum += weight * strings.IndexByte(symbols, p.grid.Cells[i])
			wanted += weight * strings.IndexByte(symbols, target.Cells[i])
			marked, last = marked+1, weights.Cell(i)
		}
	}
	changers := p.reach.reversed()
	switch {
	case marked == 1 && len(changers.of(last)) == 0:
		return []words.Message{words.New("buns.proof-unreached")}
	case states > 2:
		return []words.Message{
			words.New("buns.proof-sum", "sum", sum, "states", states, "remainder", sum%states),
			words.New("buns.proof-sum-stays", "wanted", wanted%states),
		}
	}
	winning := words.Either(wanted)
	if p.rules.aim == AimSame {
		winning = words.Either(0, marked)
	}
	return []words.Message{
		words.New("buns.proof-count", "n", sum, "odd", sum%2 == 1),
		words.New("buns.proof-count-stays", "odd", sum%2 == 1),
		words.New("buns.proof-count-wanted", "wanted", winning),
	}
}
