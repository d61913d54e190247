package buns

import (
	"strings"

	"crosswise/solver/puzzle"
)

// After returns a board as it stands once some presses are made. The two grids
// are of one size.
func (r Rules) After(board, presses puzzle.Grid) puzzle.Grid {
	return r.reachOn(board).after(board, presses)
}

// Changes returns by how much a press makes each cell of a board go up. It leaves
// out the cells that stay as they are, and is nil for a place that cannot be
// pressed. The place is one of [Rules.Places].
func (r Rules) Changes(board puzzle.Grid, press puzzle.Cell) map[puzzle.Cell]int {
	reach := r.reachOn(r.Outline().WithSwitches(r.Cells(board)))
	if !reach.canPress(press) {
		return nil
	}
	changes := map[puzzle.Cell]int{}
	for _, c := range reach.of(press) {
		changes[c]++
	}
	return changes
}

// Wires returns the cells that each press of a wired board changes, in reading
// order, and each as often as it goes up by one. It is nil without wires.
func (r Rules) Wires(board puzzle.Grid) map[puzzle.Cell][]puzzle.Cell {
	if !r.Wired() {
		return nil
	}
	return r.listWires(r.Outline().WithSwitches(r.Cells(board)))
}

// after is [Rules.After] for any board with the reach's holes.
func (r reach) after(board, presses puzzle.Grid) puzzle.Grid {
	// Tables keep this quick on a board of millions of cells.
	var (
		times [256]int  // by mark
		next  [256]byte // by symbol
	)
	for n, symbol := range []byte(r.rules.Symbols()[:r.rules.States()]) {
		times[r.rules.Marks()[n]], next[symbol] = n, r.rules.plus(symbol, 1)
	}
	after := board.Clone()
	var cells []puzzle.Cell
	for press, mark := range presses.All() {
		if times[mark] == 0 || board.Cells[board.Index(press)] == Hole {
			continue
		}
		cells = r.into(cells, press)
		for range times[mark] {
			for _, c := range cells {
				symbol := &after.Cells[after.Index(c)]
				*symbol = next[*symbol]
			}
		}
	}
	return after
}

// plus returns a cell's symbol after it is reached a number of times.
func (r Rules) plus(symbol byte, times int) byte {
	states := r.Symbols()
	return states[mod(strings.IndexByte(states, symbol)+times, r.States())]
}

// gap returns how often a cell must be reached to go from one symbol to another.
func (r Rules) gap(from, to byte) int {
	states := r.Symbols()
	return mod(strings.IndexByte(states, to)-strings.IndexByte(states, from), r.States())
}

// mod returns the remainder from 0 to n-1, also of a negative number.
func mod(a, n int) int { return (a%n + n) % n }

// combine returns the presses of a plus those of b times a sign.
func (p problem) combine(a, b puzzle.Grid, sign int) puzzle.Grid {
	sum := a.Clone()
	for i, mark := range b.Cells {
		if mark != Unpressed && mark != Hole {
			sum.Cells[i] = p.choices[mod(p.times(a.Cells[i])+sign*p.times(mark), len(p.choices))]
		}
	}
	return sum
}

// times returns the presses that a mark stands for.
func (p problem) times(mark byte) int { return max(0, strings.IndexByte(p.choices, mark)) }

// count returns the presses in a grid of marks.
func (p problem) count(presses puzzle.Grid) (n int) {
	for times := 1; times < len(p.choices); times++ {
		n += times * presses.Count(p.choices[times])
	}
	return n
}
