package game

import (
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// A Plan is the best known way to finish a game of Buns. Presses commute and
// cancel, so an answer to the whole puzzle finishes it from any position:
// press the cells in which the two differ. The zero Plan knows no answer.
type Plan struct {
	answer puzzle.Grid
	// No way to finish from the position base takes fewer presses than bound.
	base  puzzle.Grid
	bound int
}

// Remainder returns the puzzle that is left at a game's position.
func Remainder(g *Game) (puzzle.Puzzle, error) {
	return buns.Kind().New(puzzle.Board{Grid: buns.After(g.Puzzle().Board().Grid, g.position)})
}

// Learn takes what is useful at position from a result for the remainder at base.
func (p *Plan) Learn(base puzzle.Grid, r puzzle.Result, position puzzle.Grid) {
	if r.Grid.IsZero() {
		return
	}
	answer := puzzle.NewGrid(base.Size, buns.Unpressed)
	for i, press := range r.Grid.Cells {
		if press != base.Cells[i] {
			answer.Cells[i] = buns.Pressed
		}
	}
	p.Offer(answer, position)
	if r.Bound-distance(base, position) >= p.Bound(position) {
		p.base, p.bound = base, r.Bound
	}
}

// Offer adopts an answer to the whole puzzle if it is nearer to position.
func (p *Plan) Offer(answer, position puzzle.Grid) {
	if !answer.IsZero() && (!p.Known() || distance(answer, position) < p.Left(position)) {
		p.answer = answer
	}
}

// Known reports whether there is a plan at all.
func (p *Plan) Known() bool { return !p.answer.IsZero() }

// Answer returns the answer to the whole puzzle that the plan leads to.
func (p *Plan) Answer() puzzle.Grid { return p.answer }

// Left counts the presses that the plan still takes.
func (p *Plan) Left(position puzzle.Grid) int { return distance(p.answer, position) }

// Bound returns a proven lower bound on the presses still needed. One press
// brings the end at most one press nearer.
func (p *Plan) Bound(position puzzle.Grid) int { return max(0, p.bound-distance(p.base, position)) }

// Shortest reports whether the plan is proven the shortest from position.
func (p *Plan) Shortest(position puzzle.Grid) bool {
	return p.Known() && p.Left(position) == p.Bound(position)
}

// distance counts the cells in which two grids of one size differ.
func distance(a, b puzzle.Grid) int { return len(stepBetween(Moved, b, a).cells) }
