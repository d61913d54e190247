package vision

import (
	"math"
	"slices"

	"crosswise/solver/puzzle"
)

// framed returns a lattice for each large, four-sided web of edges that is ruled
// into cells. Where plain cells touch, they make no blobs, and only this shows.
func framed(pic picture) (found []lattice) {
	var l labeller
	var tried []Corners
	for _, try := range []struct{ level, threshold uint8 }{{0, 14}, {0, 40}, {1, 10}, {1, 30}} {
		level, scale := pic.levels[try.level], float64(1+try.level)
		l.label(level, try.threshold)
		for i, r := range l.regions {
			large := min(r.right-r.left, r.bottom-r.top) > int16(max(level.width, level.height, 160)/8)
			if r.parent != int32(i) || !r.rough || !large {
				continue
			}
			corners := l.corners(int32(i)).moved(func(p Point) Point { return p.times(scale) })
			again := func(other Corners) bool { return corners.within(1.5, other) }
			if !corners.clockwise() || slices.ContainsFunc(tried, again) {
				continue
			}
			tried = append(tried, corners)
			size := ruledSize(pic, corners)
			across, down := corners[0].distance(corners[1])/float64(size.Cols), corners[0].distance(corners[3])/float64(size.Rows)
			if size.Rows > 0 && alike(across, down, 1.4) {
				found = append(found, corners.lattice(size))
			}
		}
	}
	return found
}

// corners returns the points of a region that reach furthest each diagonal way.
func (l *labeller) corners(region int32) (corners Corners) {
	reach := [4]float64{math.Inf(-1), math.Inf(-1), math.Inf(-1), math.Inf(-1)}
	for _, r := range l.runs {
		if l.root(r.region) != region {
			continue
		}
		for i, way := range [4]Point{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
			p := Point{float64(r.start) + 1, float64(r.y) + 0.5 - way.Y/2} // the outline runs a pixel inside its edge
			if way.X > 0 {
				p.X = float64(r.end) - 1
			}
			if far := p.X*way.X + p.Y*way.Y; far > reach[i] {
				corners[i], reach[i] = p, far
			}
		}
	}
	return corners
}

// ruledSize counts the rows and columns by the edges that run between them,
// which is all that shows of cells that touch. It is zero if it sees none.
func ruledSize(pic picture, corners Corners) puzzle.Size {
	const steps, lines = 240, 24
	unit := corners.lattice(puzzle.Size{Rows: 1, Cols: 1})
	count := func(place func(along, across float64) Point) (best int) {
		var edges [steps]float64
		for line := range lines {
			var last colour
			for i := range edges {
				c := pic.levels[0].at(unit.at(place((float64(i)+0.5)/steps, (float64(line)+0.5)/lines)))
				if i > 0 {
					edges[i] += c.distance(last) / lines
				}
				last = c
			}
		}
		typical, bestScore := median(slices.Clone(edges[:])), 1.2
		for n := 2; n <= MaxSide/2; n++ {
			score, slack := 0.0, steps/(6*n)+1
			for k := 1; k < n; k++ {
				score += math.Sqrt(max(0, slices.Max(edges[k*steps/n-slack:][:2*slack+1])-2*typical)) - 0.8
			}
			score /= math.Sqrt(float64(n - 1))
			if score > bestScore {
				best, bestScore = n, score
			}
		}
		return best
	}
	rows := count(func(along, across float64) Point { return Point{across, along} })
	cols := count(func(along, across float64) Point { return Point{along, across} })
	if rows == 0 || cols == 0 {
		return puzzle.Size{}
	}
	return puzzle.Size{Rows: rows, Cols: cols}
}
