package buns

import (
	"slices"

	"crosswise/solver/internal/gf2"
	"crosswise/solver/internal/walsh"
	"crosswise/solver/puzzle"
)

// quiet describes the quiet patterns of a size: the sets of presses that
// change nothing.
//
// The signature of the cell in row i and column j is fᵢ(t+1)·fⱼ(t) modulo the
// algebra's gcd, a vector of k bits. The signatures of any cross add up to
// zero. So every key of k bits names a quiet pattern, the cells whose
// signatures share an odd number of bits with it, and these are all 2ᵏ.
type quiet struct {
	*algebra
	rows, cols []gf2.Poly // the two factors of a signature
	// tile is the corner of the board, up to and including the first row and
	// column that no pattern touches. These act as mirrors, in which the rest
	// of every pattern is a reflection. The last ones lie just off the board.
	tile puzzle.Size
}

func newQuiet(a *algebra) *quiet {
	q := &quiet{algebra: a, rows: family(tPlus1, a.Rows, a.gcd), cols: family(tAlone, a.Cols, a.gcd)}
	q.tile.Rows = slices.IndexFunc(q.rows, gf2.Poly.IsZero) + 1
	q.tile.Cols = slices.IndexFunc(q.cols, gf2.Poly.IsZero) + 1
	return q
}

func (q *quiet) signature(c puzzle.Cell) gf2.Vector {
	return gf2.Vector(q.rows[c.Row].Times(q.cols[c.Col]).Mod(q.gcd))
}

// top returns the top row of the pattern that a key names.
func (q *quiet) top(key gf2.Vector) gf2.Vector {
	top := gf2.NewVector(q.Cols)
	for col, signature := range q.cols[:q.Cols] {
		top.AddBit(col, key.Dot(gf2.Vector(signature)))
	}
	return top
}

// tops returns the top rows of the patterns that some keys name.
func (q *quiet) tops(keys []gf2.Vector) []gf2.Vector {
	tops := make([]gf2.Vector, len(keys))
	for i, key := range keys {
		tops[i] = q.top(key)
	}
	return tops
}

// terms returns a term for each cell of the tile, row by row, in the room of
// an earlier result. Bit b of its signature says whether the pattern with the
// b-th top row holds the cell. The cell and its reflections vote 1 if they are
// unpressed, and -1 if pressed. So adding a sum of the patterns to the presses
// saves half as many presses as it raises the score.
func (q *quiet) terms(room []walsh.Term, presses bitmap, tops []gf2.Vector) []walsh.Term {
	width := q.tile.Cols
	terms := slices.Grow(room[:0], q.tile.Rows*width)[:q.tile.Rows*width]
	clear(terms)

	// Chase all the patterns at once, one in each bit.
	for b, top := range tops {
		for col := range width - 1 {
			terms[col].Signature |= uint32(top.Bit(col)) << b
		}
	}
	above := make([]walsh.Term, width)
	for r := range q.tile.Rows - 1 {
		row, below := terms[r*width:][:width], terms[(r+1)*width:][:width]
		var before uint32
		for c := range width - 1 {
			below[c].Signature = above[c].Signature ^ before ^ row[c].Signature ^ row[c+1].Signature
			before = row[c].Signature
		}
		above = row
	}

	cols := reflections(q.Cols, width)
	for r, image := range reflections(q.Rows, q.tile.Rows) {
		row, pressed := terms[image*width:][:width], presses.row(r)
		for c, image := range cols {
			row[image].Vote += 1 - 2*int32(pressed.Bit(c))
		}
	}
	return terms
}

// reflections maps n lines to their images among the lines of a tile, whose
// last line is a mirror.
func reflections(n, tile int) []int {
	images := make([]int, n)
	for i := range images {
		switch place := i % tile; {
		case place == tile-1, i/tile%2 == 0:
			images[i] = place
		default:
			images[i] = tile - 2 - place
		}
	}
	return images
}
