package puzzle

import (
	"bytes"
	"slices"

	"crosswise/solver/words"
)

// A Shape says how the cells of a board lie. Each is kept in a Grid, so that a
// Cell names a place on any board.
type Shape string

// The shapes.
const (
	Rectangle Shape = ""
	// A Ring is one row, whose ends join.
	Ring Shape = "ring"
	// A Hexagon of side n has 2n−1 rows and columns. Each row begins in the
	// first column, and a short one is filled up with holes.
	Hexagon Shape = "hex"
)

// MaxHexagonSide is the longest side of a Hexagon.
const MaxHexagonSide = 16

// Ragged reports whether the rows differ in length. Their number then gives the
// size, which is a square, so a text has no size line.
func (s Shape) Ragged() bool { return s == Hexagon }

// Width returns the length of a row.
func (s Shape) Width(size Size, row int) int {
	if !s.Ragged() {
		return size.Cols
	}
	return size.Cols - max(row-size.Rows/2, size.Rows/2-row)
}

// Check says why the shape does not come in a size.
func (s Shape) Check(size Size) error {
	const most = 2*MaxHexagonSide - 1
	rowsSuitHexagon := size.Rows%2 != 0 && 3 <= size.Rows && size.Rows <= most
	switch {
	case s == Ring && size.Rows != 1:
		return words.Error("puzzle.ring-rows", "rows", size.Rows)
	case s == Hexagon && !rowsSuitHexagon:
		return words.Error("puzzle.hexagon-rows", "rows", size.Rows, "most", most, "side", MaxHexagonSide)
	case s == Hexagon && size.Rows != size.Cols:
		return words.Error("puzzle.hexagon-size", "size", size)
	}
	return nil
}

// An Outline says what the places of a puzzle's grids are. The zero Outline is
// a rectangle of cells.
type Outline struct {
	Shape Shape
	// Switches are the letters of the things to press that are no cell. They
	// take up further rows below the cells, filled up with holes. A board has the
	// letters there, and a position has their presses, like those of any cell.
	Switches string
}

// OutlineOf returns that of a puzzle.
func OutlineOf(p Puzzle) Outline { return VariantOf(p).Outline }

func (o Outline) switchRows(cols int) int { return (len(o.Switches) + cols - 1) / cols }

// WithSwitches returns the board that has some cells, and the switches below.
func (o Outline) WithSwitches(cells Grid) Grid {
	if o.Switches == "" {
		return cells
	}
	board := NewGrid(Size{cells.Rows + o.switchRows(cells.Cols), cells.Cols}, Hole)
	copy(board.Cells, slices.Concat(cells.Cells, []byte(o.Switches)))
	return board
}

// WithoutSwitches is the inverse of WithSwitches, for a board or a position. The
// two grids share their cells.
func (o Outline) WithoutSwitches(g Grid) Grid {
	g.Rows -= o.switchRows(g.Cols)
	g.Cells = g.Cells[:g.Rows*g.Cols]
	return g
}

// Cells returns a board without its switches, if it has them.
func (o Outline) Cells(board Grid) Grid {
	if o.Switches == "" || board.Cols < 1 {
		return board
	}
	below := o.WithSwitches(Grid{Size: Size{Cols: board.Cols}})
	if board.Rows <= below.Rows || !bytes.HasSuffix(board.Cells, below.Cells) {
		return board
	}
	return o.WithoutSwitches(board)
}

// Widths returns the length of each line that a grid is written in: one for each
// row of cells, and then one for all the switches.
func (o Outline) Widths(size Size) (widths []int) {
	size.Rows -= o.switchRows(size.Cols)
	for row := range size.Rows {
		widths = append(widths, o.Shape.Width(size, row))
	}
	if o.Switches != "" {
		widths = append(widths, len(o.Switches))
	}
	return widths
}

// Lines returns a grid as it is written. The zero Grid has no lines.
func (o Outline) Lines(g Grid) (lines []string) {
	if g.IsZero() {
		return nil
	}
	for row, width := range o.Widths(g.Size) {
		lines = append(lines, string(g.Cells[row*g.Cols:][:width]))
	}
	return lines
}

// Grid is the inverse of Lines, given the symbols of all the lines in a row.
func (o Outline) Grid(size Size, symbols []byte) Grid {
	if len(symbols) == size.Rows*size.Cols {
		return Grid{size, symbols}
	}
	g := NewGrid(size, Hole)
	for row, width := range o.Widths(size) {
		copy(g.Cells[row*g.Cols:], symbols[:width])
		symbols = symbols[width:]
	}
	return g
}
