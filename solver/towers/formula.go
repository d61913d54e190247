package towers

import (
	"context"

	"crosswise/solver/internal/twosat"
	"crosswise/solver/puzzle"
)

// An aim is the literal "this tower fires that way". Towers are counted row by
// row from 1, and tower t has the aims 4t+Left to 4t+Down, so that the negation
// of an aim is the same cannon turned round.
type aim = twosat.Lit

const (
	perTower = 4
	firstAim = aim(perTower)
	// noAim stands in a clause where no tower is in sight.
	noAim = twosat.False
)

func direction(a aim) Direction { return Direction(a % perTower) }

// way returns an aim's direction as messages take it.
func way(a aim) string { return direction(a).String() }

// newAssignment returns an assignment that knows none of the towers' aims.
func newAssignment(towers int) twosat.Assignment {
	a := twosat.NewAssignment((towers + 1) * perTower)
	a[firstAim-1] = true // or the spare variable before tower 1 would be a free choice
	return a
}

// formulate translates a map. Clause i belongs to robber i, counted row by row:
// it holds the aim that would hit the robber along its row, then the one along
// its column. The given aims are those on the map, and those that turn a tower
// away from another. They may clash: see [firstClash].
func formulate(g puzzle.Grid) twosat.Formula {
	clauses := make([]twosat.Clause, g.Count(Robber))
	given := newAssignment(g.Count(Tower, '1', '2', '3', '4'))

	// Both sweeps go row by row, for the cache's sake, and carry along the aims
	// that would reach the current cell from behind.
	column := make([]aim, g.Cols)
	tower, robber := aim(0), 0
	for r := range g.Rows {
		row := noAim
		for c, symbol := range g.Row(r) {
			switch symbol {
			case Ground:
			case Robber:
				clauses[robber] = twosat.Clause{row, column[c]}
				robber++
			case Castle:
				row, column[c] = noAim, noAim
			default:
				tower += perTower
				for d := Left; symbol != Tower && d <= Down; d++ {
					given[tower+aim(d)] = compassOf[symbol].has(d)
				}
				right, down := tower+aim(Right), tower+aim(Down)
				if row != noAim {
					given[row.Not()], given[right] = true, true
				}
				if column[c] != noAim {
					given[column[c].Not()], given[down] = true, true
				}
				row, column[c] = right, down
			}
		}
	}

	// Where a robber has a tower on both sides, both are turned away from it,
	// so it does not matter which of them its clause keeps.
	clear(column)
	for r := g.Rows - 1; r >= 0; r-- {
		row, cells := noAim, g.Row(r)
		for c := len(cells) - 1; c >= 0; c-- {
			switch cells[c] {
			case Ground:
			case Robber:
				robber--
				clause := &clauses[robber]
				clause[0], clause[1] = max(clause[0], row), max(clause[1], column[c])
			case Castle:
				row, column[c] = noAim, noAim
			default:
				row, column[c] = tower+aim(Left), tower+aim(Up)
				tower -= perTower
			}
		}
	}
	return twosat.Formula{Clauses: clauses, Given: given}
}

// firstClash returns an aim that is given together with its opposite, or noAim.
func firstClash(given twosat.Assignment) aim {
	for a := firstAim; int(a) < len(given); a += 2 {
		if given[a] && given[a.Not()] {
			return a
		}
	}
	return noAim
}

// solutionOf returns a model of a map's formula, whose given aims may clash. The
// error is twosat.ErrUnsatisfiable or that of ctx.
func solutionOf(ctx context.Context, f twosat.Formula) (twosat.Assignment, error) {
	if firstClash(f.Given) != noAim {
		return nil, twosat.ErrUnsatisfiable
	}
	return f.Solve(ctx, nil)
}

// aimed returns the map with its towers aimed as in a model.
func aimed(g puzzle.Grid, model twosat.Assignment) puzzle.Grid {
	answer := g.Clone()
	for i, symbol := range answer.Cells {
		if isTower(symbol) {
			model = model[perTower:]
			var c compass
			for d, holds := range model[:perTower] {
				if holds {
					c |= 1 << d
				}
			}
			answer.Cells[i] = markOf[c]
		}
	}
	return answer
}
