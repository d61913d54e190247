package buns

import (
	"strings"

	"crosswise/solver/puzzle"
)

// After returns a board as it stands once some presses are made. The two grids
// are of one size.
func (r Rules) After(board, presses puzzle.Grid) puzzle.Grid {
	// Tables keep this quick on a board of millions of cells.
	var (
		times [256]int  // by mark
		next  [256]byte // by symbol
	)
	for n := range r.States() {
		times[r.Marks()[n]], next[r.Symbols()[n]] = n, r.plus(r.Symbols()[n], 1)
	}
	after, reach := board.Clone(), r.reachOn(board)
	var cells []puzzle.Cell
	for press, mark := range presses.All() {
		if times[mark] == 0 || board.Cells[board.Index(press)] == Hole {
			continue
		}
		cells = reach.into(cells, press)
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
