package main

import (
	"context"

	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

// A candidate is a map with the reasoning that its hints take.
type candidate struct {
	puzzle puzzle.Puzzle
	effort int

	inSight  int   // pairs of towers that see each other
	openings int   // robbers that decide a cannon, being in sight of no other
	links    int   // robbers that decide a cannon once another is turned away
	shielded int   // openings that a castle hides from a second tower
	whatIfs  []int // the robbers in each
}

func measure(ctx context.Context, p puzzle.Puzzle) candidate {
	c := candidate{puzzle: p, effort: p.(puzzle.Measurer).Effort(ctx)}
	for position := puzzle.Start(p); ; {
		hint := p.Hint(ctx, position, puzzle.Guide{})
		switch hint.Idea {
		case towers.IdeaTowerInSight:
			c.inSight++
		case towers.IdeaOnlyCannon:
			c.countRobber(hint.Cells[1])
		case towers.IdeaWhatIf:
			c.whatIfs = append(c.whatIfs, len(hint.Steps)-2) // the first and last steps have no robber
		default:
			return c
		}
		for _, m := range hint.Moves {
			position.Set(m.Cell, m.Mark)
		}
	}
}

// countRobber sorts a robber that decides a cannon by the towers in its lines.
func (c *candidate) countRobber(robber puzzle.Cell) {
	grid, seeing, hidden := c.puzzle.Board().Grid, 0, 0
	for d := towers.Left; d <= towers.Down; d++ {
		count := &seeing
		for at := d.Step(robber); grid.Contains(at); at = d.Step(at) {
			if grid.At(at) == towers.Castle {
				count = &hidden
			} else if grid.At(at) == towers.Tower {
				*count++
				break
			}
		}
	}
	if seeing > 1 {
		c.links++
		return
	}
	c.openings++
	c.shielded += min(hidden, 1)
}

// tidiness is lower for castles, which crowd a map, and for rows and columns with
// nothing in them, which leave it lopsided.
func (c candidate) tidiness() int {
	grid := c.puzzle.Board().Grid
	rows, cols := map[int]bool{}, map[int]bool{}
	for at, symbol := range grid.All() {
		if symbol != towers.Ground {
			rows[at.Row], cols[at.Col] = true, true
		}
	}
	empty := grid.Rows - len(rows) + grid.Cols - len(cols)
	return -grid.Count(towers.Castle) - 2*empty
}
