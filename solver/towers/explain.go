package towers

import (
	"context"

	"crosswise/solver/internal/twosat"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

func (g *game) Explain(ctx context.Context, r puzzle.Result) puzzle.Result {
	switch r.Status {
	case puzzle.Solved:
		f := encode(g.grid)
		other, err := f.Other(ctx, f.aims(r.Grid))
		if other != nil {
			r.Other = aimed(g.grid, other)
		}
		r.Unique = other == nil && err == nil
	case puzzle.Unsolvable:
		if reason, cells := encode(g.grid).disprove(ctx); cells != nil {
			r.Reason, r.Proof = reason, puzzle.NewGrid(g.grid.Size, '.')
			for _, c := range cells {
				r.Proof.Set(c, '*')
			}
		}
	}
	return r
}

// disprove says why a map has no solution, and returns the cells that it calls
// marked. There are none if the map has a solution, or ctx ends first.
func (f *encoding) disprove(ctx context.Context) (words.Message, []puzzle.Cell) {
	if a := firstClash(f.Given); a != noAim {
		return f.explainClash(a)
	}
	core, err := f.Core(ctx)
	if core == nil || err != nil {
		return words.Message{}, nil
	}
	cells := make([]puzzle.Cell, len(core))
	for i, clause := range core {
		cells[i] = f.robber(clause)
	}
	switch {
	case f.Clauses[core[0]] == twosat.Clause{noAim, noAim}:
		return words.New("towers.proof-unseen"), cells
	case f.grid.Count(Tower) < len(f.towers):
		return words.New("towers.proof-robbers-fixed", "n", len(core)), cells
	}
	return words.New("towers.proof-robbers", "n", len(core)), cells
}

// explainClash says why a cannon can point neither way.
func (f *encoding) explainClash(a aim) (words.Message, []puzzle.Cell) {
	tower := f.tower(a)
	before, seesBefore := f.inSight(a)
	after, seesAfter := f.inSight(a.Not())
	if seesBefore && seesAfter {
		return words.New("towers.proof-three-in-line"), []puzzle.Cell{before, tower, after}
	}
	target := before
	if seesAfter {
		a, target = a.Not(), after
	}
	return words.New("towers.proof-fixed-hits", "way", way(a)), []puzzle.Cell{tower, target}
}
