// Rooks prints the Rooks journey. For each chapter it draws many boards from a
// fixed seed, keeps those that show the chapter's idea, and sorts them into bands
// by effort. From each it takes the one whose hints follow most from the budget.
package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"crosswise/cmd/internal/journey"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
)

// draws is the number of boards drawn for each chapter.
const draws = 6000

func main() { journey.Print(chapters, choose) }

func choose(ctx context.Context, c chapter, rng *rand.Rand) (boards []puzzle.Puzzle) {
	for _, l := range c.lessons {
		boards = append(boards, journey.Must(rooks.New(l.count, l.board)))
	}
	found, bands := c.candidates(ctx, rng), journey.Levels-len(boards)
	for i := range bands {
		band := found[i*len(found)/bands : (i+1)*len(found)/bands]
		boards = append(boards, journey.Best(band, func(c candidate) int { return reasoned(ctx, c.puzzle) }).puzzle)
	}
	return boards
}

// candidates returns the boards drawn that have one best layout and suit the
// chapter, by rising effort.
func (c chapter) candidates(ctx context.Context, rng *rand.Rand) (found []candidate) {
	for range draws {
		p := journey.Must(rooks.Kind().New(c.draw(rng)))
		rating := journey.Must(rooks.Rate(ctx, p))
		if rating.Layouts > 1 {
			continue
		}
		next := candidate{puzzle: p, answer: p.Solve(ctx, nil), level: rating.Level, effort: p.(puzzle.Measurer).Effort(ctx)}
		if c.effort.holds(next.effort) && c.shows(next) {
			found = append(found, next)
		}
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return a.effort - b.effort })
	return found
}

// draw scatters pins, and walls that look the same after half a turn.
func (c chapter) draw(rng *rand.Rand) puzzle.Board {
	side := c.side.draw(rng)
	grid := puzzle.NewGrid(puzzle.Size{Rows: side, Cols: side}, rooks.Empty)
	journey.Scatter(rng, grid, rooks.Wall, c.walls.draw(rng))
	pins := c.pins.draw(rng)
	for grid.Count(rooks.White, rooks.Black) < pins {
		if i := rng.IntN(len(grid.Cells)); grid.Cells[i] == rooks.Empty {
			grid.Cells[i] = "WB"[rng.IntN(2)]
		}
	}
	return puzzle.Board{Grid: grid, Count: pins + c.spare.draw(rng)}
}

// A candidate is a board with what has been measured of it.
type candidate struct {
	puzzle puzzle.Puzzle
	answer puzzle.Result
	level  puzzle.Level
	effort int
}

// reasoned plays a puzzle by its hints. It scores 100 if the budget forces every
// move, and half as much for a move that the budget only narrows down.
func reasoned(ctx context.Context, p puzzle.Puzzle) int {
	position, score := puzzle.Start(p), 0
	var guide puzzle.Guide
	for moves := 0; ; moves++ {
		hint := p.Hint(ctx, position, guide)
		switch {
		case len(hint.Moves) == 0:
			return score / moves
		case !hint.Unproven:
			score += 100
		case hint.Idea == rooks.IdeaCrossing || hint.Idea == rooks.IdeaNewLine:
			score += 50
		}
		position.Set(hint.Moves[0].Cell, hint.Moves[0].Mark)
		guide = hint.Guide
	}
}

// A span is the numbers from one to another, both included.
type span struct{ from, to int }

func (s span) holds(n int) bool        { return s.from <= n && n <= s.to }
func (s span) draw(rng *rand.Rand) int { return s.from + rng.IntN(s.to-s.from+1) }
