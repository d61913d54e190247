package buns

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"crosswise/solver/internal/grids"
	"crosswise/solver/puzzle"
)

// The rules that a Fault names.
const (
	RuleWrongSize   = "wrong-size"
	RuleUnknownMark = "unknown-mark"
	RuleHolePressed = "hole-pressed"
	RuleDonutLeft   = "donut-left" // the aim is a board of buns
	RuleAimMissed   = "aim-missed" // any other aim
)

func (t classic) Check(position puzzle.Grid) puzzle.Verdict {
	return puzzle.Verdict{Value: position.Count(Pressed), Fault: t.fault(position)}
}

func (t classic) fault(position puzzle.Grid) *puzzle.Fault {
	if !grids.Alike(t.grid, position) {
		return wrongSize(t.grid, position)
	}
	for cell, mark := range position.All() {
		if mark != Pressed && mark != Unpressed {
			return &puzzle.Fault{
				Rule:    RuleUnknownMark,
				Message: fmt.Sprintf("The cell at %v holds %q, which is neither %q for a press nor %q.", cell, mark, Pressed, Unpressed),
				Cells:   []puzzle.Cell{cell},
			}
		}
	}
	return donutLeft(After(t.grid, position))
}

func (v variant) Check(position puzzle.Grid) puzzle.Verdict {
	return puzzle.Verdict{Value: v.count(position), Fault: v.fault(position)}
}

func (v variant) fault(position puzzle.Grid) *puzzle.Fault {
	if !grids.Alike(v.grid, position) {
		return wrongSize(v.grid, position)
	}
	for c, mark := range position.All() {
		if f := v.markFault(c, mark); f != nil {
			return f
		}
	}
	after := v.rules.After(v.grid, position)
	if v.rules.clearsDonuts() {
		return donutLeft(after)
	}
	return aimMissed(after, v.rules.Targets(v.grid))
}

// markFault lets an answer show a hole as unpressed, which it is.
func (v variant) markFault(c puzzle.Cell, mark byte) *puzzle.Fault {
	times, hole := strings.IndexByte(v.choices, mark), v.grid.At(c) == Hole
	switch {
	case hole && times > 0:
		return &puzzle.Fault{
			Rule:    RuleHolePressed,
			Message: fmt.Sprintf("The cell at %v is a hole, which cannot be pressed.", c),
			Cells:   []puzzle.Cell{c},
		}
	case times >= 0, hole && mark == Hole:
		return nil
	}
	return &puzzle.Fault{
		Rule:    RuleUnknownMark,
		Message: fmt.Sprintf("The cell at %v holds %q, but its presses are written as one of %q.", c, mark, v.choices),
		Cells:   []puzzle.Cell{c},
	}
}

func wrongSize(board, position puzzle.Grid) *puzzle.Fault {
	return &puzzle.Fault{
		Rule:    RuleWrongSize,
		Message: fmt.Sprintf("The answer is %v, but the board is %v.", position.Size, board.Size),
	}
}

func donutLeft(after puzzle.Grid) *puzzle.Fault {
	left := after.Count(Donut)
	if left == 0 {
		return nil
	}
	first := after.Cell(bytes.IndexByte(after.Cells, Donut))
	message := fmt.Sprintf("There are %s left, the first at %v.", puzzle.Quantity(left, "donut"), first)
	if left == 1 {
		message = fmt.Sprintf("There is 1 donut left, at %v.", first)
	}
	return &puzzle.Fault{Rule: RuleDonutLeft, Message: message, Cells: []puzzle.Cell{first}}
}

// aimMissed holds a board against the target that it comes nearest to.
func aimMissed(after puzzle.Grid, targets []puzzle.Grid) *puzzle.Fault {
	target := slices.MinFunc(targets, func(a, b puzzle.Grid) int { return differences(after, a) - differences(after, b) })
	for c, symbol := range after.All() {
		if symbol == target.At(c) {
			continue
		}
		which := fmt.Sprintf("1 cell misses the aim, at %v: it", c)
		if n := differences(after, target); n > 1 {
			which = fmt.Sprintf("%d cells miss the aim, the first at %v: it", n, c)
		}
		return &puzzle.Fault{
			Rule:    RuleAimMissed,
			Message: fmt.Sprintf("%s ends as %s, not %s.", which, stateName(symbol), stateName(target.At(c))),
			Cells:   []puzzle.Cell{c},
		}
	}
	return nil
}

// differences counts the cells in which two grids of one size differ.
func differences(a, b puzzle.Grid) (n int) {
	for i, symbol := range a.Cells {
		if symbol != b.Cells[i] {
			n++
		}
	}
	return n
}

// stateName returns what messages call a board's symbol, such as "a donut" or
// "a 2".
func stateName(symbol byte) string {
	switch symbol {
	case Bun:
		return "a bun"
	case Donut:
		return "a donut"
	case Hole:
		return "a hole"
	}
	return "a " + string(rune(symbol))
}
