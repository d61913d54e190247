package app

import (
	"cmp"
	"time"

	"crosswise/app/internal/dom"
	"crosswise/app/internal/game"
	"crosswise/app/internal/work"
	"crosswise/solver/puzzle"
)

// solving is what the solver knows of a game. The whole puzzle is solved in
// the background, for its par. Solve shows that answer, except in a game of
// presses, where it marks a plan that must be the shortest from the position:
// there the rest of the puzzle is solved again whenever the player strays.
type solving struct {
	whole, rest search
	plan        game.Plan
	asked       bool // Solve was pressed, and nothing is on the board yet
	refuted     bool // the proof of no solution is on the board
	halted      bool // Stop was pressed, and holds until the next Solve
}

func (p *play) stopSolving() {
	p.whole.job.Stop()
	p.rest.job.Stop()
}

func (p *play) solveWhole(timeout time.Duration) {
	p.search(&p.whole, work.About(p.game.Puzzle(), work.Solve, timeout), func() {
		p.planFromWhole()
		if p.judge(); p.won {
			p.store.PutGame(p.game)
		}
		p.advanceSolve()
	})
}

// planFromWhole goes back to the best answer from the start, if that is the
// nearer one.
func (p *play) planFromWhole() {
	if p.face.ByPresses() {
		p.plan.Learn(puzzle.Start(p.game.Puzzle()), p.whole.result, p.seen)
	}
}

func (p *play) solveRest() {
	remainder, err := game.Remainder(p.game)
	if err != nil {
		p.note = sentence(err)
		return
	}
	base := p.seen
	p.rest = search{}
	p.search(&p.rest, work.About(remainder, work.Solve, askedTimeout), func() {
		p.plan.Learn(base, p.rest.result, p.seen)
		p.advanceSolve()
	})
}

func (p *play) solveAction() action {
	return action{name: "Solve", run: func() {
		if p.face.ByPresses() && p.won && !p.game.AtStart() { // show how par is made
			p.game.Restart()
			p.stepped()
		}
		p.errand.Stop()
		p.asked, p.halted, p.hint, p.note = true, false, nil, ""
		if !p.whole.proven() && !p.whole.job.Running() && (!p.face.ByPresses() || p.game.AtStart()) {
			p.solveWhole(askedTimeout)
		}
		p.replan()
		p.advanceSolve()
	}}
}

// positionChanged withdraws a Solve that was meant for another position, and
// starts what the new one needs.
func (p *play) positionChanged() {
	p.asked, p.refuted = false, false
	if p.whole.result.Status == "" && !p.whole.job.Running() { // a win may depend on it
		p.solveWhole(unaskedTimeout)
	}
	p.replan()
}

// replan searches from the position if marks are wanted that may not be the
// fewest. At the start, the search of the whole puzzle is that search.
func (p *play) replan() {
	p.rest.job.Stop()
	if !p.face.ByPresses() || !p.asked && !p.game.Revealing() {
		return
	}
	p.planFromWhole()
	if !p.halted && !p.game.AtStart() && !p.plan.Shortest(p.seen) && p.whole.result.Status != puzzle.Unsolvable {
		p.solveRest()
	}
}

// advanceSolve puts the solution on the board as soon as there is one to show.
func (p *play) advanceSolve() {
	best := p.whole.result
	switch {
	case !p.asked:
	case p.face.ByPresses() && p.plan.Known():
		p.asked = false
		if !p.game.Revealing() {
			p.tick()
			p.game.Reveal(p.seen)
			p.store.PutGame(p.game)
		}
	case p.whole.job.Running() || p.rest.job.Running():
	case best.Status == puzzle.Unsolvable || p.rest.result.Status == puzzle.Unsolvable:
		p.asked, p.refuted = false, true
		p.scrollTo(".outcome")
	case best.Grid.IsZero():
		p.asked, p.note = false, cmp.Or(p.whole.problem, p.rest.problem, "The solver found nothing in time.")
	case p.game.Last() == game.Revealed && best.Grid.Equal(p.seen):
		p.asked = false
	default:
		p.game.Reveal(best.Grid)
		p.stepped()
	}
}

// awaited returns the search that the player is waiting for, or nil.
func (p *play) awaited() *search {
	switch {
	case !p.asked && !p.marking() || p.marking() && p.plan.Shortest(p.seen):
	case p.rest.job.Running():
		return &p.rest
	case p.whole.job.Running() && (p.asked || p.game.AtStart()):
		return &p.whole
	}
	return nil
}

// stop ends the solving, and keeps the best so far.
func (p *play) stop() {
	if p.asked {
		p.note = "Stopped."
	}
	p.asked, p.halted = false, true
	p.stopSolving()
	dom.Focus("#solve")
}

// marking reports whether the plan's presses are marked on the board.
func (p *play) marking() bool { return p.face.ByPresses() && p.game.Revealing() && p.plan.Known() }

// solutionText describes the solution that is on the board, if one is.
func (p *play) solutionText() string {
	kind, best := p.face.Kind, p.whole.result
	switch revealed := p.game.Last() == game.Revealed; {
	case p.refuted:
		return "No solution. " + best.Reason
	case p.marking() && p.won && revealed:
		return "Solution: 0 presses. Nothing is left to do."
	case p.marking() && !p.won && p.plan.Shortest(p.seen):
		return "Solution: " + puzzle.Quantity(p.plan.Left(p.seen), kind.Unit) + ", the fewest possible from here. Press the stars."
	case p.marking() && !p.won:
		return "Solution: " + bestSoFar(kind, p.plan.Left(p.seen), p.plan.Bound(p.seen)) + ". Press the stars."
	case !revealed || !p.won:
		return ""
	case kind.Goal == puzzle.Most:
		return "Solution: " + puzzle.Quantity(best.Value, kind.Unit) + ", the most possible."
	case !best.Other.IsZero():
		return "Solution shown. It is one of several."
	}
	return "Solution shown."
}
