package face

import (
	"crosswise/app/internal/say"
	"crosswise/solver/puzzle"
)

// SizeName gives the size of some cells, without their switches, as people count it.
func SizeName(outline puzzle.Outline, cells puzzle.Grid) string {
	switches := len(outline.Switches)
	name := say.Size(cells.Size)
	switch {
	case outline.Shape != puzzle.Rectangle:
		name = say.Text("face.shape-size", "shape", outline.Shape, "n", Measure(outline.Shape, cells.Size))
	case switches > 0 && cells.Rows == 1:
		name = say.Text("face.cells", "n", cells.Cols-cells.Count(puzzle.Hole))
	}
	if switches == 0 {
		return name
	}
	return say.Details(name, say.Text("face.switches", "n", switches))
}

// Measure returns the one number that gives the size of a ring or a hexagon: the
// cells of the first, and the side of the second.
func Measure(shape puzzle.Shape, size puzzle.Size) int {
	if shape == puzzle.Hexagon {
		return (size.Rows + 1) / 2
	}
	return size.Cols
}

// Measuring is the inverse of Measure.
func Measuring(shape puzzle.Shape, n int) puzzle.Size {
	if shape == puzzle.Hexagon {
		return puzzle.Size{Rows: 2*n - 1, Cols: 2*n - 1}
	}
	return puzzle.Size{Rows: 1, Cols: n}
}

// MeasureName names that number, for its field.
func MeasureName(shape puzzle.Shape) string { return say.Text("face.measure", "shape", shape) }
