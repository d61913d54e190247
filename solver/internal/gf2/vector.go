// Package gf2 is algebra over the field of two elements, where adding is
// exclusive or: vectors, polynomials and linear systems, all packed 64
// coefficients to a word.
package gf2

import (
	"iter"
	"math/bits"
	"slices"
)

// A Vector is a row of bits: bit i is bit i%64 of word i/64.
type Vector []uint64

// NewVector returns a zero vector with room for n bits.
func NewVector(n int) Vector { return make(Vector, (n+63)/64) }

// Bit returns bit i, as 0 or 1.
func (v Vector) Bit(i int) uint64 { return v[i>>6] >> (i & 63) & 1 }

// AddBit adds b, which is 0 or 1, to bit i.
func (v Vector) AddBit(i int, b uint64) { v[i>>6] ^= b << (i & 63) }

// Add adds to v a vector that is no longer.
func (v Vector) Add(w Vector) {
	v = v[:len(w)]
	for i, word := range w {
		v[i] ^= word
	}
}

// Dot returns the parity of the bits set both in v and in w, which is no longer.
func (v Vector) Dot(w Vector) uint64 {
	var sum uint64
	for i, word := range w {
		sum ^= v[i] & word
	}
	return uint64(bits.OnesCount64(sum) & 1)
}

// Weight returns the number of bits set.
func (v Vector) Weight() int {
	n := 0
	for _, word := range v {
		n += bits.OnesCount64(word)
	}
	return n
}

// Top returns the index of the highest bit set, or -1 if there is none.
func (v Vector) Top() int {
	for i, word := range slices.Backward(v) {
		if word != 0 {
			return i*64 + bits.Len64(word) - 1
		}
	}
	return -1
}

// Ones yields the indexes of the bits set, lowest first.
func (v Vector) Ones() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range v {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
