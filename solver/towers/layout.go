package towers

import (
	"math/rand/v2"
	"slices"

	"crosswise/solver/internal/twosat"
	"crosswise/solver/puzzle"
)

// A layout is a map in the making: castles, and towers with the solution that
// they are meant to have. Robbers stop no ball, so they can be chosen last. Its
// field has one on every free cell; those that the solution misses have their
// clauses struck out, and the others are the sites that robbers may take.
type layout struct {
	*field
	plan     puzzle.Grid // ground, castles and aimed towers
	solution twosat.Assignment
}

var struckOut = twosat.Clause{twosat.True, twosat.True}

// newLayout returns the layout of a plan, in which towers that see each other
// count as turned apart, or nil if three stand in a line.
func newLayout(plan puzzle.Grid) *layout {
	full := plan.Clone()
	for i, symbol := range full.Cells {
		if symbol == Ground {
			full.Cells[i] = Robber
		} else if IsTower(symbol) {
			full.Cells[i] = Tower
		}
	}
	f := newField(full)
	if firstClash(f.Given) != noAim {
		return nil
	}
	solution := f.aims(plan)
	for a := firstAim; a < f.end(); a++ {
		if f.Given[a] {
			solution[a], solution[a.Not()] = true, false
		}
	}
	for i, c := range f.Clauses {
		if !solution[c[0]] && !solution[c[1]] {
			f.Clauses[i] = struckOut
		}
	}
	return &layout{f, plan, solution}
}

// site returns the index of the clause of a cell, if the cell is free.
func (l *layout) site(c puzzle.Cell) (int, bool) {
	return slices.BinarySearch(l.robbers, int32(l.grid.Index(c)))
}

// sites returns the indexes of the sites' clauses, in random order.
func (l *layout) sites(rng *rand.Rand) []int {
	return slices.DeleteFunc(rng.Perm(len(l.Clauses)), func(i int) bool { return l.Clauses[i] == struckOut })
}

// populate returns the puzzle with robbers on some of the sites.
func (l *layout) populate(sites []int) *siege {
	g := l.grid.Clone()
	for _, cell := range l.robbers {
		g.Cells[cell] = Ground
	}
	for _, i := range sites {
		g.Set(l.robber(i), Robber)
	}
	return &siege{g}
}

func randomTower(rng *rand.Rand) byte { return '1' + byte(rng.IntN(4)) }

// randomFreeCell returns a cell that holds no tower or castle.
func (l *layout) randomFreeCell(rng *rand.Rand) puzzle.Cell {
	return l.robber(rng.IntN(len(l.robbers)))
}

// randomInnerCell returns a cell off the edge, where a castle splits two lines.
func randomInnerCell(rng *rand.Rand, size puzzle.Size) puzzle.Cell {
	return puzzle.Cell{Row: 1 + rng.IntN(size.Rows-2), Col: 1 + rng.IntN(size.Cols-2)}
}
