package play

import "crosswise/solver/puzzle"

// A plan is the best known way to finish a Presser. Since order does not
// matter, an answer to the whole puzzle finishes it from any position: press
// each cell until it agrees with the answer. The zero plan knows no answer,
// and learns none.
type plan struct {
	// choices are those of a cell that can be pressed, and count is their inverse.
	choices string
	count   *[256]int

	goal puzzle.Grid // an answer to the whole puzzle
	// No way to finish from the position base takes fewer presses than least.
	base  puzzle.Grid
	least int
}

// newPlan returns a plan that knows no answer yet. Only a Presser's ever will.
func newPlan(p puzzle.Puzzle) plan {
	if _, ok := p.(puzzle.Presser); !ok {
		return plan{}
	}
	fresh := plan{count: new([256]int)}
	for c := range p.Board().Grid.All() {
		fresh.choices = p.Choices(c)
		if fresh.choices != "" {
			break
		}
	}
	for n, mark := range []byte(fresh.choices) {
		fresh.count[mark] = n
	}
	return fresh
}

// presses counts those that take a cell from one mark to another.
func (p *plan) presses(from, to byte) int {
	n := p.count[to] - p.count[from]
	if n < 0 {
		n += len(p.choices)
	}
	return n
}

// learn takes a result for the Remainder at base, and adopts its answer and its
// bound where they are better at position. The plan keeps base, which must not
// change afterwards.
func (p *plan) learn(base puzzle.Grid, r puzzle.Result, position puzzle.Grid) {
	if p.count == nil || r.Grid.IsZero() {
		return
	}
	answer := base.Clone()
	for i, mark := range r.Grid.Cells {
		if times := p.count[mark]; times > 0 {
			answer.Cells[i] = p.choices[(p.count[base.Cells[i]]+times)%len(p.choices)]
		}
	}
	if !p.known() || p.distance(position, answer) < p.left(position) {
		p.goal = answer
	}
	if r.Bound-p.distance(base, position) >= p.bound(position) {
		p.base, p.least = base, r.Bound
	}
}

// known reports whether there is a plan at all.
func (p *plan) known() bool { return !p.goal.IsZero() }

// answer returns the answer to the whole puzzle that the plan leads to.
func (p *plan) answer() puzzle.Grid { return p.goal }

// left counts the presses that the plan still takes.
func (p *plan) left(position puzzle.Grid) int { return p.distance(position, p.goal) }

// way returns the presses that the plan still takes, as an answer to the
// remainder at a position. It is zero if there is no plan.
func (p *plan) way(position puzzle.Grid) puzzle.Grid {
	if !p.known() {
		return puzzle.Grid{}
	}
	way := position.Clone()
	for i, mark := range position.Cells {
		if n := p.presses(mark, p.goal.Cells[i]); n+p.count[mark] > 0 { // or it stays unpressed, or a hole
			way.Cells[i] = p.choices[n]
		}
	}
	return way
}

// bound returns a proven lower bound on the presses still needed. One press
// brings the end at most one press nearer.
func (p *plan) bound(position puzzle.Grid) int { return max(0, p.least-p.distance(p.base, position)) }

// shortest reports whether the plan is proven the shortest from position.
func (p *plan) shortest(position puzzle.Grid) bool {
	return p.known() && p.left(position) == p.bound(position)
}

// distance counts the presses that lead from one position to another. It is 0
// while either is unknown.
func (p *plan) distance(from, to puzzle.Grid) int {
	if from.IsZero() || to.IsZero() {
		return 0
	}
	n := 0
	for i, mark := range from.Cells {
		n += p.presses(mark, to.Cells[i])
	}
	return n
}
