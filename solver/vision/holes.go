package vision

import (
	"image"
	"math"
	"slices"
)

// solid returns the cells that are no holes. A hole has nothing drawn in it,
// and the colour of the ground. Cells that look alike settle each other's doubts.
func (l lattice) solid(pic picture, groups []group) (solid []int) {
	var reliefs, offs []float64
	places := slices.Collect(cells(l.box))
	for _, cell := range places {
		round, between := l.offGround(pic, cell)
		reliefs, offs = append(reliefs, l.relief(pic, cell)), append(offs, min(round, between))
	}
	flat, drawn := bareRelief+0.05*slices.Max(reliefs), 0.0
	for _, g := range groups {
		drawn = max(drawn, g.median(reliefs))
	}
	// Neighbours can enclose a hole, but not one at the board's edge.
	inner := func(i int) bool { return places[i].In(l.box.Inset(1)) }
	open := func(i int) bool { return !inner(i) && !l.hasBlob(places[i]) }
	for _, g := range groups {
		relief, off := g.median(reliefs), g.median(offs)
		enclosed := !slices.ContainsFunc(g.cells, open) && slices.ContainsFunc(g.cells, func(i int) bool { return !inner(i) })
		holes := relief < flat && off < 1 && !enclosed
		for _, i := range g.cells {
			bare := reliefs[i] < flat && offs[i] < 1 && (inner(i) || open(i))
			barerThanItsLikes := reliefs[i] < relief/6 && relief > 2*flat || reliefs[i] < relief/2 && offs[i] < off/2 && off > 0.8
			hole := holes && reliefs[i] < max(2*flat, drawn/3) || bare && barerThanItsLikes
			if !hole || drawn < 4*bareRelief { // among plain cells, no hole shows
				solid = append(solid, i)
			}
		}
	}
	return solid
}

// bareRelief is the relief that noise gives to plain ground.
const bareRelief = 3

// relief is how clearly something is drawn in a cell: how far the colour strays
// on every way from the middle to the sides, or to the corners. It sees a line
// too thin for a look, and not a neighbour that spills over one side.
func (l lattice) relief(pic picture, cell image.Point) float64 {
	blur := l.pitch(cell) / 30
	// Each step is set against a recent one, so a slope of light is no relief.
	stray := func(way Point) (most float64) {
		var path [16]colour
		for i := range path {
			for _, aside := range [...]float64{-0.07, 0, 0.07} {
				p := middle(cell).plus(way.times(0.031 * float64(i))).plus(Point{way.Y, -way.X}.times(aside))
				path[i] = path[i].plus(pic.at(l.at(p), blur), 1.0/3)
			}
			most = max(most, path[i].distance(path[max(0, i-5)]))
		}
		return most
	}
	everyWay := func(x, y float64) float64 {
		return min(stray(Point{x, y}), stray(Point{-y, x}), stray(Point{-x, -y}), stray(Point{y, -x}))
	}
	return max(everyWay(1, 0), everyWay(0.9, 0.9))
}

// offGround is how far the middle of a cell is from the colour round the board,
// and from the colour between the corners of cells. Up to 1, it may be the same.
func (l lattice) offGround(pic picture, cell image.Point) (round, between float64) {
	const out = 0.17
	at := func(p Point) colour { return pic.at(l.at(p), l.pitch(cell)/12) }
	p, box := middle(cell), cornersOf(l.box)
	own := at(p)
	off := func(c colour) float64 { return own.distance(c) / (7 + 0.08*own.brightness()) }
	round = math.Inf(1)
	for _, q := range []Point{{p.X, box[0].Y - out}, {p.X, box[2].Y + out}, {box[0].X - out, p.Y}, {box[2].X + out, p.Y}} {
		round = min(round, off(at(q)))
	}
	var gaps colour
	for _, corner := range cornersOf(square(cell)) {
		gaps = gaps.plus(at(corner), 0.25)
	}
	return round, off(gaps)
}
