package buns

import (
	"context"
	"slices"

	"crosswise/solver/internal/modular"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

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
	nearest, erased := p.mended(ctx, nil)
	if !nearest.isWon() || len(erased) == 0 {
		return nearest.Board(), nil
	}
	if other, changed := p.mended(ctx, erased); len(changed) > 0 && !other.isWon() {
		return other.Board(), nil
	}
	for c := range p.grid.All() {
		if p.Choices(c) == "" {
			continue
		}
		presses := puzzle.Start(p)
		presses.Set(c, p.choices[len(p.choices)-1])
		if pressed := nearest.after(presses); !pressed.isWon() {
			return pressed.Board(), nil
		}
	}
	return puzzle.Board{}, words.Error("buns.no-repair")
}
