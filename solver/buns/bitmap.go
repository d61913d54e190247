package buns

import (
	"crosswise/solver/internal/gf2"
	"crosswise/solver/puzzle"
)

// A bitmap is a set of cells, such as donuts or presses, 64 to a word.
type bitmap struct {
	puzzle.Size
	bits   gf2.Vector
	stride int // words to a row
}

func newBitmap(size puzzle.Size) bitmap {
	stride := (size.Cols + 63) / 64
	return bitmap{size, make(gf2.Vector, size.Rows*stride), stride}
}

// bitmapOf returns the cells of a grid that hold a symbol.
func bitmapOf(g puzzle.Grid, symbol byte) bitmap {
	b := newBitmap(g.Size)
	var bit [256]uint64 // a comparison would be a branch that cannot be predicted
	bit[symbol] = 1
	for r := range g.Rows {
		cells, row := g.Row(r), b.row(r)
		for i := range row {
			var word uint64
			for j, cell := range cells[64*i : min(64*i+64, len(cells))] {
				word |= bit[cell] << (j & 63)
			}
			row[i] = word
		}
	}
	return b
}

// grid returns the set as a grid of presses.
func (b bitmap) grid() puzzle.Grid {
	g := puzzle.NewGrid(b.Size, Unpressed)
	for r := range b.Rows {
		cells := g.Row(r)
		for c := range b.row(r).Ones() {
			cells[c] = Pressed
		}
	}
	return g
}

func (b bitmap) row(r int) gf2.Vector { return b.bits[r*b.stride : (r+1)*b.stride] }

// chase makes some presses in the top row, and then in each further row those
// that clear the donuts above it. It returns all the presses, and the donuts
// that are left in the bottom row.
func (b bitmap) chase(top gf2.Vector) (presses bitmap, left gf2.Vector) {
	presses, left = newBitmap(b.Size), gf2.NewVector(b.Cols)
	copy(presses.row(0), top)
	above := gf2.NewVector(b.Cols)
	for r := range b.Rows {
		donuts, row, below := b.row(r), presses.row(r), left
		if r+1 < b.Rows {
			below = presses.row(r + 1)
		}
		for i, word := range row {
			below[i] = donuts[i] ^ above[i] ^ word ^ word<<1 ^ word>>1
			if i > 0 { // the neighbours across a boundary between words
				below[i] ^= row[i-1] >> 63
				below[i-1] ^= word << 63
			}
		}
		below[len(below)-1] &= ^uint64(0) >> (-b.Cols & 63)
		above = row
	}
	return presses, left
}
