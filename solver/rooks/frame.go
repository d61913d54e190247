package rooks

import "crosswise/solver/puzzle"

// Rows and columns are treated alike as the lines of two axes.
const (
	rowAxis = iota
	colAxis
)

// A lineSet says of each line of an axis whether it belongs.
type lineSet []bool

func (s lineSet) count() int {
	n := 0
	for _, in := range s {
		if in {
			n++
		}
	}
	return n
}

func usedLines(position puzzle.Grid) [2]lineSet {
	used := [2]lineSet{make(lineSet, position.Rows), make(lineSet, position.Cols)}
	for cell, mark := range position.All() {
		if isRook(mark) {
			used[rowAxis][cell.Row], used[colAxis][cell.Col] = true, true
		}
	}
	return used
}

// A frame lists some rows and columns, whose crossings form a smaller board.
type frame [2][]int

func (f frame) size() puzzle.Size { return puzzle.Size{Rows: len(f[rowAxis]), Cols: len(f[colAxis])} }

func (f frame) onBoard(c puzzle.Cell) puzzle.Cell {
	return puzzle.Cell{Row: f[rowAxis][c.Row], Col: f[colAxis][c.Col]}
}

// cut returns what a position has in the frame.
func (f frame) cut(position puzzle.Grid) puzzle.Grid {
	part := puzzle.NewGrid(f.size(), Empty)
	for cell := range part.All() {
		part.Set(cell, position.At(f.onBoard(cell)))
	}
	return part
}

// paste returns a position that has part in the frame, and nothing else.
func (f frame) paste(part puzzle.Grid, size puzzle.Size) puzzle.Grid {
	position := puzzle.NewGrid(size, Empty)
	for cell, mark := range part.All() {
		position.Set(f.onBoard(cell), mark)
	}
	return position
}
