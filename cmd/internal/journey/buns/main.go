// Buns prints the Buns journey. For each level it makes a board of every picture
// in every frame under the level's rules, keeps those that have a proven par and
// show the level's idea, and takes the one whose effort is nearest to that wanted.
package main

import (
	"context"
	"fmt"
	"log"
	"math"

	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func main() {
	journey, taken := solver.Pack{Title: "Buns journey"}, map[string]bool{}
	for _, c := range chapters {
		for i, l := range c.levels {
			chosen, err := l.choose(context.Background(), taken)
			if err != nil {
				log.Fatalf("%s, level %d: %v", c.title, i+1, err)
			}
			taken[chosen.name] = true
			entry := solver.Entry{Link: solver.Link{Puzzle: chosen.Puzzle}, Name: chosen.name, Note: l.note, Par: chosen.best.Value}
			if i == 0 {
				entry.Chapter = c.title
			}
			journey.Entries = append(journey.Entries, entry)
		}
	}
	fmt.Print(journey.Text())
}

// A candidate is a board with its name and its best answer.
type candidate struct {
	puzzle.Puzzle
	name string
	best puzzle.Result
}

// choose returns a level's board, of a picture that is not taken.
func (l level) choose(ctx context.Context, taken map[string]bool) (chosen candidate, err error) {
	if l.board != "" {
		return solve(ctx, l.name, puzzle.MustGrid(l.board), l.rules)
	}
	rules, err := buns.ParseRules(l.rules)
	if err != nil {
		return chosen, err
	}
	nearest := math.MaxInt
	for _, pic := range pictures() {
		if taken[pic.name] || pic.states() != rules.States() {
			continue
		}
		board, words := l.use(pic)
		next, err := solve(ctx, pic.name, board, l.rules+" "+words)
		if err != nil {
			return chosen, err
		}
		if next.best.Status != puzzle.Solved || l.shows != nil && !l.shows(next) {
			continue
		}
		miss := next.Puzzle.(puzzle.Measurer).Effort(ctx) - l.effort
		miss = max(miss, -miss)
		if miss < nearest {
			chosen, nearest = next, miss
		}
	}
	if chosen.Puzzle == nil {
		return chosen, fmt.Errorf("no picture suits the rules %q", l.rules)
	}
	return chosen, nil
}

func solve(ctx context.Context, name string, board puzzle.Grid, rules string) (candidate, error) {
	p, err := buns.Kind().New(puzzle.Board{Grid: board, Rules: rules})
	if err != nil {
		return candidate{}, fmt.Errorf("%s: %w", name, err)
	}
	return candidate{p, name, p.Solve(ctx, nil)}, nil
}

// chaseWins reports whether chasing alone wins, and at par.
func chaseWins(c candidate) bool { return c.topPresses() == 0 }

// needsTopRow reports whether chasing alone leaves donuts in the last row.
func needsTopRow(c candidate) bool {
	board := c.Board().Grid
	presses := puzzle.NewGrid(board.Size, buns.Unpressed)
	for cell := range board.All() {
		if cell.Row+1 < board.Rows && buns.After(board, presses).At(cell) == buns.Donut {
			presses.Set(puzzle.Cell{Row: cell.Row + 1, Col: cell.Col}, buns.Pressed)
		}
	}
	return c.Check(presses).Fault != nil
}

// curedBy returns the test for a last row whose cure is some presses of the top row.
func curedBy(presses int) func(candidate) bool {
	return func(c candidate) bool { return needsTopRow(c) && c.topPresses() == presses }
}

func (c candidate) topPresses() int {
	return puzzle.Grid{Cells: c.best.Grid.Row(0)}.Count(buns.Pressed)
}
