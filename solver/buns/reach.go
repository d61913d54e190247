package buns

import (
	"slices"

	"crosswise/solver/puzzle"
)

// A reach says which cells of one board a press changes.
type reach struct {
	rules Rules
	board puzzle.Grid   // for its size and its holes
	steps []puzzle.Cell // from the pressed cell, in reading order; none for whole lines
}

func (r Rules) reachOn(board puzzle.Grid) reach { return reach{r, board, maskSteps(r.Mask())} }

// reversed returns the reach that leads from a cell to the presses that change it.
func (r reach) reversed() reach {
	mask := r.rules.Mask()
	slices.Reverse(mask.Cells)
	r.steps = maskSteps(mask)
	return r
}

// of returns the cells that a press changes, in reading order.
func (r *reach) of(press puzzle.Cell) []puzzle.Cell {
	return r.into(make([]puzzle.Cell, 0, len(r.steps)), press)
}

// into is of, with a buffer to reuse.
func (r *reach) into(buffer []puzzle.Cell, press puzzle.Cell) []puzzle.Cell {
	cells, size := buffer[:0], r.board.Size
	add := func(c puzzle.Cell) {
		if size.Contains(c) && r.board.Cells[size.Index(c)] != Hole {
			cells = append(cells, c)
		}
	}
	switch {
	case len(r.steps) == 0:
		for row := range size.Rows {
			if row != press.Row {
				add(puzzle.Cell{Row: row, Col: press.Col})
				continue
			}
			for col := range size.Cols {
				if col != press.Col || r.rules.reach == ReachLines {
					add(puzzle.Cell{Row: row, Col: col})
				}
			}
		}
	case r.rules.wrap:
		for _, step := range r.steps {
			add(puzzle.Cell{Row: mod(press.Row+step.Row, size.Rows), Col: mod(press.Col+step.Col, size.Cols)})
		}
		slices.SortFunc(cells, func(a, b puzzle.Cell) int { return size.Index(a) - size.Index(b) })
		cells = slices.Compact(cells) // a cell that is reached twice changes once
	default:
		for _, step := range r.steps {
			add(puzzle.Cell{Row: press.Row + step.Row, Col: press.Col + step.Col})
		}
	}
	return cells
}

// maskSteps returns the cells of a mask that hold 1, relative to its centre.
func maskSteps(mask puzzle.Grid) (steps []puzzle.Cell) {
	for c, digit := range mask.All() {
		if digit == '1' {
			steps = append(steps, puzzle.Cell{Row: c.Row - mask.Rows/2, Col: c.Col - mask.Cols/2})
		}
	}
	return steps
}
