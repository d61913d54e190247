package vision

import (
	"cmp"
	"math"
	"slices"
	"sort"
)

// A blob is a compact shape that could be a cell, or a mark on one.
type blob struct {
	Point         // its middle
	size  float64 // across
	votes int     // how many levels and thresholds show it
}

// blobs are sorted by X.
type blobs []blob

// findBlobs returns the smooth patches that edges enclose, and the knots of
// edges on smooth ground. No one threshold tells an edge in every picture, so
// it tries many, and keeps the shapes that turn up more than once.
func findBlobs(pic picture) blobs {
	var all blobs
	var regions labeller
	for i, l := range pic.levels {
		for _, threshold := range []uint8{4, 7, 12, 22, 40, 75, 140} {
			all = regions.appendBlobs(all, l, threshold, float64(int(1)<<i))
		}
	}
	slices.SortFunc(all, byX)
	var kept blobs
	for i, b := range all {
		if b.votes == 0 {
			continue
		}
		reach, sum := 1+0.06*b.size, b
		for j := i + 1; j < len(all) && all[j].X < b.X+reach; j++ {
			other := &all[j]
			if math.Abs(other.Y-b.Y) < reach && other.votes > 0 && alike(b.size, other.size, 1.25) {
				sum = blob{sum.plus(other.Point), sum.size + other.size, sum.votes + 1}
				other.votes = 0
			}
		}
		if n := float64(sum.votes); n > 1 {
			kept = append(kept, blob{sum.times(1 / n), sum.size / n, sum.votes})
		}
	}
	slices.SortFunc(kept, byX)
	return kept
}

func byX(a, b blob) int { return cmp.Compare(a.X, b.X) }

// alike reports whether neither length is more than ratio times the other.
func alike(a, b, ratio float64) bool { return a <= b*ratio && b <= a*ratio }

// nearest returns the closest wanted blob within reach.
func (bs blobs) nearest(p Point, reach float64, wanted func(blob) bool) (best blob, ok bool) {
	for i := sort.Search(len(bs), func(i int) bool { return bs[i].X >= p.X-reach }); i < len(bs) && bs[i].X <= p.X+reach; i++ {
		if math.Abs(bs[i].Y-p.Y) < reach && bs[i].distance(p) < reach && wanted(bs[i]) {
			best, ok, reach = bs[i], true, bs[i].distance(p)
		}
	}
	return best, ok
}

// appendBlobs adds the compact regions of a level whose pixels are scale wide.
func (l *labeller) appendBlobs(to blobs, from level, threshold uint8, scale float64) blobs {
	l.label(from, threshold)
	for i, r := range l.regions {
		w, h := float64(r.right-r.left), float64(r.bottom-r.top)
		rim := 2.0 // an edge is two pixels thick, one on each side of the true outline
		if r.rough {
			rim = -2
		}
		compact := min(w, h) >= 4 && min(w, h)+rim >= 5 && alike(w+rim, h+rim, 2.2) && float64(r.area) > 0.15*w*h
		if r.parent == int32(i) && compact {
			middle := Point{float64(r.left) + w/2, float64(r.top) + h/2}
			to = append(to, blob{middle.times(scale), ((w+h)/2 + rim) * scale, 1})
		}
	}
	return to
}
