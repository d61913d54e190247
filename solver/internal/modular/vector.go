// Package modular solves linear systems modulo a number from 2 to 8, and finds
// the lightest solution: the one whose entries add up to the least.
//
// 4, 6 and 8 are not primes, so elimination keeps its rows in Howell form, where
// every member of their span has exactly one spelling. The solutions are one
// solution plus the span of a kernel. Where they are few enough, all are
// weighed; elsewhere a search by information sets improves the best and raises
// a bound until the two meet.
package modular

import "math/bits"

// A Vector is a row of residues, 16 to a word.
type Vector []uint64

const (
	lanes = 16
	ones  = 0x1111111111111111
)

// NewVector returns a zero vector with room for n entries.
func NewVector(n int) Vector { return make(Vector, (n+lanes-1)/lanes) }

// At returns entry i.
func (v Vector) At(i int) int { return int(v[i/lanes] >> (i % lanes * 4) & 15) }

// Set makes entry i a residue.
func (v Vector) Set(i, residue int) {
	v[i/lanes] ^= uint64(v.At(i)^residue) << (i % lanes * 4)
}

// Weight returns the sum of the entries, as plain numbers.
func (v Vector) Weight() (sum int) {
	for _, word := range v {
		sum += weight(word)
	}
	return sum
}

func weight(word uint64) int {
	return int((word + word>>4) & 0x0f0f0f0f0f0f0f0f * 0x0101010101010101 >> 56)
}

// Support returns the indexes of the entries that are not zero.
func (v Vector) Support() (indexes []int) {
	for i := v.next(0); i >= 0; i = v.next(i + 1) {
		indexes = append(indexes, i)
	}
	return indexes
}

// next returns the index of the first entry from i on that is not zero, or -1.
func (v Vector) next(i int) int {
	for mask := ^uint64(0) << (i % lanes * 4); i/lanes < len(v); i, mask = i+lanes, ^uint64(0) {
		if word := v[i/lanes] & mask; word != 0 {
			return i/lanes*lanes + bits.TrailingZeros64(word)/4
		}
	}
	return -1
}

// pick returns the entries at some indexes, in their order.
func (v Vector) pick(indexes []int) Vector {
	picked := NewVector(len(indexes))
	for i, index := range indexes {
		picked.Set(i, v.At(index))
	}
	return picked
}

// place is the inverse of pick: it puts the picked entries back into v.
func (v Vector) place(indexes []int, picked Vector) {
	for i, index := range indexes {
		v.Set(index, picked.At(i))
	}
}

// A Modulus is the number, from 2 to 8, that sums wrap round at.
type Modulus int

// bias lifts a lane to 8 exactly if it has reached the modulus. Loops work it out
// once, since the compiler would do so for every word.
func (m Modulus) bias() uint64 { return uint64(8-m) * ones }

// sum adds two words lane by lane.
func (m Modulus) sum(a, b, bias uint64) uint64 {
	sum := a + b
	return sum - (sum+bias)>>3&ones*uint64(m)
}

// add adds w to v a number of times, which may be negative.
func (m Modulus) add(v, w Vector, times int) {
	v, bias := v[:len(w)], m.bias()
	for range (times%int(m) + int(m)) % int(m) {
		for i, word := range w {
			v[i] = m.sum(v[i], word, bias)
		}
	}
}

// step adds w to v once, and returns the weight of the sum.
func (m Modulus) step(v, w Vector) (total int) {
	v, bias := v[:len(w)], m.bias()
	for i, word := range w {
		word = m.sum(v[i], word, bias)
		v[i] = word
		total += weight(word)
	}
	return total
}

func (m Modulus) times(v Vector, factor int) Vector {
	product := make(Vector, len(v))
	m.add(product, v, factor)
	return product
}

// Dot returns the sum of the products of two vectors' entries.
func (m Modulus) Dot(v, w Vector) (sum int) {
	for i := v.next(0); i >= 0; i = v.next(i + 1) {
		sum += v.At(i) * w.At(i)
	}
	return sum % int(m)
}

// divisor returns the greatest common divisor of a residue and the modulus.
func (m Modulus) divisor(a int) int {
	b := int(m)
	for a != 0 {
		a, b = b%a, a
	}
	return b
}

// unit returns the factor, one that has an inverse, that takes a residue to its
// divisor.
func (m Modulus) unit(a int) int {
	u := 1
	for m.divisor(u) != 1 || u*a%int(m) != m.divisor(a) {
		u++
	}
	return u
}
