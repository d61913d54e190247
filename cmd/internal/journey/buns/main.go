// Buns prints the Buns journey. For each level it makes a board of every picture
// in every frame under the level's rules, keeps those that have a proven par and
// show the level's idea, and takes the one whose effort is nearest to that wanted.
package main

import (
	"context"
	"math/rand/v2"

	"crosswise/cmd/internal/journey"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func main() { journey.Print(chapters, choose) }

// taken holds the drawings used so far, so that none comes twice.
var taken = map[string]bool{}

func choose(ctx context.Context, chapter []series, _ *rand.Rand) (boards []puzzle.Puzzle) {
	for _, s := range chapter {
		for _, board := range s.boards {
			boards = append(boards, newPuzzle(puzzle.MustGrid(board), s.rules))
		}
		for _, effort := range s.efforts {
			boards = append(boards, s.nearest(ctx, effort))
		}
	}
	return boards
}

// A candidate is a board with its drawing and its best answer.
type candidate struct {
	puzzle.Puzzle
	drawing string
	best    puzzle.Result
}

func (s series) nearest(ctx context.Context, effort int) puzzle.Puzzle {
	states := journey.Must(buns.ParseRules(s.rules)).States()
	var found []candidate
	for _, pic := range pictures() {
		if taken[pic.drawing] || pic.states() != states {
			continue
		}
		board, words := s.use(pic)
		p := newPuzzle(board, s.rules+" "+words)
		next := candidate{p, pic.drawing, p.Solve(ctx, nil)}
		if next.best.Status == puzzle.Solved && (s.shows == nil || s.shows(next)) {
			found = append(found, next)
		}
	}
	nearest := journey.Best(found, func(c candidate) int {
		miss := c.Puzzle.(puzzle.Measurer).Effort(ctx) - effort
		return min(miss, -miss)
	})
	taken[nearest.drawing] = true
	return nearest.Puzzle
}

func newPuzzle(board puzzle.Grid, rules string) puzzle.Puzzle {
	return journey.Must(buns.Kind().New(puzzle.Board{Grid: board, Rules: rules}))
}

// chaseWins reports whether chasing alone wins, and at par.
func chaseWins(c candidate) bool { return c.topPresses() == 0 }

// fixedBy returns the test for a board that chasing alone does not win, and whose
// best answer has so many presses in the top row.
func fixedBy(presses int) func(candidate) bool {
	return func(c candidate) bool {
		return c.topPresses() == presses && c.Check(buns.Chase(c.Board().Grid)).Fault != nil
	}
}

func (c candidate) topPresses() int {
	return puzzle.Grid{Cells: c.best.Grid.Row(0)}.Count(buns.Pressed)
}
