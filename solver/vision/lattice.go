package vision

import (
	"cmp"
	"image"
	"iter"
	"math"
	"slices"

	"crosswise/solver/puzzle"
)

// A lattice lays cells over a picture. Cell x,y spans x,y to x+1,y+1 before the
// homography, and the box holds those that belong to the board.
type lattice struct {
	homography
	box   image.Rectangle
	blobs map[image.Point]blob // of the cells that have one
}

func middle(cell image.Point) Point { return point(cell).plus(Point{0.5, 0.5}) }

func square(cell image.Point) image.Rectangle {
	return image.Rectangle{cell, cell.Add(image.Pt(1, 1))}
}

// cells yields the cells of a box, row by row.
func cells(box image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for i := range box.Dx() * box.Dy() {
			if !yield(box.Min.Add(image.Pt(i%box.Dx(), i/box.Dx()))) {
				return
			}
		}
	}
}

func (l lattice) size() puzzle.Size { return puzzle.Size{Rows: l.box.Dy(), Cols: l.box.Dx()} }
func (l lattice) corners() Corners  { return cornersOf(l.box).moved(l.at) }
func (l lattice) centre() Point     { return l.at(point(l.box.Min.Add(l.box.Max)).times(0.5)) }

// pitch is the size of a cell, in pixels.
func (l lattice) pitch(cell image.Point) float64 {
	p := l.at(point(cell))
	return (p.distance(l.at(point(cell).plus(Point{1, 0}))) + p.distance(l.at(point(cell).plus(Point{0, 1})))) / 2
}

// weight is what so many cells count for. By number alone, a fine texture would
// beat the board; by area alone, every other cell of the board would.
func (l lattice) weight(cells int) float64 {
	return float64(cells) * math.Pow(l.pitch(l.box.Min.Add(l.box.Max).Div(2)), 1.5)
}

// same reports whether two lattices have the same cells.
func (l lattice) same(other lattice) bool {
	return l.size() == other.size() && l.corners().within(0.05*l.pitch(l.box.Min), other.corners())
}

// lattices returns the likeliest lattices. Each grows from a blob and its
// nearest likes across and down.
func (bs blobs) lattices() []lattice {
	const most = 12
	var found []lattice
	linked := map[[2]blob]bool{} // the blobs that are neighbours in some lattice
	for _, b := range bs {
		across, u := bs.neighbour(b, Point{1, 0})
		down, v := bs.neighbour(b, Point{0, 1})
		upright := alike(u.length(), v.length(), 1.6) && u.cross(v) > 0.9*u.length()*v.length()
		if !upright || linked[[2]blob{b, across}] && linked[[2]blob{b, down}] {
			continue
		}
		l := bs.grow(b, u, v)
		for cell, b := range l.blobs {
			for _, step := range []image.Point{{1, 0}, {0, 1}} {
				if next, ok := l.blobs[cell.Add(step)]; ok {
					linked[[2]blob{b, next}], linked[[2]blob{next, b}] = true, true
				}
			}
		}
		if len(l.blobs) >= 4 && l.density() >= 0.25 && l.plausible() {
			found = append(found, l)
		}
	}
	promise := func(l lattice) float64 { return l.weight(len(l.blobs)) * l.density() }
	slices.SortStableFunc(found, func(a, b lattice) int { return cmp.Compare(promise(b), promise(a)) })
	var distinct []lattice
	for _, l := range found {
		if len(distinct) < most && !slices.ContainsFunc(distinct, l.same) {
			distinct = append(distinct, l)
		}
	}
	return distinct
}

func (l lattice) hasBlob(cell image.Point) bool {
	_, ok := l.blobs[cell]
	return ok
}

// density is the share of the cells that have a blob.
func (l lattice) density() float64 {
	n := 0
	for cell := range l.blobs {
		if cell.In(l.box) {
			n++
		}
	}
	return float64(n) / float64(l.box.Dx()*l.box.Dy())
}

func (l lattice) plausible() bool {
	return !l.box.Empty() && max(l.box.Dx(), l.box.Dy()) <= MaxSide && l.corners().clockwise()
}

// neighbour returns the nearest like blob on either side of b, roughly along an
// axis, and the step between them, turned to point along the axis.
func (bs blobs) neighbour(b blob, axis Point) (next blob, step Point) {
	next, ok := bs.nearest(b.Point, 6*b.size, func(other blob) bool {
		step := other.minus(b.Point)
		return alike(b.size, other.size, 1.3) && step.length() > max(8, 0.8*b.size) && math.Abs(step.cross(axis)) < 0.5*step.length()
	})
	if !ok {
		return next, Point{}
	}
	step = next.minus(b.Point)
	return next, step.times(math.Copysign(1, step.X*axis.X+step.Y*axis.Y))
}

// grow takes in the like blobs that lie where the lattice expects them, and
// fits it again after each round, so that it follows perspective.
func (bs blobs) grow(seed blob, u, v Point) lattice {
	origin := seed.minus(u.plus(v).times(0.5))
	l := lattice{homography{u.X, v.X, origin.X, u.Y, v.Y, origin.Y}, image.Rectangle{}, map[image.Point]blob{}}
	pitch := l.pitch(image.Point{})
	var from, to []Point
	taken, searched := []image.Point{{}}, 0
	// Each round looks next to the newest cells. When that fails, one looks twice
	// as far round them all, to cross a line of holes.
	for reach := 1; reach <= 2 && max(l.box.Dx(), l.box.Dy()) <= MaxSide; {
		before := len(taken)
		for _, last := range taken[searched:] {
			for cell := range cells(square(last).Inset(-reach)) {
				if l.hasBlob(cell) {
					continue
				}
				here := l.pitch(cell)
				b, ok := bs.nearest(l.at(middle(cell)), 0.13*here, func(b blob) bool { return alike(b.size/here, seed.size/pitch, 1.4) })
				if ok && alike(here, pitch, 2) {
					from, to, taken = append(from, middle(cell)), append(to, b.Point), append(taken, cell)
					l.blobs[cell], l.box = b, l.box.Union(square(cell))
				}
			}
		}
		if len(taken) > before && min(l.box.Dx(), l.box.Dy()) > 1 {
			l.homography, reach, searched = fit(from, to, 0.3*pitch*pitch), 1, before
		} else {
			reach, searched = reach+1, 0
		}
	}
	return l
}

// snapped returns the lattice with the box that lies nearest to some corners,
// and whether that is near enough.
func (l lattice) snapped(corners Corners) (lattice, bool) {
	here, box := l.corners(), cornersOf(l.box)
	c := corners.moved(fit(here[:], box[:], 0).at)
	l.box = image.Rectangle{
		Min: Point{c[0].X + c[3].X, c[0].Y + c[1].Y}.times(0.5).rounded(),
		Max: Point{c[1].X + c[2].X, c[2].Y + c[3].Y}.times(0.5).rounded(),
	}
	return l, c.within(0.7, cornersOf(l.box)) && l.plausible()
}
