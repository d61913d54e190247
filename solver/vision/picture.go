package vision

import (
	"image"
	"image/color"
	"math"
)

// A colour is red, green and blue, each from 0 to 255.
type colour [3]float64

func (c colour) plus(d colour, k float64) colour {
	return colour{c[0] + k*d[0], c[1] + k*d[1], c[2] + k*d[2]}
}

// squared is the square of distance, which is 255 from black to white.
func (c colour) squared(d colour) float64 {
	r, g, b := c[0]-d[0], c[1]-d[1], c[2]-d[2]
	return (r*r + g*g + b*b) / 3
}

func (c colour) distance(d colour) float64 { return math.Sqrt(c.squared(d)) }
func (c colour) brightness() float64       { return 0.3*c[0] + 0.59*c[1] + 0.11*c[2] }

// glow is how lit a colour looks. A vivid blue beats a pale grey, and a pale
// grey beats navy.
func (c colour) glow() float64 {
	return c.brightness() + 0.9*(max(c[0], c[1], c[2])-min(c[0], c[1], c[2]))
}

// A picture is a part of an image, no larger than Side, and then again at half
// that size, and so on. Coarse levels lose noise and texture, and part shapes
// that only just touch.
type picture struct {
	levels []level
	origin Point   // in the image
	shrunk float64 // the image's pixels to one of the first level's
}

type level struct {
	width, height int
	pixels        [][3]uint8
	edges         []uint8
}

func newPicture(img image.Image, part image.Rectangle) picture {
	shrunk := (max(part.Dx(), part.Dy()) + Side - 1) / Side
	at := func(x, y int) color.RGBA64 { return color.RGBA64Model.Convert(img.At(x, y)).(color.RGBA64) }
	if fast, ok := img.(image.RGBA64Image); ok {
		at = fast.RGBA64At
	}
	l := shrink(part.Dx(), part.Dy(), shrunk, func(x, y int) [3]uint8 {
		c := at(part.Min.X+x, part.Min.Y+y)
		paper := ^c.A // white shows through
		return [3]uint8{uint8((c.R + paper) >> 8), uint8((c.G + paper) >> 8), uint8((c.B + paper) >> 8)}
	})
	pic := picture{[]level{l}, point(part.Min), float64(shrunk)}
	for len(pic.levels) < 4 {
		l = shrink(l.width, l.height, 2, l.pixel)
		pic.levels = append(pic.levels, l)
	}
	return pic
}

// shrink averages squares of k by k pixels. A few samples of each are enough.
func shrink(width, height, k int, pixel func(x, y int) [3]uint8) level {
	l := level{width: (width + k - 1) / k, height: (height + k - 1) / k}
	l.pixels = make([][3]uint8, 0, l.width*l.height)
	step := (k + 3) / 4
	for top := 0; top < height; top += k {
		for left := 0; left < width; left += k {
			var r, g, b, n uint32
			for y := top; y < min(top+k, height); y += step {
				for x := left; x < min(left+k, width); x += step {
					p := pixel(x, y)
					r, g, b, n = r+uint32(p[0]), g+uint32(p[1]), b+uint32(p[2]), n+1
				}
			}
			if n > 1 {
				r, g, b = r/n, g/n, b/n
			}
			l.pixels = append(l.pixels, [3]uint8{uint8(r), uint8(g), uint8(b)})
		}
	}
	l.edges = l.findEdges()
	return l
}

func (p picture) inward(q Point) Point  { return q.minus(p.origin).times(1 / p.shrunk) }
func (p picture) outward(q Point) Point { return q.times(p.shrunk).plus(p.origin) }

func (p picture) contains(q Point) bool {
	return 0 <= q.X && q.X <= float64(p.levels[0].width) && 0 <= q.Y && q.Y <= float64(p.levels[0].height)
}

// at returns the colour at a point, blurred over at most so many pixels.
func (p picture) at(q Point, blur float64) colour {
	i := 0
	for ; blur >= 2 && i+1 < len(p.levels); i++ {
		q, blur = q.times(0.5), blur/2
	}
	return p.levels[i].at(q)
}

func (l level) pixel(x, y int) [3]uint8 { return l.pixels[y*l.width+x] }

// at blends the four nearest pixels. Off the edge, the edge goes on.
func (l level) at(q Point) (c colour) {
	x0, x1, fx := between(q.X, l.width)
	y0, y1, fy := between(q.Y, l.height)
	nw, ne, sw, se := l.pixel(x0, y0), l.pixel(x1, y0), l.pixel(x0, y1), l.pixel(x1, y1)
	for i := range c {
		c[i] = (1-fy)*((1-fx)*float64(nw[i])+fx*float64(ne[i])) + fy*((1-fx)*float64(sw[i])+fx*float64(se[i]))
	}
	return c
}

// between returns the two of n pixels whose middles are round x, and the share
// of the second.
func between(x float64, n int) (first, second int, share float64) {
	x -= 0.5
	switch {
	case x >= float64(n-1):
		return n - 1, n - 1, 0
	case x > 0:
		return int(x), int(x) + 1, x - float64(int(x))
	}
	return 0, 0, 0
}
