package buns

import (
	"context"
	"errors"
	"math/big"

	"crosswise/solver/internal/modular"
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

// invariants are the weighted sums of the states that no press changes. A board
// has a solution exactly if they are all as in its target.
type invariants struct {
	cells   []puzzle.Cell
	effects []modular.Vector // what adding 1 to each of the cells adds to the sums
	needed  modular.Vector   // what the sums lack
}

// MakeSolvable changes few cells of a Buns board so that it has a solution, and
// returns the new puzzle with those cells. A solvable board stays as it is. Up
// to 256×256 it changes no more than one or two cells where that is enough;
// larger numbers are not proven to be the fewest.
func MakeSolvable(ctx context.Context, p puzzle.Puzzle) (puzzle.Puzzle, []puzzle.Cell, error) {
	b, ok := p.(problem)
	if !ok {
		return nil, nil, errNotBuns
	}
	inv, board := b.engine().invariants(), b.grid.Clone()
	changes := modular.Sparse(ctx, modular.Modulus(b.rules.States()), inv.effects, inv.needed)
	var changed []puzzle.Cell
	for _, i := range changes.Support() {
		c := inv.cells[i]
		board.Set(c, b.rules.plus(board.At(c), changes.At(i)))
		changed = append(changed, c)
	}
	b.grid = board
	return b, changed, nil
}

// Repair implements puzzle.Repairer with [MakeSolvable].
func (p problem) Repair(ctx context.Context) (puzzle.Board, error) {
	repaired, _, err := MakeSolvable(ctx, p)
	if err != nil {
		return puzzle.Board{}, err
	}
	return repaired.Board(), nil
}
