package towers

import (
	"context"

	"crosswise/solver/internal/twosat"
	"crosswise/solver/puzzle"
)

// An Aim is a tower with the way that one of its cannons points.
type Aim struct {
	Tower puzzle.Cell
	Dir   Direction
}

// Opposite returns the same cannon turned round.
func (a Aim) Opposite() Aim { return Aim{a.Tower, a.Dir.Opposite()} }

// An Implication says that one aim forces another. An aim that is ruled out by
// itself forces its own opposite.
type Implication struct {
	If, Then Aim
	// Because is the robber that would get away, or the tower that would be hit,
	// or the aim's own tower if that is fixed.
	Because puzzle.Cell
}

// A Graph is what the solver makes of a map. The map has a solution exactly when
// there is no Contradiction and no robber is Unseen.
type Graph struct {
	Implications []Implication
	// Contradiction leads from an aim to its opposite, and back again.
	Contradiction []Implication
	// Unseen are the robbers in sight of no tower.
	Unseen []puzzle.Cell
}

// GraphOf returns a map's implications, or says why a grid is no map. If ctx ends
// first, the error is that of ctx.
func GraphOf(ctx context.Context, grid puzzle.Grid) (Graph, error) {
	if err := grid.Validate(symbols); err != nil {
		return Graph{}, err
	}
	var g Graph
	f := encode(grid)
	// Solving takes the given aims out first. Here they are clauses too, to be seen.
	whole := twosat.Formula{Given: newAssignment(len(f.towers))}
	byEnds := map[[2]aim]Implication{}
	demand := func(a, b aim, because puzzle.Cell) {
		whole.Clauses = append(whole.Clauses, twosat.Clause{a, b})
		for _, ends := range [][2]aim{{a.Not(), b}, {b.Not(), a}} {
			if _, known := byEnds[ends]; !known {
				byEnds[ends] = Implication{f.aimOf(ends[0]), f.aimOf(ends[1]), because}
				g.Implications = append(g.Implications, byEnds[ends])
			}
		}
	}
	for a := firstAim; a < f.end(); a++ {
		if !f.Given[a] {
			continue
		}
		because, seen := f.inSight(a.Not())
		if !seen {
			because = f.tower(a)
		}
		demand(a, a, because)
	}
	for i, c := range f.Clauses {
		switch only := max(c[0], c[1]); {
		case only == noAim:
			g.Unseen = append(g.Unseen, f.robber(i))
		case min(c[0], c[1]) == noAim:
			demand(only, only, f.robber(i))
		default:
			demand(c[0], c[1], f.robber(i))
		}
	}

	loop, err := whole.Contradiction(ctx)
	if err != nil {
		return Graph{}, err
	}
	for i, a := range loop {
		g.Contradiction = append(g.Contradiction, byEnds[[2]aim{a, loop[(i+1)%len(loop)]}])
	}
	return g, nil
}
