package buns

import (
	"math/bits"

	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// A set holds cells of a small board, one bit each, in reading order.
type set uint

func (s set) has(i int) bool { return s>>i&1 == 1 }
func (s set) size() int      { return bits.OnesCount(uint(s)) }

// An equation says that the presses on some cells add up to a sum, modulo 2.
type equation struct {
	cells set
	sum   int
}

// An elimination is Gauss–Jordan elimination as a pupil would do it on paper,
// one unknown at a time. The equations keep their places, so that a reader can
// follow each. The real solver does the same work faster, and keeps no steps.
type elimination struct {
	equations []equation
	// keeps has, for each equation that has been used, the unknown that no other has.
	keeps map[int]int
	// free are the unknowns that no equation keeps.
	free []int
}

// equate sets up one equation for each cell of a classic board: the presses that
// flip it must add up to 1 if it needs flipping, and to 0 if not.
func equate(board puzzle.Grid) *elimination {
	e := &elimination{equations: make([]equation, len(board.Cells)), keeps: map[int]int{}}
	for press := range board.Cells {
		after := buns.Rules{}.After(board, pressing(board.Size, 1<<press))
		for i, symbol := range board.Cells {
			if after.Cells[i] != symbol {
				e.equations[i].cells |= 1 << press
			}
		}
		if board.Cells[press] == buns.Donut {
			e.equations[press].sum = 1
		}
	}
	return e
}

// pressing returns the position in which some cells are pressed.
func pressing(size puzzle.Size, cells set) puzzle.Grid {
	position := puzzle.NewGrid(size, '.')
	for i := range position.Cells {
		if cells.has(i) {
			position.Cells[i] = buns.Pressed
		}
	}
	return position
}

// eliminate adds the first unused equation that has an unknown to all the others
// that have it. If there is no such equation, the unknown is free.
func (e *elimination) eliminate(unknown int) (from int, to []int, ok bool) {
	for i, source := range e.equations {
		if _, used := e.keeps[i]; used || !source.cells.has(unknown) {
			continue
		}
		e.keeps[i] = unknown
		for j, other := range e.equations {
			if j != i && other.cells.has(unknown) {
				e.equations[j] = equation{other.cells ^ source.cells, other.sum ^ source.sum}
				to = append(to, j)
			}
		}
		return i, to, true
	}
	e.free = append(e.free, unknown)
	return 0, nil, false
}

// fewest tries every choice of the free unknowns, once all have had their turn,
// and returns the best solution. There must be no equation that says 0 = 1.
func (e *elimination) fewest() (best set) {
	for choice := range set(1) << len(e.free) {
		var presses set
		for i, unknown := range e.free {
			if choice.has(i) {
				presses |= 1 << unknown
			}
		}
		for i, unknown := range e.keeps {
			if (e.equations[i].cells&presses).size()%2 != e.equations[i].sum {
				presses |= 1 << unknown
			}
		}
		if choice == 0 || presses.size() < best.size() {
			best = presses
		}
	}
	return best
}
