package board

import (
	"math"

	"crosswise/solver/puzzle"
)

// Sides of a cell, in CSS pixels.
const (
	tinyCell    = 14 // below this the board is an overview
	tightCell   = 21 // a board opens whole if its cells are at least this
	roomyCell   = 36 // a larger board opens at this
	fingerCell  = 28 // a board that fits at this needs no zoom
	largestCell = 160
	zoomStep    = 1.5
)

// stride is the step, in cells, by which the drawn part follows scrolling.
const stride = 3

type point struct{ x, y float64 }

func (p point) minus(q point) point      { return point{p.x - q.x, p.y - q.y} }
func (p point) plus(q point) point       { return point{p.x + q.x, p.y + q.y} }
func (p point) times(f float64) point    { return point{p.x * f, p.y * f} }
func (p point) distance(q point) float64 { return math.Hypot(p.x-q.x, p.y-q.y) }

// A view is the geometry of a board in its port. Points are measured from the
// port's top left corner.
type view struct {
	size   puzzle.Size
	port   point // its width and height
	scroll point
	chosen float64 // the side of a cell, once the player has zoomed
}

// fit returns the side of a cell at which the whole board shows.
func (v view) fit() float64 {
	side := min(v.port.x/float64(v.size.Cols), v.port.y/float64(v.size.Rows), largestCell)
	if side >= tinyCell {
		return math.Floor(side) // whole pixels leave no seams
	}
	return side
}

// cell returns the side of a cell.
func (v view) cell() float64 {
	switch fit := v.fit(); {
	case v.chosen > 0 && v.zoomable():
		return max(fit, v.chosen)
	case fit >= tightCell:
		return fit
	}
	return roomyCell
}

func (v view) measured() bool { return v.port.x > 0 && v.port.y > 0 }
func (v view) zoomable() bool { return v.measured() && v.fit() < fingerCell }
func (v view) tiny() bool     { return v.cell() < tinyCell }
func (v view) middle() point  { return v.port.times(0.5) }

func (v view) extent() point {
	return point{float64(v.size.Cols), float64(v.size.Rows)}.times(v.cell())
}

// origin returns the board's top left corner. A small board is centred.
func (v view) origin() point {
	margin := v.port.minus(v.extent()).times(0.5)
	return point{max(0, margin.x), max(0, margin.y)}.minus(v.scroll)
}

// at returns the cell at a point, which may be off the board.
func (v view) at(p point) puzzle.Cell {
	p = p.minus(v.origin()).times(1 / v.cell())
	return puzzle.Cell{Row: int(math.Floor(p.y)), Col: int(math.Floor(p.x))}
}

// window returns the first cell to draw, and the one past the last.
func (v view) window() (from, to puzzle.Cell) {
	if !v.measured() {
		return from, to
	}
	span := func(first, last, n int) (int, int) {
		return min(n-1, max(0, (first-1)/stride*stride)), min(n, ((last+1)/stride+1)*stride)
	}
	first, last := v.at(point{}), v.at(v.port)
	from.Row, to.Row = span(first.Row, last.Row, v.size.Rows)
	from.Col, to.Col = span(first.Col, last.Col, v.size.Cols)
	return from, to
}

func (v *view) scrollTo(p point) {
	room := v.extent().minus(v.port)
	v.scroll = point{max(0, min(p.x, room.x)), max(0, min(p.y, room.y))}
}

// zoom changes the side of a cell, and keeps what is at a point in its place.
func (v *view) zoom(cell float64, about point) {
	spot := about.minus(v.origin()).times(1 / v.cell())
	if cell >= tinyCell {
		cell = math.Round(cell)
	}
	v.chosen = min(cell, largestCell)
	v.scrollTo(spot.times(v.cell()).minus(about))
}

// reveal scrolls until a cell is in view, with some of its neighbours.
func (v *view) reveal(c puzzle.Cell) {
	side := v.cell()
	along := func(scroll, port float64, i int) float64 {
		margin := min(1.5*side, (port-side)/2)
		return min(max(scroll, float64(i+1)*side+margin-port), float64(i)*side-margin)
	}
	v.scrollTo(point{along(v.scroll.x, v.port.x, c.Col), along(v.scroll.y, v.port.y, c.Row)})
}

// nearest returns the cell from one up to another that is nearest to c.
func nearest(c, from, to puzzle.Cell) puzzle.Cell {
	return puzzle.Cell{Row: max(from.Row, min(c.Row, to.Row-1)), Col: max(from.Col, min(c.Col, to.Col-1))}
}
