package towers

import (
	"context"
	"fmt"

	"crosswise/solver/internal/twosat"
	"crosswise/solver/puzzle"
)

func (g *game) Explain(ctx context.Context, r puzzle.Result) puzzle.Result {
	switch r.Status {
	case puzzle.Solved:
		if g.Check(r.Grid).Fault != nil {
			break
		}
		f := encode(g.grid)
		other, err := f.Other(ctx, f.aims(r.Grid))
		if other != nil {
			r.Other = aimed(g.grid, other)
		}
		r.Unique = other == nil && err == nil
	case puzzle.Unsolvable:
		if reason, cells := encode(g.grid).disprove(ctx, "marked"); cells != nil {
			r.Reason, r.Proof = reason, puzzle.NewGrid(g.grid.Size, '.')
			for _, c := range cells {
				r.Proof.Set(c, '*')
			}
		}
	}
	return r
}

// disprove says why a map has no solution, calling the cells that it speaks of
// by an adjective. There are no cells if it has one, or ctx ends first.
func (f *encoding) disprove(ctx context.Context, adjective string) (string, []puzzle.Cell) {
	if a := firstClash(f.Given); a != noAim {
		return f.explainClash(a, adjective)
	}
	core, err := f.Core(ctx)
	if core == nil || err != nil {
		return "", nil
	}
	cells := make([]puzzle.Cell, len(core))
	for i, clause := range core {
		cells[i] = f.robber(clause)
	}

	proviso := "without a tower being hit"
	if f.grid.Count(Tower) < len(f.towers) {
		proviso += " or a fixed tower being turned"
	}
	switch {
	case len(core) != 1:
		return fmt.Sprintf("The %d %s robbers cannot all be hit %s. Leave out any one, and the rest of them can.",
			len(core), adjective, proviso), cells
	case f.Clauses[core[0]] == twosat.Clause{noAim, noAim}:
		return fmt.Sprintf("No tower can see the %s robber.", adjective), cells
	}
	return fmt.Sprintf("The %s robber cannot be hit %s.", adjective, proviso), cells
}

// explainClash says why a cannon can point neither way.
func (f *encoding) explainClash(a aim, adjective string) (string, []puzzle.Cell) {
	tower := f.tower(a)
	before, seesBefore := f.inSight(a)
	after, seesAfter := f.inSight(a.Not())
	if seesBefore && seesAfter {
		return fmt.Sprintf("The three %s towers stand in one line, so the middle one hits another whether it fires %v or %v.",
			adjective, direction(a), direction(a.Not())), []puzzle.Cell{before, tower, after}
	}
	victim := before
	if seesAfter {
		a, victim = a.Not(), after
	}
	return fmt.Sprintf("The %s %s tower is fixed to fire %v, so it hits the %s one.",
		which(tower, victim), adjective, direction(a), which(victim, tower)), []puzzle.Cell{tower, victim}
}

// which returns the word that tells one cell from another.
func which(c, other puzzle.Cell) string {
	switch {
	case c.Row < other.Row:
		return "upper"
	case c.Row > other.Row:
		return "lower"
	case c.Col < other.Col:
		return "left-hand"
	}
	return "right-hand"
}
