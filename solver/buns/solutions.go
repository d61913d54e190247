package buns

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"crosswise/solver/internal/modular"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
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
	b, changed := b.mended(ctx, nil)
	return b, changed, nil
}

// mended is MakeSolvable that leaves some cells alone. If that cannot be done, it
// changes none.
func (p problem) mended(ctx context.Context, spared []puzzle.Cell) (_ problem, changed []puzzle.Cell) {
	inv, board := p.engine().invariants(), p.grid.Clone()
	for i, c := range inv.cells {
		if slices.Contains(spared, c) {
			inv.effects[i] = make(modular.Vector, len(inv.effects[i]))
		}
	}
	changes := modular.Sparse(ctx, modular.Modulus(p.rules.States()), inv.effects, inv.needed)
	for _, i := range changes.Support() {
		c := inv.cells[i]
		board.Set(c, p.rules.plus(board.At(c), changes.At(i)))
		changed = append(changed, c)
	}
	p.grid = board
	return p, changed
}

// Repair implements puzzle.Repairer. It is [MakeSolvable], unless that would leave
// nothing to solve. Then it changes other cells, or else takes the solved board
// one press away.
func (p problem) Repair(ctx context.Context) (puzzle.Board, error) {
	isWon := func(q problem) bool { return slices.ContainsFunc(q.rules.Targets(q.grid), q.grid.Equal) }
	nearest, erased := p.mended(ctx, nil)
	if !isWon(nearest) || len(erased) == 0 {
		return nearest.Board(), nil
	}
	if other, changed := p.mended(ctx, erased); len(changed) > 0 && !isWon(other) {
		return other.Board(), nil
	}
	for c := range p.grid.All() {
		if p.Choices(c) == "" {
			continue
		}
		presses, pressed := puzzle.Start(p), nearest
		presses.Set(c, p.rules.Marks()[p.rules.States()-1])
		pressed.grid = p.rules.After(nearest.grid, presses)
		if !isWon(pressed) {
			return pressed.Board(), nil
		}
	}
	return puzzle.Board{}, words.Error("buns.no-repair")
}
