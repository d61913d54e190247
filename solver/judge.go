package solver

import (
	"fmt"

	"crosswise/solver/puzzle"
)

// An Outcome is the mark that an answer gets.
type Outcome string

// The outcomes.
const (
	Right    Outcome = "right"
	Wrong    Outcome = "wrong"
	Unproven Outcome = "unproven" // nothing known speaks against it, but solving did not finish
)

// A Judgement is an outcome with its grounds.
type Judgement struct {
	Outcome Outcome
	Message string        // whole sentences; for a wrong answer, its first fault
	Cells   []puzzle.Cell // the cells that Message speaks of
}

// Judge marks an answer, given what Solve found. It solves nothing itself. With
// the zero Result it goes by the rules alone, and the outcome is Unproven only
// if solving could change it.
func Judge(p puzzle.Puzzle, a Answer, best puzzle.Result) Judgement {
	return judge{best: best}.answer(p, a)
}

// JudgeSoFar is [Judge] for the best result of a Solve that is still running.
// The outcome is the same, but an Unproven one does not say that time ran out.
func JudgeSoFar(p puzzle.Puzzle, a Answer, best puzzle.Result) Judgement {
	return judge{best: best, running: true}.answer(p, a)
}

// A judge holds what a search has found, and whether it may yet find more.
type judge struct {
	best    puzzle.Result
	running bool
}

func (j judge) answer(p puzzle.Puzzle, a Answer) Judgement {
	switch {
	case p == nil:
		return judged(Wrong, "There is no puzzle to answer.")
	case a.misfit != "":
		return judged(Wrong, "%s", a.misfit)
	case a.noSolution:
		return j.noSolution()
	case a.Grid.IsZero() && answeredByValue(p):
		return j.claim(p.Kind(), a.value)
	case a.Grid.IsZero():
		return judged(Wrong, "The answer is not a %v grid.", p.Board().Grid.Size)
	}
	verdict := p.Check(a.Grid)
	switch {
	case verdict.Fault != nil:
		return Judgement{Wrong, verdict.Fault.Message.String(), verdict.Fault.Cells}
	case p.Kind().Goal == puzzle.Any:
		return judged(Right, "The answer keeps every rule.")
	}
	return j.value(p.Kind(), verdict.Value)
}

func judged(outcome Outcome, format string, args ...any) Judgement {
	return Judgement{Outcome: outcome, Message: fmt.Sprintf(format, args...)}
}

// unproven takes one format for a search that has ended, and one for a search
// that is running.
func (j judge) unproven(ended, running string, args ...any) Judgement {
	if j.running {
		return judged(Unproven, running, args...)
	}
	return judged(Unproven, ended, args...)
}

func (j judge) noSolution() Judgement {
	switch {
	case j.best.Status == puzzle.Unsolvable:
		return judged(Right, "There is indeed no solution.")
	case !j.best.Grid.IsZero():
		return judged(Wrong, "The answer is “no solution”, but there is one.")
	}
	return j.unproven("Time ran out before a solution was found or ruled out.", "Still checking whether there is a solution.")
}

// claim marks a claim of the fewest moves, made without the moves.
func (j judge) claim(kind *puzzle.Kind, value int) Judgement {
	claim, best := puzzle.Quantity(value, kind.Unit), j.best
	switch {
	case best.Status == puzzle.Unsolvable:
		return judged(Wrong, "The answer is %s, but there is no solution.", claim)
	case best.Grid.IsZero():
		return j.unproven("Time ran out before %s could be confirmed or ruled out.", "Still checking the answer of %s.", claim)
	case value < best.Bound && best.Bound == best.Value:
		return judged(Wrong, "The answer is %s, but the fewest possible is %d.", claim, best.Bound)
	case value < best.Bound:
		return judged(Wrong, "The answer is %s, but it takes at least %d.", claim, best.Bound)
	case value < best.Value:
		return j.unproven(
			"Time ran out before %s could be confirmed or ruled out: the fewest is from %d to %d.",
			"Still checking the answer of %s: the fewest is from %d to %d.",
			claim, best.Bound, best.Value)
	}
	return j.value(kind, value)
}

// value marks the value of an answer that keeps the rules.
func (j judge) value(kind *puzzle.Kind, value int) Judgement {
	best := j.best
	has, extreme, beaten := puzzle.Quantity(value, kind.Unit), "most", best.Value > value
	if kind.Goal == puzzle.Fewest {
		extreme, beaten = "fewest", best.Value < value
	}
	switch {
	case best.Grid.IsZero():
		return j.unproven(
			"The answer has %s, but time ran out before that was proven the %s.",
			"Still checking: the answer has %s, which is not yet proven the %s.",
			has, extreme)
	case beaten && best.Value == 1:
		return judged(Wrong, "The answer has %s where 1 is possible.", has)
	case beaten:
		return judged(Wrong, "The answer has %s where %d are possible.", has, best.Value)
	case value == best.Bound:
		return judged(Right, "The answer has %s, the %s possible.", has, extreme)
	}
	return j.unproven(
		"The answer has %s and none better was found, but time ran out with the proven bound at %d.",
		"Still checking: the answer has %s and none better is known, but the proven bound is at %d.",
		has, best.Bound)
}
