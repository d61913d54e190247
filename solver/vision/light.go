package vision

import (
	"cmp"
	"image"
	"math"
	"slices"

	"crosswise/solver/puzzle"
)

// newSorter learns from the neighbours that are most alike, and so are likely
// in one state. It undoes the steady change of light between them, and puts
// less trust in the samples where even they differ.
func newSorter(looks []*look, size puzzle.Size) sorter {
	type pair struct {
		a, b  *look
		apart float64 // as a share of their brightness
	}
	var noise [samples]float64
	slope := func(step image.Point) float64 {
		var pairs []pair
		for p := range cells(image.Rect(0, 0, size.Cols-step.X, size.Rows-step.Y)) {
			a, b := looks[p.Y*size.Cols+p.X], looks[(p.Y+step.Y)*size.Cols+p.X+step.X]
			pairs = append(pairs, pair{a, b, central.distance(a, b) / (a.light() + b.light())})
		}
		slices.SortFunc(pairs, func(p, q pair) int { return cmp.Compare(p.apart, q.apart) })
		var ratios []float64
		for _, p := range pairs {
			if p.apart > min(0.08, 2*pairs[len(pairs)/4].apart) {
				break
			}
			ratios = append(ratios, math.Log(p.b.light()/p.a.light()))
			for i := range noise {
				noise[i] += p.a[i].squared(p.b[i])
			}
		}
		return median(ratios)
	}
	across, down := slope(image.Pt(1, 0)), slope(image.Pt(0, 1))
	evened := make([]*look, len(looks))
	for i, k := range looks {
		cell := size.Cell(i)
		evened[i] = new(look)
		evened[i].add(k, math.Exp(across*float64(size.Cols/2-cell.Col)+down*float64(size.Rows/2-cell.Row)))
	}
	// On a small board, two close states can pass for a change of light.
	if scatter(evened) < scatter(looks) {
		looks = evened
	}
	usual := median(slices.Clone(noise[:])) + float64(len(looks))
	return sorter{looks, newFocus(func(i int) float64 { return central[i] / (noise[i] + usual) })}
}

// scatter is how far the first few dozen looks are from their closest likes, as
// a share of their brightness.
func scatter(looks []*look) (sum float64) {
	looks = looks[:min(len(looks), 40)]
	for _, a := range looks {
		closest := 255.0
		for _, b := range looks {
			if a != b {
				closest = min(closest, central.distance(a, b))
			}
		}
		sum += closest / a.light()
	}
	return sum
}

// light is a look's brightness, raised a little so that black can be divided by.
func (k *look) light() float64 { return k.mean().brightness() + 10 }
