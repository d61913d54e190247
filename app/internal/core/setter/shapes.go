package setter

import (
	"cmp"
	"slices"

	"crosswise/app/internal/core/draft"
	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A window cannot cut a hexagon, and hidden cells have no place in another
// shape. So the changes here keep only what is on show, and Undo has the rest.

// cellsOf lists the places of a shape at a size, in reading order.
func cellsOf(shape puzzle.Shape, size puzzle.Size) (cells []puzzle.Cell) {
	for row := range size.Rows {
		for col := range shape.Width(size, row) {
			cells = append(cells, puzzle.Cell{Row: row, Col: col})
		}
	}
	return cells
}

// reshaped returns the sheet in the shape of other rules, at their usual size. The
// cells keep their order, and so their wires.
func (e *Editor) reshaped(s draft.Sheet, v face.Variant) draft.Sheet {
	from := cellsOf(e.variant.Outline().Shape, e.Size())
	size := face.UsualSize(v)
	if v.Wired() {
		size = holding(v.Outline().Shape, len(from))
	}
	s.Target = puzzle.Grid{}
	return s.Cropped(func(old puzzle.Grid) puzzle.Grid {
		g := puzzle.NewGrid(size, puzzle.Hole)
		for i, c := range cellsOf(v.Outline().Shape, size) {
			g.Set(c, v.Symbols()[0])
			if i < len(from) {
				g.Set(c, old.At(from[i]))
			}
		}
		return g
	})
}

// holding returns the least hexagon, or else the row, that has so many cells.
func holding(shape puzzle.Shape, cells int) puzzle.Size {
	if shape != puzzle.Hexagon {
		return puzzle.Size{Rows: 1, Cols: cells}
	}
	side := 2
	for 3*side*(side-1)+1 < cells {
		side++
	}
	return face.Measuring(shape, side)
}

// An axial is a cell of a hexagon as steps from its middle: to the right, and
// down to the right.
type axial struct{ right, down int }

func axialOf(c puzzle.Cell, size puzzle.Size) axial {
	down := c.Row - size.Rows/2
	return axial{c.Col - size.Rows/2 - min(down, 0), down}
}

// redrawn returns a hexagon of a size, with each cell of an old one where a move
// takes it, and blanks in the rest.
func redrawn(old puzzle.Grid, size puzzle.Size, blank byte, move func(axial) axial) puzzle.Grid {
	moved := map[axial]byte{}
	for _, c := range cellsOf(puzzle.Hexagon, old.Size) {
		moved[move(axialOf(c, old.Size))] = old.At(c)
	}
	g := puzzle.NewGrid(size, puzzle.Hole)
	for _, c := range cellsOf(puzzle.Hexagon, size) {
		g.Set(c, cmp.Or(moved[axialOf(c, size)], blank))
	}
	return g
}

// resized returns the sheet at another size. A hexagon grows and shrinks about its middle.
func (e *Editor) resized(size puzzle.Size) (draft.Sheet, error) {
	if e.variant.Outline().Shape != puzzle.Hexagon {
		return e.sheet.Resized(size, e.blank())
	}
	if puzzle.Hexagon.Check(size) != nil {
		return e.sheet, words.Error("editor.side-range", "most", puzzle.MaxHexagonSide)
	}
	stay := func(a axial) axial { return a }
	return e.sheet.Cropped(func(g puzzle.Grid) puzzle.Grid { return redrawn(g, size, e.blank(), stay) }), nil
}

func sixthTurn(g puzzle.Grid) puzzle.Grid {
	return redrawn(g, g.Size, 0, func(a axial) axial { return axial{-a.down, a.right + a.down} })
}

func mirrorHexagon(g puzzle.Grid) puzzle.Grid {
	return redrawn(g, g.Size, 0, func(a axial) axial { return axial{-a.right - a.down, a.down} })
}

// stepRound moves each cell of a ring on by one.
func stepRound(g puzzle.Grid) puzzle.Grid {
	last := len(g.Cells) - 1
	return puzzle.Grid{Size: g.Size, Cells: slices.Concat(g.Cells[last:], g.Cells[:last])}
}

// mirrorRing leaves the first cell at the top.
func mirrorRing(g puzzle.Grid) puzzle.Grid { return stepRound(mirror(g)) }

// checkWires refuses cells that would take the numbers of others, since wires go
// by those numbers. Cells may come and go at the end.
func (e *Editor) checkWires(s draft.Sheet) error {
	if !e.variant.Wired() {
		return nil
	}
	numbered := func(s draft.Sheet) (cells []puzzle.Cell) {
		for c, symbol := range s.Board().Grid.All() {
			if symbol != puzzle.Hole {
				cells = append(cells, c)
			}
		}
		return cells
	}
	before, after := numbered(e.sheet), numbered(s)
	if n := min(len(before), len(after)); !slices.Equal(before[:n], after[:n]) {
		return errRewired
	}
	return nil
}

var errRewired = words.Error("editor.rewired")
