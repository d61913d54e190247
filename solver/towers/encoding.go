package towers

import (
	"slices"

	"crosswise/solver/internal/twosat"
	"crosswise/solver/puzzle"
)

// An encoding is a map's formula, with the cell of each tower and robber in it.
// Solve needs only the formula.
type encoding struct {
	twosat.Formula
	grid            puzzle.Grid
	towers, robbers []int32 // the indexes of their cells, row by row
}

func encode(g puzzle.Grid) *encoding {
	f := &encoding{Formula: formulate(g), grid: g}
	f.towers = make([]int32, 0, len(f.Given)/perTower)
	f.robbers = make([]int32, 0, len(f.Clauses))
	for i, symbol := range g.Cells {
		if symbol == Robber {
			f.robbers = append(f.robbers, int32(i))
		} else if isTower(symbol) {
			f.towers = append(f.towers, int32(i))
		}
	}
	return f
}

// end is one more than the last aim.
func (f *encoding) end() aim { return aim(len(f.Given)) }

// tower returns the cell of an aim's tower.
func (f *encoding) tower(a aim) puzzle.Cell { return f.grid.Cell(int(f.towers[a/perTower-1])) }

// aimOf returns an aim as callers know it: a cell and a direction.
func (f *encoding) aimOf(a aim) Aim { return Aim{f.tower(a), direction(a)} }

// robber returns the cell of a clause's robber.
func (f *encoding) robber(clause int) puzzle.Cell { return f.grid.Cell(int(f.robbers[clause])) }

// crossing returns the cell where the lines of a horizontal and a vertical
// cannon cross, in either order.
func (f *encoding) crossing(a, b aim) puzzle.Cell {
	if !direction(a).horizontal() {
		a, b = b, a
	}
	return puzzle.Cell{Row: f.tower(a).Row, Col: f.tower(b).Col}
}

// inSight returns the cell of the tower that an aim would hit, if there is one.
func (f *encoding) inSight(a aim) (puzzle.Cell, bool) {
	shot := fire(f.grid, f.tower(a), direction(a))
	return shot.stop(), shot.HitsTower
}

// aims returns the aims that a position shows.
func (f *encoding) aims(position puzzle.Grid) twosat.Assignment {
	shown := newAssignment(len(f.towers))
	for a := firstAim; a < f.end(); a++ {
		shown[a] = compassOf[position.Cells[f.towers[a/perTower-1]]].has(direction(a))
	}
	return shown
}

// under returns the map's formula with other aims taken as given.
func (f *encoding) under(given twosat.Assignment) twosat.Formula {
	return twosat.Formula{Clauses: f.Clauses, Given: given}
}

// lastChance returns the aim that a robber's clause forces: the only one that
// can still hit it, if that is open. Otherwise it returns noAim.
func lastChance(c twosat.Clause, known twosat.Assignment) aim {
	for side, a := range c {
		if known.Open(a) && known[c[1-side].Not()] {
			return a
		}
	}
	return noAim
}

// hits reports whether some aims hit a clause's robber.
func hits(aims twosat.Assignment, c twosat.Clause) bool { return aims[c[0]] || aims[c[1]] }

// encodeSites encodes a map with a robber on every site: every cell that holds
// no tower or castle.
func encodeSites(g puzzle.Grid) *encoding {
	g = g.Clone()
	for i, symbol := range g.Cells {
		if symbol == Ground {
			g.Cells[i] = Robber
		}
	}
	return encode(g)
}

// hitBy returns the formula of only those robbers that some aims hit.
func (f *encoding) hitBy(aims twosat.Assignment) twosat.Formula {
	missed := func(c twosat.Clause) bool { return !hits(aims, c) }
	return twosat.Formula{Clauses: slices.DeleteFunc(slices.Clone(f.Clauses), missed), Given: f.Given}
}
