package vision

import (
	"image"
	"math"
	"slices"

	"crosswise/solver/puzzle"
)

// A Point is a place in a picture. The first pixel spans 0,0 to 1,1.
type Point struct{ X, Y float64 }

func point(p image.Point) Point          { return Point{float64(p.X), float64(p.Y)} }
func (p Point) plus(q Point) Point       { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point      { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point    { return Point{p.X * k, p.Y * k} }
func (p Point) cross(q Point) float64    { return p.X*q.Y - p.Y*q.X }
func (p Point) length() float64          { return math.Sqrt(p.X*p.X + p.Y*p.Y) }
func (p Point) distance(q Point) float64 { return p.minus(q).length() }
func (p Point) rounded() image.Point     { return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y))) }

// Corners are a board's outer corners, clockwise from the top left.
type Corners [4]Point

func cornersOf(r image.Rectangle) Corners {
	return Corners{point(r.Min), point(image.Pt(r.Max.X, r.Min.Y)), point(r.Max), point(image.Pt(r.Min.X, r.Max.Y))}
}

func (c Corners) moved(move func(Point) Point) Corners {
	return Corners{move(c[0]), move(c[1]), move(c[2]), move(c[3])}
}

func (c Corners) contains(p Point) bool {
	for i := range c {
		if c[(i+1)%4].minus(c[i]).cross(p.minus(c[i])) < 0 {
			return false
		}
	}
	return true
}

// within reports whether each corner is within reach of the other's.
func (c Corners) within(reach float64, other Corners) bool {
	return slices.EqualFunc(c[:], other[:], func(p, q Point) bool { return p.distance(q) < reach })
}

// clockwise reports whether the outline turns right at every corner.
func (c Corners) clockwise() bool {
	for i := range c {
		if c[(i+1)%4].minus(c[i]).cross(c[(i+2)%4].minus(c[i])) < 1 {
			return false
		}
	}
	return true
}

// near reports whether the corners are in a picture, or stick out a little, as
// those of a closely cropped board do.
func (c Corners) near(bounds image.Rectangle) bool {
	room := cornersOf(bounds.Inset(-max(bounds.Dx(), bounds.Dy()) / 4))
	inRoom := func(p Point) bool {
		return room[0].X <= p.X && p.X <= room[2].X && room[0].Y <= p.Y && p.Y <= room[2].Y
	}
	return !slices.ContainsFunc(c[:], func(p Point) bool { return !inRoom(p) }) && c.surroundings().Overlaps(bounds)
}

// surroundings returns a rectangle that holds the corners with room to spare.
func (c Corners) surroundings() (r image.Rectangle) {
	for _, p := range c {
		r = r.Union(square(p.rounded()))
	}
	return r.Inset(-max(r.Dx(), r.Dy()) / 6)
}

// lattice divides the corners evenly into cells.
func (c Corners) lattice(size puzzle.Size) lattice {
	box := image.Rect(0, 0, size.Cols, size.Rows)
	from := cornersOf(box)
	return lattice{homography: fit(from[:], c[:], 0), box: box}
}

// A homography is how a camera maps one plane to another.
type homography [8]float64

func (h homography) at(p Point) Point {
	depth := h[6]*p.X + h[7]*p.Y + 1
	return Point{(h[0]*p.X + h[1]*p.Y + h[2]) / depth, (h[3]*p.X + h[4]*p.Y + h[5]) / depth}
}

// fit returns the homography that best maps some points to others, by least
// squares. Stiffness holds back perspective, so that three points are enough.
func fit(from, to []Point, stiffness float64) (h homography) {
	var m [8][9]float64 // the normal equations
	for i, p := range from {
		q := to[i]
		for _, row := range [2][9]float64{
			{p.X, p.Y, 1, 0, 0, 0, -p.X * q.X, -p.Y * q.X, q.X},
			{0, 0, 0, p.X, p.Y, 1, -p.X * q.Y, -p.Y * q.Y, q.Y},
		} {
			for r := range m {
				for c := r; c < len(row); c++ {
					m[r][c] += row[r] * row[c]
				}
			}
		}
	}
	m[6][6] += stiffness
	m[7][7] += stiffness
	// They are symmetric and positive, so the upper half needs no pivoting.
	for r := range m {
		for below := r + 1; below < len(m); below++ {
			k := m[r][below] / m[r][r]
			for c := below; c < len(m[r]); c++ {
				m[below][c] -= k * m[r][c]
			}
		}
	}
	for r := len(m) - 1; r >= 0; r-- {
		sum := m[r][8]
		for c := r + 1; c < len(h); c++ {
			sum -= m[r][c] * h[c]
		}
		h[r] = sum / m[r][r]
	}
	return h
}
