package rooks

import (
	"strconv"

	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
	"crosswise/solver/words"
)

// A tally is what a position has made and spent, counted as the hints count it.
type tally struct {
	position     puzzle.Grid
	best         puzzle.Result
	spare        int // rooks still to place
	pairs, loose []rooks.Pair
	spent        rooks.Budget
	// meter is zero until the most pairs are proven.
	meter face.Meter
}

func tallyOf(s face.State, position puzzle.Grid) tally {
	t := tally{position: position, best: s.Best, pairs: rooks.Pairs(position), spare: s.Board.Count - position.Count(rooks.White, rooks.Black)}
	t.spent, t.loose = rooks.Committed(position, t.spare)
	if t.proven() {
		t.meter = face.Meter{Used: t.spent.Spent(), Allowed: rooks.Allowance(s.Board.Count, s.Best.Value)}
	}
	return t
}

func (t tally) proven() bool { return t.best.Status == puzzle.Solved }

// blame returns a test for the paid clashes that are the player's mistake: the
// budget is overspent, and a best answer does without them.
func (t tally) blame() func(rooks.Pair) bool {
	if !t.meter.Over() {
		return func(rooks.Pair) bool { return false }
	}
	needed := map[rooks.Pair]bool{}
	for _, clash := range rooks.BudgetOf(t.best.Grid).Clashes {
		needed[clash] = true
	}
	return func(clash rooks.Pair) bool { return !needed[clash] }
}

func (t tally) figures() []face.Figure {
	target, most, allowed := 0, "…", "…"
	if t.proven() {
		target, most, allowed = t.best.Value, strconv.Itoa(t.best.Value), strconv.Itoa(t.meter.Allowed)
	}
	return []face.Figure{
		{ID: "pairs", Value: face.OutOf(len(t.pairs), most), Caption: say.Text("face-rooks.figure-pairs", "most", target)},
		{ID: "spare", Value: strconv.Itoa(t.spare), Caption: say.Text("face-rooks.figure-spare", "n", t.spare)},
		{ID: "budget", Value: face.OutOf(t.spent.Spent(), allowed), Caption: say.Text("face-rooks.figure-budget", "over", t.meter.Over()), Meter: t.meter},
	}
}

// advice does not name the budget, which the player may not have met yet.
func (t tally) advice() words.Message {
	switch {
	case t.spare < 0:
		return words.New("face-rooks.too-many", "extra", -t.spare)
	case !t.meter.Over():
		return words.Message{}
	case t.spare == 0:
		return words.New("face-rooks.too-few-pairs", "pairs", len(t.pairs), "most", t.best.Value)
	case len(t.spent.Lines) > t.meter.Allowed:
		return words.New("face-rooks.too-many-lines", "most", t.best.Value)
	}
	return words.New("face-rooks.overspent", "most", t.best.Value)
}
