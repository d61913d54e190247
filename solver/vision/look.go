package vision

import (
	"image"
	"math"
)

// A cell is sampled so many times along each side, and in all.
const (
	grain   = 8
	samples = grain * grain
)

// A look is a cell as a tiny picture.
type look [samples]colour

// A focus says how much each sample of a look counts. It sums to 1.
type focus [samples]float64

func newFocus(weight func(sample int) float64) *focus {
	var f focus
	sum := 1e-9
	for i := range f {
		f[i] = weight(i)
		sum += f[i]
	}
	for i := range f {
		f[i] /= sum
	}
	return &f
}

var (
	whole = newFocus(func(int) float64 { return 1 })
	// central discounts the rim, which catches the neighbours' glow.
	central = newFocus(func(i int) float64 { return math.Exp(-math.Pow(samplePlace(i).distance(Point{0.5, 0.5}), 2) / 0.12) })
)

func samplePlace(i int) Point { return middle(image.Pt(i%grain, i/grain)).times(1.0 / grain) }

func (l lattice) look(pic picture, cell image.Point) *look {
	const quarter = 0.25 / grain
	blur := l.pitch(cell) / (1.5 * grain)
	var k look
	for i := range k {
		for _, nudge := range [...]Point{{-quarter, -quarter}, {quarter, -quarter}, {-quarter, quarter}, {quarter, quarter}} {
			k[i] = k[i].plus(pic.at(l.at(point(cell).plus(samplePlace(i)).plus(nudge)), blur), 0.25)
		}
	}
	return &k
}

// add blends in a share of another look.
func (k *look) add(other *look, share float64) {
	for i := range k {
		k[i] = k[i].plus(other[i], share)
	}
}

func (k *look) mean() (c colour) {
	for i := range k {
		c = c.plus(k[i], 1.0/samples)
	}
	return c
}

// spread is the variance of the samples round a colour.
func (k *look) spread(round colour) (sum float64) {
	for i := range k {
		sum += k[i].squared(round) / samples
	}
	return sum
}

// distance is how different two cells look, on the scale of colours.
func (f *focus) distance(a, b *look) float64 {
	sum := 0.0
	for i := range f {
		sum += f[i] * a[i].squared(b[i])
	}
	return math.Sqrt(sum)
}

// glow is how lit a cell looks.
func (f *focus) glow(k *look) (sum float64) {
	for i := range f {
		sum += f[i] * k[i].glow()
	}
	return sum
}

// likeness is 1 for two cells with one pattern, and about 0 for unrelated or
// blank ones. A difference in overall colour counts for little: it may be light.
func likeness(a, b *look) float64 {
	const noise = 2
	meanA, meanB, d := a.mean(), b.mean(), whole.distance(a, b)
	return max(0, 1-(d*d-0.9*meanA.squared(meanB)+noise)/(a.spread(meanA)+b.spread(meanB)+noise))
}
