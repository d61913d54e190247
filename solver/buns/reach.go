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
	// listed holds every press instead, where no one pattern serves them all.
	listed map[puzzle.Cell][]puzzle.Cell
}

func (r Rules) reachOn(board puzzle.Grid) reach {
	switch {
	case r.Wired():
		return reach{rules: r, board: board, listed: r.listWires(board)}
	case r.shape == puzzle.Hexagon:
		return reach{rules: r, board: board, listed: listHexagon(board)}
	}
	return reach{rules: r, board: board, steps: maskSteps(r.Mask())}
}

// listWires leaves out what the board lacks, since an editor draws boards that
// are not yet puzzles.
func (r Rules) listWires(board puzzle.Grid) map[puzzle.Cell][]puzzle.Cell {
	listed, places := map[puzzle.Cell][]puzzle.Cell{}, numbered(board)
	for _, w := range r.wiring() {
		var cells []puzzle.Cell
		for rest := w.cells; len(rest) > 0; {
			times, _ := slices.BinarySearch(rest, rest[0]+1)
			if c, ok := places[rest[0]]; ok {
				cells = append(cells, slices.Repeat([]puzzle.Cell{c}, times%r.States())...)
			}
			rest = rest[times:]
		}
		if press, ok := places[w.press]; ok {
			listed[press] = cells
		}
	}
	return listed
}

func listHexagon(board puzzle.Grid) map[puzzle.Cell][]puzzle.Cell {
	listed := map[puzzle.Cell][]puzzle.Cell{}
	isMissing := func(c puzzle.Cell) bool { return !board.Contains(c) || board.At(c) == Hole }
	for press := range board.All() {
		if !isMissing(press) {
			listed[press] = slices.DeleteFunc(hexagonAround(board.Size, press), isMissing)
		}
	}
	return listed
}

// reversed returns the reach that leads from a cell to the presses that change
// it, each once.
func (r reach) reversed() reach {
	if r.listed == nil {
		mask := r.rules.Mask()
		slices.Reverse(mask.Cells)
		r.steps = maskSteps(mask)
		return r
	}
	changers := map[puzzle.Cell][]puzzle.Cell{}
	for press := range r.board.All() {
		for _, c := range slices.Compact(r.of(press)) {
			changers[c] = append(changers[c], press)
		}
	}
	r.listed = changers
	return r
}

func (r *reach) canPress(place puzzle.Cell) bool {
	if r.listed == nil {
		return r.board.At(place) != Hole
	}
	_, ok := r.listed[place]
	return ok
}

// of returns the cells that a press changes, in reading order. Each comes as
// often as it goes up by one, which is less than the number of states.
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
	case r.listed != nil:
		cells = append(cells, r.listed[press]...)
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
	case r.rules.wrap, r.rules.shape == puzzle.Ring:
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
