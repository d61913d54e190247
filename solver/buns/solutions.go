package buns

import (
	"errors"
	"math/big"

	"crosswise/solver/puzzle"
)

var errNotBuns = errors.New("buns: the puzzle is of another kind")

// Solutions tells how many solutions a board has, and how they differ.
type Solutions struct {
	// Count is the number of solutions, which may be 0.
	Count *big.Int
	// Quiet is the number of quiet patterns: the ways to press that change
	// nothing, the empty one included. A solution plus one of them is another.
	Quiet *big.Int

	pattern func(int) puzzle.Grid
}

// SolutionsOf counts the solutions of any Buns puzzle. It takes about as long
// as finding one.
func SolutionsOf(p puzzle.Puzzle) (Solutions, error) {
	b, ok := p.(problem)
	if !ok {
		return Solutions{}, errNotBuns
	}
	return b.engine().solutions(), nil
}

// Pattern returns quiet pattern i, written as an answer is. Pattern 0 is the
// empty one. It returns the zero Grid unless i is below Quiet.
func (s Solutions) Pattern(i int) puzzle.Grid {
	if i < 0 || s.Quiet.Cmp(big.NewInt(int64(i))) <= 0 {
		return puzzle.Grid{}
	}
	return s.pattern(i)
}
