package buns

import (
	"bytes"
	"slices"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// The rules that a Fault names.
const (
	ruleWrongSize   = "wrong-size"
	ruleUnknownMark = "unknown-mark"
	ruleHolePressed = "hole-pressed"
	ruleNotWired    = "not-wired"
	ruleDonutLeft   = "donut-left" // the aim is a board of buns
	ruleAimMissed   = "aim-missed" // any other aim
)

func (p problem) Check(position puzzle.Grid) puzzle.Verdict {
	return puzzle.Verdict{Value: p.count(position), Fault: p.fault(position)}
}

func (p problem) fault(position puzzle.Grid) *puzzle.Fault {
	if position.Size != p.grid.Size {
		return newFault(ruleWrongSize, words.New("puzzle.wrong-size", "answer", position.Size, "board", p.grid.Size))
	}
	if f := p.markFault(position); f != nil {
		return f
	}
	after := p.after(position).grid
	if p.rules.clearsDonuts() {
		return donutLeft(after)
	}
	return aimMissed(after, p.rules.Targets(p.grid))
}

func newFault(rule string, message words.Message, cells ...puzzle.Cell) *puzzle.Fault {
	return &puzzle.Fault{Rule: rule, Message: message, Cells: cells}
}

// markFault finds the first mark that its cell cannot take. An answer may show
// a hole as a hole or as unpressed.
func (p problem) markFault(position puzzle.Grid) *puzzle.Fault {
	var known [256]bool
	for _, mark := range []byte(p.choices) {
		known[mark] = true
	}
	for i, mark := range position.Cells {
		switch hole := p.grid.Cells[i] == Hole; {
		case hole && (mark == Hole || mark == Unpressed):
		case !known[mark]:
			c := position.Cell(i)
			return newFault(ruleUnknownMark, words.New("buns.unknown-mark", "switch", p.anySwitch(c), "cell", p.name(c), "mark", printable(string(rune(mark))), "choices", p.choices), c)
		case hole:
			c := position.Cell(i)
			return newFault(ruleHolePressed, words.New("buns.hole-pressed", "cell", c), c)
		case mark != Unpressed && p.rules.Wired() && !p.reach.canPress(position.Cell(i)):
			c := position.Cell(i)
			return newFault(ruleNotWired, words.New("buns.not-wired", "cell", c), c)
		}
	}
	return nil
}

func donutLeft(after puzzle.Grid) *puzzle.Fault {
	left := after.Count(Donut)
	if left == 0 {
		return nil
	}
	first := after.Cell(bytes.IndexByte(after.Cells, Donut))
	return newFault(ruleDonutLeft, words.New("buns.donut-left", "n", left, "cell", first), first)
}

// aimMissed compares a board with the target that it comes nearest to.
func aimMissed(after puzzle.Grid, targets []puzzle.Grid) *puzzle.Fault {
	target := slices.MinFunc(targets, func(a, b puzzle.Grid) int { return differences(after, a) - differences(after, b) })
	for c, symbol := range after.All() {
		if symbol != target.At(c) {
			return newFault(ruleAimMissed, words.Join(
				words.New("buns.aim-missed", "n", differences(after, target), "cell", c),
				words.New("buns.wrong-state", "is", string(symbol), "wanted", string(target.At(c))),
			), c)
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
