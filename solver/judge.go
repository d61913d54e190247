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
	switch {
	case a.misfit != "":
		return judged(Wrong, "%s", a.misfit)
	case a.noSolution:
		return judgeNoSolution(best)
	case a.Grid.IsZero():
		return judgeValue(p.Kind(), a.value, best)
	}
	verdict := p.Check(a.Grid)
	switch {
	case verdict.Fault != nil:
		return Judgement{Wrong, verdict.Fault.Message, verdict.Fault.Cells}
	case p.Kind().Goal == puzzle.Any:
		return judged(Right, "The answer keeps every rule.")
	}
	return judgeValid(p.Kind(), verdict.Value, best)
}

func judged(outcome Outcome, format string, args ...any) Judgement {
	return Judgement{Outcome: outcome, Message: fmt.Sprintf(format, args...)}
}

func judgeNoSolution(best puzzle.Result) Judgement {
	switch {
	case best.Status == puzzle.Unsolvable:
		return judged(Right, "There is indeed no solution.")
	case !best.Grid.IsZero():
		return judged(Wrong, "The answer is “no solution”, but there is one.")
	}
	return judged(Unproven, "Time ran out before a solution was found or ruled out.")
}

// judgeValue marks a claim of the fewest moves, made without the moves.
func judgeValue(kind *puzzle.Kind, value int, best puzzle.Result) Judgement {
	claim := puzzle.Quantity(value, kind.Unit)
	switch {
	case best.Status == puzzle.Unsolvable:
		return judged(Wrong, "The answer is %s, but there is no solution.", claim)
	case best.Grid.IsZero():
		return judged(Unproven, "Time ran out before %s could be confirmed or ruled out.", claim)
	case value < best.Bound && best.Bound == best.Value:
		return judged(Wrong, "The answer is %s, but the fewest possible is %d.", claim, best.Bound)
	case value < best.Bound:
		return judged(Wrong, "The answer is %s, but it takes at least %d.", claim, best.Bound)
	case value < best.Value:
		return judged(Unproven, "Time ran out before %s could be confirmed or ruled out: the fewest is from %d to %d.", claim, best.Bound, best.Value)
	}
	return judgeValid(kind, value, best)
}

// judgeValid marks the value of an answer that keeps the rules.
func judgeValid(kind *puzzle.Kind, value int, best puzzle.Result) Judgement {
	has, extreme, beaten := puzzle.Quantity(value, kind.Unit), "most", best.Value > value
	if kind.Goal == puzzle.Fewest {
		extreme, beaten = "fewest", best.Value < value
	}
	switch {
	case best.Grid.IsZero():
		return judged(Unproven, "The answer has %s, but time ran out before that was proven the %s.", has, extreme)
	case beaten && best.Value == 1:
		return judged(Wrong, "The answer has %s where 1 is possible.", has)
	case beaten:
		return judged(Wrong, "The answer has %s where %d are possible.", has, best.Value)
	case value == best.Bound:
		return judged(Right, "The answer has %s, the %s possible.", has, extreme)
	}
	return judged(Unproven, "The answer has %s and none better was found, but time ran out with the proven bound at %d.", has, best.Bound)
}
