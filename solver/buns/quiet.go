package buns

import (
	"iter"
	"slices"

	"crosswise/solver/internal/gf2"
	"crosswise/solver/internal/quarters"
	"crosswise/solver/puzzle"
)

// quietPatterns describes the quiet patterns of a size: the sets of presses that
// change nothing.
//
// The signature of the cell in row i and column j is fᵢ(t+1)·fⱼ(t) modulo the
// algebra's gcd, a vector of k bits. The signatures of any cross add up to
// zero. So every key of k bits names a quiet pattern, the cells whose
// signatures share an odd number of bits with it, and these are all 2ᵏ.
type quietPatterns struct {
	*algebra
	rows, cols []gf2.Poly // the two factors of a signature
	// tile is the corner of the board, up to and including the first row and
	// column that no pattern touches. These act as mirrors, in which the rest
	// of every pattern is a reflection. The last ones lie just off the board.
	tile puzzle.Size
}

func newQuiet(a *algebra) *quietPatterns {
	q := &quietPatterns{algebra: a, rows: fibonacci(tPlus1, a.Rows, a.gcd), cols: fibonacci(tAlone, a.Cols, a.gcd)}
	q.tile.Rows = slices.IndexFunc(q.rows, gf2.Poly.IsZero) + 1
	q.tile.Cols = slices.IndexFunc(q.cols, gf2.Poly.IsZero) + 1
	return q
}

// splits reports whether the search by quarters can take this size. A quarter's
// signatures are the polynomials in t², times one factor, so they span half of
// the gcd's degree if that is a square, and otherwise at most one more.
func (q *quietPatterns) splits() bool {
	const oddPowers = 0xaaaa_aaaa_aaaa_aaaa
	square := q.gcd[0]&oddPowers == 0
	return q.nullity() < quarters.MaxBits || q.nullity() == quarters.MaxBits && square
}

func (q *quietPatterns) signature(c puzzle.Cell) gf2.Vector {
	return gf2.Vector(q.rows[c.Row].Times(q.cols[c.Col]).Mod(q.gcd))
}

// top returns the top row of the pattern that a key names.
func (q *quietPatterns) top(key gf2.Vector) gf2.Vector {
	top := gf2.NewVector(q.Cols)
	for col, signature := range q.cols[:q.Cols] {
		top.AddBit(col, key.Dot(gf2.Vector(signature)))
	}
	return top
}

// tops returns the top rows of the patterns that some keys name.
func (q *quietPatterns) tops(keys []gf2.Vector) []gf2.Vector {
	tops := make([]gf2.Vector, len(keys))
	for i, key := range keys {
		tops[i] = q.top(key)
	}
	return tops
}

// terms yields a term for each cell of the tile, a row at a time and always in
// the same slice. Bit b of its signature says whether the pattern with the b-th
// top row holds the cell. The cell and its reflections vote 1 if they are
// unpressed, and -1 if pressed. So adding a sum of the patterns to the presses
// saves half as many presses as it raises the score.
func (q *quietPatterns) terms(presses bitmap, tops []gf2.Vector) iter.Seq2[int, []quarters.Term] {
	return func(yield func(int, []quarters.Term) bool) {
		width := q.tile.Cols
		above, row := make([]quarters.Term, width), make([]quarters.Term, width)
		for b, top := range tops {
			for c := range width - 1 {
				row[c].Signature |= top.Bit(c) << b
			}
		}
		rows, cols := reflections(q.Rows, q.tile.Rows), reflections(q.Cols, width)
		for tileRow := range q.tile.Rows - 1 {
			for r, image := range rows {
				if image == tileRow {
					vote(row, presses.row(r), cols)
				}
			}
			if !yield(tileRow, row[:width-1]) {
				return
			}
			// Chase all the patterns at once, one in each bit.
			var before uint64
			for c := range width - 1 {
				above[c] = quarters.Term{Signature: above[c].Signature ^ before ^ row[c].Signature ^ row[c+1].Signature}
				before = row[c].Signature
			}
			above, row = row, above
		}
	}
}

// vote adds the votes of a row of presses to the terms of their images.
func vote(terms []quarters.Term, pressed gf2.Vector, images []int) {
	for c, image := range images {
		terms[image].Vote += 1 - 2*int32(pressed.Bit(c))
	}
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
