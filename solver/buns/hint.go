package buns

import (
	"bytes"
	"context"
	"fmt"

	"crosswise/solver/puzzle"
)

// The ideas that a Hint names.
const (
	IdeaWon        = "won"
	IdeaUnsolvable = "unsolvable"
	IdeaTakeBack   = "take-back"
	IdeaLastPress  = "last-press"
	IdeaTopRow     = "top-row"
	IdeaChase      = "chase"
)

func (t classic) Hint(ctx context.Context, position puzzle.Grid, guide puzzle.Guide) puzzle.Hint {
	now := After(t.grid, position)
	if now.Count(Donut) == 0 {
		return puzzle.Hint{Idea: IdeaWon, Reason: "Every donut is a bun already.", Guide: guide}
	}
	s := newSearch(pack(now, Donut))
	if s == nil {
		return puzzle.Hint{Idea: IdeaUnsolvable, Reason: "This board has no solution: whatever you press, a donut is left."}
	}

	// An answer is the presses made plus a way on from here. Starting from the
	// guide's way, each hint's way is shorter than the last, however little
	// time the search has.
	made, bound := pack(position, Pressed), 0
	if t.Check(guide.Answer).Fault == nil {
		way := pack(guide.Answer, Pressed)
		way.bits.Add(made.bits)
		s.offer(way.row(0), way.bits.Weight())
		bound = guide.Bound
		s.prove(bound - made.bits.Weight())
	}
	s.run(ctx, quickNullity, firstSamples)

	hint := advice{now, position, s.result()}.hint()
	answer := s.presses(s.best)
	answer.bits.Add(made.bits)
	hint.Guide = puzzle.Guide{Answer: answer.grid(), Bound: max(bound, s.bound-made.bits.Weight())}
	return hint
}

// advice puts a way to win into words.
type advice struct {
	now      puzzle.Grid   // the buns and donuts as they stand
	position puzzle.Grid   // the presses made
	way      puzzle.Result // the presses to make, at least one
}

func (a advice) hint() puzzle.Hint {
	var again []puzzle.Cell
	for cell, mark := range a.way.Grid.All() {
		if mark == Pressed && a.position.At(cell) == Pressed {
			again = append(again, cell)
		}
	}
	next := a.now.Cell(bytes.IndexByte(a.way.Grid.Cells, Pressed))

	var h puzzle.Hint
	switch {
	case len(again) > 0:
		h, next = a.takeBack(again), again[0]
	case a.way.Value == 1:
		h = a.lastPress(next)
	case next.Row == 0:
		h = a.topRow()
	default:
		h = a.chase(next)
	}

	h.Moves = []puzzle.Move{{Cell: next, Mark: Pressed}}
	h.Action = fmt.Sprintf("Press %v.", next)
	if len(again) > 0 {
		h.Moves[0].Mark = Unpressed
		h.Action = fmt.Sprintf("Press %v again.", next)
	}
	if a.way.Value == 1 {
		h.Action += " That wins."
	} else {
		h.Action += fmt.Sprintf(" That leaves %s.", puzzle.Quantity(a.way.Value-1, "press"))
	}
	return h
}

// opening begins a reason with the length of the way, and whether it is proven.
func (a advice) opening() string {
	name := "shortest"
	if a.way.Status != puzzle.Solved {
		name = "best known"
	}
	return fmt.Sprintf("The %s way from here takes %s.", name, puzzle.Quantity(a.way.Value, "press"))
}

// takeBack rings the presses that the way undoes. If the way is a shortest one,
// no best answer holds all the presses made: it would be a shorter way.
func (a advice) takeBack(again []puzzle.Cell) puzzle.Hint {
	which := "your press on the ringed cell"
	if len(again) > 1 {
		which = fmt.Sprintf("your presses on the %d ringed cells", len(again))
	}
	return puzzle.Hint{
		Idea:   IdeaTakeBack,
		Wrong:  a.way.Status == puzzle.Solved,
		Reason: fmt.Sprintf("%s It takes back %s: pressing a cell again undoes it.", a.opening(), which),
		Cells:  again,
	}
}

func (a advice) lastPress(press puzzle.Cell) puzzle.Hint {
	return puzzle.Hint{
		Idea:   IdeaLastPress,
		Reason: "You are 1 press from winning. Which cell swaps just what is ringed?",
		Cells:  Cross(a.now.Size, press),
	}
}

func (a advice) topRow() puzzle.Hint {
	h := puzzle.Hint{Idea: IdeaTopRow}
	for col := range a.now.Cols {
		h.Cells = append(h.Cells, puzzle.Cell{Col: col})
	}
	h.Reason = fmt.Sprintf("%s It has %s in the ringed row.",
		a.opening(), puzzle.Quantity(bytes.Count(a.way.Grid.Row(0), []byte{Pressed}), "press"))
	if a.now.Rows > 1 {
		h.Reason += " Settle that row first: the donuts then show every press below it."
	}
	return h
}

// chase rings the cell above the way's first press. No other press of the way
// reaches that cell, so it holds a donut.
func (a advice) chase(press puzzle.Cell) puzzle.Hint {
	return puzzle.Hint{
		Idea:   IdeaChase,
		Reason: a.opening() + " It presses nothing more in or above the ringed donut's row, so only one cell can still swap that donut.",
		Cells:  []puzzle.Cell{{Row: press.Row - 1, Col: press.Col}},
	}
}
