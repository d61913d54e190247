// Package grids tells the grids that can be worked on from those that cannot.
// The fields of a [puzzle.Grid] are open to callers, so its cells need not agree
// with its size.
package grids

import "crosswise/solver/puzzle"

// Whole reports whether a grid has cells, and as many as its size says.
func Whole(g puzzle.Grid) bool {
	// A product of the sides could overflow.
	return min(g.Rows, g.Cols) > 0 && len(g.Cells)/g.Rows == g.Cols && len(g.Cells)%g.Rows == 0
}

// Alike reports whether two grids are whole, and of one size.
func Alike(a, b puzzle.Grid) bool {
	return Whole(a) && a.Size == b.Size && len(a.Cells) == len(b.Cells)
}
