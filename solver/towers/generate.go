package towers

import (
	"context"

	"crosswise/solver/puzzle"
)

func generate(_ context.Context, spec puzzle.Spec) (puzzle.Puzzle, error) {
	if spec.Contest && spec.Size == (puzzle.Size{}) {
		spec.Size = puzzle.Size{Rows: smallest, Cols: smallest}
	}
	if err := spec.Validate(&kind); err != nil && !spec.Contest {
		return nil, err
	}
	rng, g := spec.Rand(), puzzle.NewGrid(spec.Size, Ground)
	cols := rng.Perm(g.Cols)
	for row := range min(g.Rows, g.Cols) {
		c := puzzle.Cell{Row: row, Col: cols[row]}
		g.Set(c, Tower)
		for _, d := range Cannons(byte('1' + rng.IntN(4))) {
			for hit := range fire(g, c, d).path() {
				if rng.IntN(3) == 0 {
					g.Set(hit, Robber)
				}
			}
		}
	}
	return &siege{g}, nil
}
