package puzzle

import "strings"

// A Presser is a Puzzle whose moves are presses, which can be made in any
// order. Every cell that can be pressed has the same Choices, which count its
// presses from none upward, and one press more than the last choice is the same
// as none. An answer's value is its number of presses.
type Presser interface {
	Puzzle
	// Reach returns the cells that a press changes, in reading order.
	Reach(Cell) []Cell
	// Remainder returns the puzzle that is left at a position, or an error if
	// the position does not fit.
	Remainder(position Grid) (Puzzle, error)
}

// Presses counts the presses that take a cell from one mark to another.
func Presses(p Presser, c Cell, from, to byte) int {
	choices := p.Choices(c)
	n := strings.IndexByte(choices, to) - strings.IndexByte(choices, from)
	if n < 0 {
		n += len(choices)
	}
	return n
}

// Press returns the move that presses a cell a number of times more. If the
// cell is a hole, it is a move that [Allows] refuses.
func Press(p Presser, position Grid, c Cell, times int) Move {
	choices := p.Choices(c)
	if choices == "" {
		return Move{Cell: c}
	}
	made := strings.IndexByte(choices, position.At(c))
	return Move{c, choices[(made+times)%len(choices)]}
}

// A Plan is the best known way to finish a Presser. Since order does not
// matter, an answer to the whole puzzle finishes it from any position: press
// each cell until it agrees with the answer. The zero Plan knows no answer,
// and learns none.
type Plan struct {
	// choices are those of a cell that can be pressed, and count is their inverse.
	choices string
	count   *[256]int

	answer Grid
	// No way to finish from the position base takes fewer presses than bound.
	base  Grid
	bound int
}

// NewPlan returns a plan that knows no answer yet. Only a Presser's ever will.
func NewPlan(p Puzzle) Plan {
	if _, ok := p.(Presser); !ok {
		return Plan{}
	}
	plan := Plan{count: new([256]int)}
	for c := range p.Board().Grid.All() {
		plan.choices = p.Choices(c)
		if plan.choices != "" {
			break
		}
	}
	for n, mark := range []byte(plan.choices) {
		plan.count[mark] = n
	}
	return plan
}

// presses counts those that take a cell from one mark to another.
func (p *Plan) presses(from, to byte) int {
	n := p.count[to] - p.count[from]
	if n < 0 {
		n += len(p.choices)
	}
	return n
}

// Learn takes a result for the Remainder at base, and adopts its answer and its
// bound where they are better at position. The plan keeps base, which must not
// change afterwards.
func (p *Plan) Learn(base Grid, r Result, position Grid) {
	if p.count == nil || r.Grid.IsZero() {
		return
	}
	answer := base.Clone()
	for i, mark := range r.Grid.Cells {
		if times := p.count[mark]; times > 0 {
			answer.Cells[i] = p.choices[(p.count[base.Cells[i]]+times)%len(p.choices)]
		}
	}
	if !p.Known() || p.distance(position, answer) < p.Left(position) {
		p.answer = answer
	}
	if r.Bound-p.distance(base, position) >= p.Bound(position) {
		p.base, p.bound = base, r.Bound
	}
}

// Known reports whether there is a plan at all.
func (p *Plan) Known() bool { return !p.answer.IsZero() }

// Answer returns the answer to the whole puzzle that the plan leads to.
func (p *Plan) Answer() Grid { return p.answer }

// Left counts the presses that the plan still takes.
func (p *Plan) Left(position Grid) int { return p.distance(position, p.answer) }

// Way returns the presses that the plan still takes, as an answer to the
// remainder at a position. It is zero if there is no plan.
func (p *Plan) Way(position Grid) Grid {
	if !p.Known() {
		return Grid{}
	}
	way := position.Clone()
	for i, mark := range position.Cells {
		if n := p.presses(mark, p.answer.Cells[i]); n+p.count[mark] > 0 { // or it stays unpressed, or a hole
			way.Cells[i] = p.choices[n]
		}
	}
	return way
}

// Bound returns a proven lower bound on the presses still needed. One press
// brings the end at most one press nearer.
func (p *Plan) Bound(position Grid) int { return max(0, p.bound-p.distance(p.base, position)) }

// Shortest reports whether the plan is proven the shortest from position.
func (p *Plan) Shortest(position Grid) bool {
	return p.Known() && p.Left(position) == p.Bound(position)
}

// distance counts the presses that lead from one position to another. It is 0
// while either is unknown.
func (p *Plan) distance(from, to Grid) int {
	if from.IsZero() || to.IsZero() {
		return 0
	}
	n := 0
	for i, mark := range from.Cells {
		n += p.presses(mark, to.Cells[i])
	}
	return n
}
