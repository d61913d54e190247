package board

import (
	"math"

	"crosswise/app/internal/widget/board/gesture"
	"crosswise/solver/puzzle"
)

// Sides of a cell, in CSS pixels.
const (
	tinyCell    = 16 // below this the board is an overview
	tightCell   = 20 // a board opens whole if its cells are at least this
	fingerCell  = 28 // a board that fits at this needs no zoom
	roomyCell   = 36 // a larger board opens at this
	largestCell = 160
	zoomStep    = 1.5
)

// strip is the room that the zoom buttons take, beside the port or below it.
const strip = 48

// stride is the step, in cells, by which the drawn part follows scrolling.
const stride = 3

type point = gesture.Point

// A view is the geometry of a board in the zone that the page gives it. The
// port is the part of the zone that shows cells, and points are measured from
// its top left corner.
type view struct {
	size   puzzle.Size
	zone   point // its width and height
	scroll point
	chosen float64 // the side of a cell, once it has been zoomed
}

// fitting returns the side of a cell at which so many fill a space.
func fitting(size puzzle.Size, space point) float64 {
	return min(space.X/float64(size.Cols), space.Y/float64(size.Rows))
}

// crisp rounds the side of a cell down to whole pixels, which leave no seams.
func crisp(side float64) float64 {
	if side >= tinyCell {
		return math.Floor(side)
	}
	return side
}

func (v view) measured() bool { return v.zone.X > strip && v.zone.Y > strip }
func (v view) zoomable() bool { return v.measured() && fitting(v.size, v.zone) < fingerCell }
func (v view) tiny() bool     { return v.measured() && v.cell() < tinyCell }
func (v view) whole() bool    { return v.cell() <= v.fit() }
func (v view) middle() point  { return v.port().Times(0.5) }

// port returns the port's width and height. The zoom buttons go below it, unless
// the board is clearly larger with them beside it. No zoom changes that, so the
// port never moves under a player.
func (v view) port() point {
	if !v.zoomable() {
		return v.zone
	}
	narrower, lower := v.zone.Minus(point{X: strip}), v.zone.Minus(point{Y: strip})
	if fitting(v.size, narrower) > 1.05*fitting(v.size, lower) {
		return narrower
	}
	return lower
}

// fit returns the side of a cell at which the whole board shows.
func (v view) fit() float64 { return crisp(min(fitting(v.size, v.port()), largestCell)) }

// cell returns the side of a cell. Until it is zoomed, a board shows whole if
// it can, or else whole across its shorter way, or else at a size for fingers.
func (v view) cell() float64 {
	fit, port := v.fit(), v.port()
	across := crisp(max(port.X/float64(v.size.Cols), port.Y/float64(v.size.Rows)))
	switch {
	case v.chosen > 0 && v.zoomable():
		return max(fit, crisp(v.chosen))
	case fit >= tightCell:
		return fit
	case across >= tightCell && v.size.Rows != v.size.Cols:
		return min(across, roomyCell)
	}
	return roomyCell
}

func (v view) extent() point {
	return point{X: float64(v.size.Cols), Y: float64(v.size.Rows)}.Times(v.cell())
}

// origin returns the board's top left corner. A small board is centred.
func (v view) origin() point {
	margin := v.port().Minus(v.extent()).Times(0.5)
	return point{X: max(0, margin.X), Y: max(0, margin.Y)}.Minus(v.scroll)
}

// at returns the cell at a point, which may be off the board.
func (v view) at(p point) puzzle.Cell {
	p = p.Minus(v.origin()).Times(1 / v.cell())
	return puzzle.Cell{Row: int(math.Floor(p.Y)), Col: int(math.Floor(p.X))}
}

// window returns the cells to draw.
func (v view) window() box {
	if !v.measured() {
		return box{}
	}
	span := func(first, last, n int) (int, int) {
		return min(n-1, max(0, (first-1)/stride*stride)), min(n, ((last+1)/stride+1)*stride)
	}
	var w box
	first, last := v.at(point{}), v.at(v.port())
	w.from.Row, w.to.Row = span(first.Row, last.Row, v.size.Rows)
	w.from.Col, w.to.Col = span(first.Col, last.Col, v.size.Cols)
	return w
}

func (v *view) scrollTo(p point) {
	room := v.extent().Minus(v.port())
	v.scroll = point{X: max(0, min(p.X, room.X)), Y: max(0, min(p.Y, room.Y))}
}

// zoom changes the side of a cell, and keeps what is at a point in its place.
func (v *view) zoom(cell float64, about point) {
	spot := about.Minus(v.origin()).Times(1 / v.cell())
	v.chosen = max(v.fit(), min(cell, largestCell))
	v.scrollTo(spot.Times(v.cell()).Minus(about))
}

// zoomBy multiplies the side of a cell. Steps of less than a pixel add up.
func (v *view) zoomBy(factor float64, about point) {
	side := v.cell()
	if crisp(v.chosen) == side {
		side = v.chosen
	}
	v.zoom(side*factor, about)
}
