package buns

import (
	"maps"
	"math"
	"slices"

	"crosswise/solver/puzzle"
)

// A Place is a cell or a switch, with where to draw it.
type Place struct {
	Cell puzzle.Cell // in the puzzle's board and in its positions
	// Name is a cell's number or a switch's letter, as wires have it.
	Name   string
	Switch bool
	// X and Y are its centre, from the top left. Neighbours lie 1 apart.
	X, Y float64
}

// Places lays out a board's cells, up to MaxCells of them, and below them the
// switches. It also returns the size of the whole. A ring runs clockwise from
// the top.
func (r Rules) Places(board puzzle.Grid) (places []Place, width, height float64) {
	const fewestAcross, gap = 3, 0.25
	cells, outline := r.Cells(board), r.Outline()
	centre, cellsWidth, cellsHeight := layOut(r.shape, cells.Size)
	across := min(len(outline.Switches), max(int(cellsWidth), fewestAcross))
	width, height = max(cellsWidth, float64(across)), cellsHeight

	all, switches := numbered(outline.WithSwitches(cells)), 0
	for _, number := range slices.Sorted(maps.Keys(all)) {
		p := Place{Cell: all[number], Name: pressName(number), Switch: !cells.Contains(all[number])}
		if p.Switch {
			p.X = (width-float64(across))/2 + float64(switches%across) + 0.5
			p.Y = cellsHeight + gap + float64(switches/across) + 0.5
			switches, height = switches+1, p.Y+0.5
		} else {
			p.X, p.Y = centre(p.Cell)
			p.X += (width - cellsWidth) / 2
		}
		places = append(places, p)
	}
	return places, width, height
}

// layOut returns where the cells of a shape have their centres, and its extent.
func layOut(shape puzzle.Shape, size puzzle.Size) (centre func(puzzle.Cell) (x, y float64), width, height float64) {
	if shape == puzzle.Ring {
		turn := 2 * math.Pi / float64(max(size.Cols, 2))
		radius := 0.5 / math.Sin(turn/2)
		return func(c puzzle.Cell) (x, y float64) {
			sin, cos := math.Sincos(turn * float64(c.Col))
			return 0.5 + radius*(1+sin), 0.5 + radius*(1-cos)
		}, 2*radius + 1, 2*radius + 1
	}
	rise := 1.0
	if shape == puzzle.Hexagon {
		rise = math.Sqrt(3) / 2
	}
	return func(c puzzle.Cell) (x, y float64) {
		indent := float64(size.Cols-shape.Width(size, c.Row)) / 2
		return 0.5 + indent + float64(c.Col), 0.5 + rise*float64(c.Row)
	}, float64(size.Cols), 1 + rise*float64(size.Rows-1)
}
