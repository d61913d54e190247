package board

import (
	"slices"

	"crosswise/solver/puzzle"
)

// A box is the cells from one up to, and without, another's row and column.
type box struct{ from, to puzzle.Cell }

func boxAt(from puzzle.Cell, size puzzle.Size) box {
	return box{from, puzzle.Cell{Row: from.Row + size.Rows, Col: from.Col + size.Cols}}
}

// around returns the smallest box that holds some cells.
func around(cells ...puzzle.Cell) box {
	b := box{from: cells[0]}
	for _, c := range cells {
		b.from = puzzle.Cell{Row: min(b.from.Row, c.Row), Col: min(b.from.Col, c.Col)}
		b.to = puzzle.Cell{Row: max(b.to.Row, c.Row+1), Col: max(b.to.Col, c.Col+1)}
	}
	return b
}

func (b box) size() puzzle.Size {
	return puzzle.Size{Rows: b.to.Row - b.from.Row, Cols: b.to.Col - b.from.Col}
}

// nearest returns the box's cell that is nearest to c.
func (b box) nearest(c puzzle.Cell) puzzle.Cell {
	return puzzle.Cell{Row: max(b.from.Row, min(c.Row, b.to.Row-1)), Col: max(b.from.Col, min(c.Col, b.to.Col-1))}
}

func (b box) holds(c puzzle.Cell) bool { return b.nearest(c) == c }

// sees reports whether all of a box is in the port, and large enough to make out.
func (v view) sees(b box) bool {
	const rounding = 1 // Browsers scroll by whole pixels.
	side, port := v.cell(), v.port()
	first := v.origin().Plus(point{X: float64(b.from.Col), Y: float64(b.from.Row)}.Times(side))
	last := v.origin().Plus(point{X: float64(b.to.Col), Y: float64(b.to.Row)}.Times(side))
	return !v.tiny() && min(first.X, first.Y, port.X-last.X, port.Y-last.Y) > -rounding
}

// show zooms and scrolls until all the cells can be seen, and does nothing if
// they can already. Where they are too far apart for that, it shows the first
// with as many of the others as will fit.
func (v *view) show(cells []puzzle.Cell) {
	all := around(cells...)
	if v.sees(all) {
		return
	}
	side := v.cell()
	if side < tightCell {
		side = roomyCell
	}
	if fit := crisp(fitting(all.size(), v.port())); fit >= tightCell {
		v.zoom(min(side, fit), v.middle())
		v.reveal(all)
		return
	}
	v.zoom(min(side, roomyCell), v.middle())
	room := puzzle.Size{Rows: max(1, int(v.port().Y/v.cell())), Cols: max(1, int(v.port().X/v.cell()))}
	v.reveal(around(most(cells, room)...))
}

// resize takes a new zone, as when a phone is turned. Cells that were shown stay
// in view, unless the player has scrolled away from them.
func (v *view) resize(zone point, shown []puzzle.Cell) {
	watched := len(shown) > 0 && v.measured() && v.sees(around(shown[0]))
	v.zone = zone
	v.scrollTo(v.scroll)
	if watched && v.measured() {
		v.show(shown)
	}
}

// most returns the most cells that lie in one box of a size, the first among them.
func most(cells []puzzle.Cell, size puzzle.Size) (best []puzzle.Cell) {
	within := func(b box, cells []puzzle.Cell) []puzzle.Cell {
		return slices.DeleteFunc(slices.Clone(cells), func(c puzzle.Cell) bool { return !b.holds(c) })
	}
	corners := boxAt(puzzle.Cell{Row: cells[0].Row - size.Rows + 1, Col: cells[0].Col - size.Cols + 1}, size)
	near := within(boxAt(corners.from, puzzle.Size{Rows: 2 * size.Rows, Cols: 2 * size.Cols}), cells)
	for row := corners.from.Row; row < corners.to.Row; row++ {
		for col := corners.from.Col; col < corners.to.Col; col++ {
			if held := within(boxAt(puzzle.Cell{Row: row, Col: col}, size), near); len(held) > len(best) {
				best = held
			}
		}
	}
	return best
}

// reveal scrolls until a box is in view, with some of its neighbours if there is room.
func (v *view) reveal(b box) {
	side, port := v.cell(), v.port()
	along := func(scroll, port float64, from, to int) float64 {
		margin := min(1.5*side, (port-float64(to-from)*side)/2)
		return min(max(scroll, float64(to)*side+margin-port), float64(from)*side-margin)
	}
	v.scrollTo(point{
		X: along(v.scroll.X, port.X, b.from.Col, b.to.Col),
		Y: along(v.scroll.Y, port.Y, b.from.Row, b.to.Row),
	})
}
