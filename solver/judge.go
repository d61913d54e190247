package solver

import (
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// An Outcome is the mark that an answer gets.
type Outcome string

// The outcomes.
const (
	Right    Outcome = "right"
	Wrong    Outcome = "wrong"
	Unproven Outcome = "unproven" // nothing known speaks against it, but solving has not finished
)

// A Judgement is an outcome with its grounds.
type Judgement struct {
	Outcome Outcome
	Message words.Message // for a wrong answer, its first fault
	Cells   []puzzle.Cell // the cells that Message speaks of
}

// Judge marks an answer, given what Solve has found. It solves nothing itself. With
// the zero Result it goes by the rules alone, and the outcome is Unproven only
// if solving could change it.
func Judge(p puzzle.Puzzle, a Answer, best puzzle.Result) Judgement {
	switch {
	case !a.Misfit.IsZero():
		return judged(Wrong, a.Misfit)
	case a.NoSolution:
		return judgeNoSolution(best)
	case a.Grid.IsZero() && p.Kind().Lamps:
		return judgeCount(p.Kind(), a.Value, best)
	}
	verdict := p.Check(a.Grid)
	switch {
	case verdict.Fault != nil:
		return Judgement{Wrong, verdict.Fault.Message, verdict.Fault.Cells}
	case p.Kind().Goal == puzzle.Any:
		return judged(Right, words.New("judge.keeps-rules"))
	}
	return judgeValue(p.Kind(), verdict.Value, best)
}

func judged(outcome Outcome, message words.Message) Judgement {
	return Judgement{Outcome: outcome, Message: message}
}

func judgeNoSolution(best puzzle.Result) Judgement {
	switch {
	case best.Status == puzzle.Unsolvable:
		return judged(Right, words.New("judge.indeed-none"))
	case !best.Grid.IsZero():
		return judged(Wrong, words.New("judge.there-is-one"))
	}
	return judged(Unproven, words.New("judge.none-open"))
}

// judgeCount marks a claim of the fewest presses, made without showing them.
func judgeCount(kind *puzzle.Kind, n int, best puzzle.Result) Judgement {
	switch {
	case best.Status == puzzle.Unsolvable:
		return judged(Wrong, words.New("judge.count-but-none", "n", n))
	case best.Grid.IsZero():
		return judged(Unproven, words.New("judge.count-open", "n", n))
	case n < best.Bound && best.Bound == best.Value:
		return judged(Wrong, words.New("judge.count-below-fewest", "n", n, "fewest", best.Bound))
	case n < best.Bound:
		return judged(Wrong, words.New("judge.count-below-bound", "n", n, "bound", best.Bound))
	case n < best.Value:
		return judged(Unproven, words.New("judge.count-in-range", "n", n, "bound", best.Bound, "best", best.Value))
	}
	return judgeValue(kind, n, best)
}

// judgeValue marks the value of an answer that keeps the rules.
func judgeValue(kind *puzzle.Kind, n int, best puzzle.Result) Judgement {
	beaten := best.Value > n
	if kind.Goal == puzzle.Fewest {
		beaten = best.Value < n
	}
	switch {
	case best.Grid.IsZero():
		return judged(Unproven, words.New("judge.open", "unit", kind.Unit, "n", n))
	case beaten:
		return judged(Wrong, words.New("judge.beaten", "unit", kind.Unit, "n", n, "best", best.Value))
	case n == best.Bound:
		return judged(Right, words.New("judge.best", "unit", kind.Unit, "n", n))
	}
	return judged(Unproven, words.Join(words.New("judge.open", "unit", kind.Unit, "n", n), words.New("judge.bound", "bound", best.Bound)))
}
