// Buns prints the Buns journey. For each level it makes a board of every picture
// in every frame under the level's rules, keeps those that have a proven par and
// show the level's idea, and takes the one whose effort is nearest to that wanted.
package main

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"crosswise/cmd/internal/journey"
	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func main() { journey.Print("Buns journey", chapters) }

func (c chapter) Title() string { return c.title }

// taken holds the names of the levels so far, so that no picture comes twice.
var taken = map[string]bool{}

// Choose returns the chapter's levels, each with a board. It needs no chance.
func (c chapter) Choose(ctx context.Context, _ *rand.Rand) (levels []solver.Entry, err error) {
	for i, l := range c.levels {
		chosen, err := l.choose(ctx)
		if err != nil {
			return nil, fmt.Errorf("level %d: %w", i+1, err)
		}
		taken[chosen.name] = true
		levels = append(levels, solver.Entry{Link: solver.Link{Puzzle: chosen.Puzzle}, Name: chosen.name, Note: l.note, Par: chosen.best.Value})
	}
	return levels, nil
}

// A candidate is a board with its name and its best answer.
type candidate struct {
	puzzle.Puzzle
	name string
	best puzzle.Result
}

// choose returns a level's board, of a picture that is not taken.
func (l level) choose(ctx context.Context) (chosen candidate, err error) {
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
		suits := next.best.Status == puzzle.Solved && (l.shows == nil || l.shows(next))
		if !suits {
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
func needsTopRow(c candidate) bool { return c.Check(buns.Chase(c.Board().Grid)).Fault != nil }

// curedBy returns the test for a last row whose cure is some presses of the top row.
func curedBy(presses int) func(candidate) bool {
	return func(c candidate) bool { return needsTopRow(c) && c.topPresses() == presses }
}

func (c candidate) topPresses() int {
	return puzzle.Grid{Cells: c.best.Grid.Row(0)}.Count(buns.Pressed)
}
