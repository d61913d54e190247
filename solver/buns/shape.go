package buns

import (
	"slices"
	"strings"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// Outline returns the shape and the switches of the rules' boards.
func (r Rules) Outline() puzzle.Outline {
	return puzzle.Outline{Shape: r.shape, Switches: r.switches()}
}

// Cells returns a board without its switches, if it has them.
func (r Rules) Cells(board puzzle.Grid) puzzle.Grid { return r.Outline().Cells(board) }

// Blank returns the cells of the rules' shape at a size, all in the first state.
func (r Rules) Blank(size puzzle.Size) puzzle.Grid {
	blank := puzzle.NewGrid(size, r.Symbols()[0])
	for c := range blank.All() {
		if c.Col >= r.shape.Width(size, c.Row) {
			blank.Set(c, Hole)
		}
	}
	return blank
}

// filledUp returns some rows as a grid has them, if they are those of a ragged
// shape as it is written. Other rows stay as they are.
func filledUp(shape puzzle.Shape, rows []string) []string {
	outline, size := puzzle.Outline{Shape: shape}, puzzle.Size{Rows: len(rows), Cols: len(rows)}
	hasWidth := func(row string, width int) bool { return len(row) == width }
	if !shape.Ragged() || shape.Check(size) != nil || !slices.EqualFunc(rows, outline.Widths(size), hasWidth) {
		return rows
	}
	return outline.Grid(size, []byte(strings.Join(rows, ""))).Lines()
}

// isPlainGrid reports whether the board is a rectangle, with one reach for all.
func (r Rules) isPlainGrid() bool { return r.shape == puzzle.Rectangle && !r.Wired() }

// checkShape says why some cells do not make a shape.
func checkShape(shape puzzle.Shape, cells puzzle.Grid) error {
	if err := shape.Check(cells.Size); err != nil {
		return err
	}
	for c, symbol := range cells.All() {
		if symbol != Hole && c.Col >= shape.Width(cells.Size, c.Row) {
			return words.Error("buns.off-hexagon", "cell", c)
		}
	}
	return nil
}

// preset returns the size to generate at, if those of the Kind will not do: with
// wires the least that has all their cells.
func (r Rules) preset() puzzle.Size {
	const ringCells, hexagonCells = 10, 37
	cells := 0
	for _, w := range r.wiring() {
		cells = max(cells, w.highest())
	}
	switch {
	case r.isPlainGrid():
		return puzzle.Size{}
	case r.Wired():
	case r.shape == puzzle.Ring:
		cells = ringCells
	default:
		cells = hexagonCells
	}
	if r.shape != puzzle.Hexagon {
		return puzzle.Size{Rows: 1, Cols: cells}
	}
	side := 2
	for 3*side*(side-1)+1 < cells {
		side++
	}
	return puzzle.Size{Rows: 2*side - 1, Cols: 2*side - 1}
}

// hexagonAround returns a cell of a hexagon and its six neighbours, in reading
// order. Some may lie off the board.
func hexagonAround(size puzzle.Size, c puzzle.Cell) (cells []puzzle.Cell) {
	for row := c.Row - 1; row <= c.Row+1; row++ {
		// A longer row begins half a cell further left.
		longer := puzzle.Hexagon.Width(size, row) - puzzle.Hexagon.Width(size, c.Row)
		for col := c.Col - 1; col <= c.Col+1; col++ {
			if halves := 2*(col-c.Col) - longer; -2 <= halves && halves <= 2 {
				cells = append(cells, puzzle.Cell{Row: row, Col: col})
			}
		}
	}
	return cells
}
