// Package vision reads a board of lamps from a screenshot or a photo.
//
// It knows no game's art, only that a board repeats itself. It finds small
// closed shapes, grows lattices through those of one size, sorts each lattice's
// cells by their looks, and keeps the lattice whose cells are best explained by
// a few looks. docs/pictures.md has the limits and the measured rates.
package vision

import (
	"cmp"
	"image"
	"slices"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// The limits of pictures and boards.
const (
	// Side is the longest side, in pixels, that [Read] has a use for. It shrinks
	// a larger picture, which a browser does faster.
	Side = 1000

	MaxPixels = 100_000_000 // in a file that is worth decoding
	MaxBytes  = 50_000_000  // likewise
	MaxSide   = 32          // rows or columns of a board
	MaxStates = 5
)

// leastSide is the fewest rows or columns that pass for a board, unless its size
// is known.
const leastSide = 3

// Known is what a person has said of the board. Whatever is zero is found.
type Known struct {
	Corners Corners
	Size    puzzle.Size
	States  int
}

// A Board is one reading of a picture.
type Board struct {
	Corners Corners
	// Grid holds a digit or a [puzzle.Hole] for each cell. The brighter or more
	// vivid a state looks, the higher its digit.
	Grid   puzzle.Grid
	States int
}

// At returns the place in the picture that lies so many rows and columns from
// the top left corner. The middle of the first cell is At(0.5, 0.5).
func (b Board) At(row, col float64) Point {
	return b.Corners.lattice(b.Grid.Size).at(Point{col, row})
}

// Read returns the boards in a picture, the clearest first, or an error that
// says why there is none. Given corners, it returns one board, with those
// corners. Given the size too, it always finds one.
func Read(img image.Image, known Known) ([]Board, error) {
	if err := known.validate(img.Bounds()); err != nil {
		return nil, err
	}
	var boards []Board
	if known.Corners == (Corners{}) {
		boards = search(img, known)
	} else {
		boards = within(img, known)
	}
	if len(boards) == 0 {
		return nil, words.Error("scan.none")
	}
	return boards, nil
}

func (k Known) validate(bounds image.Rectangle) error {
	rows, cols := k.Size.Rows, k.Size.Cols
	badSize := min(rows, cols) < 1 || max(rows, cols) > MaxSide
	badStates := k.States < 2 || k.States > MaxStates
	switch {
	case bounds.Empty():
		return words.Error("scan.none")
	case k.Size != puzzle.Size{} && badSize:
		return words.Error("scan.size", "most", MaxSide)
	case k.States != 0 && badStates:
		return words.Error("scan.states", "most", MaxStates)
	case k.Corners == Corners{}:
		return nil
	case !k.Corners.near(bounds):
		return words.Error("scan.corners-outside")
	case !k.Corners.clockwise():
		return words.Error("scan.corners-order")
	}
	return nil
}

// search finds the boards in a whole picture.
func search(img image.Image, known Known) (boards []Board) {
	const rival = 0.4 // the share of the best score that makes a second board
	pic := newPicture(img, img.Bounds())
	var candidates []lattice
	for _, l := range findBlobs(pic).lattices() {
		candidates = append(candidates, l.bounded(pic))
	}
	var readings []reading
	for _, l := range append(candidates, framed(pic)...) {
		small := min(l.box.Dx(), l.box.Dy()) < leastSide
		switch {
		case slices.ContainsFunc(readings, func(r reading) bool { return r.same(l) }):
		case l.size() == known.Size:
			readings = append(readings, read(pic, l, known.States))
		case !small:
			r := read(pic, l, known.States).trimmed(pic, known.States)
			if known.Size == (puzzle.Size{}) || known.Size == r.size() {
				readings = append(readings, r)
			}
		}
	}
	slices.SortStableFunc(readings, byScore)
	for i, r := range readings {
		if !r.sure || r.score < rival*readings[0].score || slices.ContainsFunc(readings[:i], r.overlaps) {
			continue
		}
		boards = append(boards, Board{r.corners().moved(pic.outward), r.grid, r.states})
	}
	return boards
}

// within reads the board between known corners. People place corners roughly,
// so a lattice that is found near them is trusted before the corners are.
func within(img image.Image, known Known) []Board {
	pic := newPicture(img, known.Corners.surroundings().Intersect(img.Bounds()))
	corners := known.Corners.moved(pic.inward)
	var readings []reading
	for _, l := range append(findBlobs(pic).lattices(), framed(pic)...) {
		l, ok := l.snapped(corners)
		wanted := l.size() == known.Size || known.Size == puzzle.Size{}
		seen := slices.ContainsFunc(readings, func(r reading) bool { return r.same(l) })
		if ok && wanted && !seen {
			readings = append(readings, read(pic, l, known.States))
		}
	}
	if !slices.ContainsFunc(readings, func(r reading) bool { return r.sure }) {
		size := cmp.Or(known.Size, ruledSize(pic, corners))
		if size != (puzzle.Size{}) {
			readings = append(readings, read(pic, corners.lattice(size), known.States))
		}
	}
	if len(readings) == 0 {
		return nil
	}
	best := slices.MinFunc(readings, byScore)
	return []Board{{known.Corners, best.grid, best.states}}
}

func byScore(a, b reading) int { return cmp.Compare(b.score, a.score) }

// median reorders the values, and is zero for none.
func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
