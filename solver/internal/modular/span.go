package modular

import (
	"math/big"
	"slices"
)

// A howell is a set of rows in Howell form, indexed by the column of their
// first entry that is not zero, the lead. A lead divides the modulus, and the
// rows from any column on span every combination that is zero before it.
type howell struct {
	Modulus
	rows []Vector // nil where no row leads
}

func newHowell(m Modulus, words int) howell { return howell{m, make([]Vector, words*lanes)} }

// insert adds a vector to the span. The caller must not use the vector again.
func (h howell) insert(v Vector) {
	for col := h.reduce(v); col >= 0; col = h.reduce(v) {
		if displaced := h.rows[col]; displaced != nil {
			// The new lead must divide the old. Modulo 6, neither of 2 and 3
			// divides the other, but their sum leads to 1.
			for displaced.At(col)%h.divisor(v.At(col)) != 0 {
				h.add(v, displaced, 1)
			}
			h.rows[col] = nil
			h.insert(v)
			v = displaced
			continue
		}
		row := h.times(v, h.unit(v.At(col)))
		h.rows[col] = row
		// This multiple of the row is zero in its lead, so later rows must span it.
		v = h.times(row, int(h.Modulus)/row.At(col))
	}
}

// reduce subtracts rows from v until none can clear its lead. It returns that
// column, or -1 if nothing is left of v.
func (h howell) reduce(v Vector) int {
	for col := v.next(0); col >= 0; col = v.next(col) {
		row := h.rows[col]
		if row == nil || v.At(col)%row.At(col) != 0 {
			return col
		}
		h.add(v[col/lanes:], row[col/lanes:], -v.At(col)/row.At(col))
	}
	return -1
}

// from returns the span of the rows that are zero before a word, without
// those words.
func (h howell) from(word int) Span {
	s := Span{m: h.Modulus}
	for col, row := range h.rows[word*lanes:] {
		if row != nil {
			s.rows = append(s.rows, pivotRow{slices.Clone(row[word:]), col})
		}
	}
	for i, row := range slices.Backward(s.rows) {
		s.settle(row.Vector, s.rows[i+1:])
	}
	return s
}

// A Span is all the combinations of some vectors, in reduced Howell form.
type Span struct {
	m    Modulus
	rows []pivotRow
}

// A pivotRow is a row with the column of its lead.
type pivotRow struct {
	Vector
	pivot int
}

func (r pivotRow) lead() int { return r.At(r.pivot) }

// order returns how many multiples of a row differ in its pivot.
func (s Span) order(r pivotRow) int { return int(s.m) / r.lead() }

// settle subtracts rows from v, to make it as small as it can be in their pivots.
func (s Span) settle(v Vector, rows []pivotRow) {
	for _, row := range rows {
		s.m.add(v, row.Vector, -(v.At(row.pivot) / row.lead()))
	}
}

// Size returns the number of vectors in the span.
func (s Span) Size() *big.Int {
	size := big.NewInt(1)
	for _, row := range s.rows {
		size.Mul(size, big.NewInt(int64(s.order(row))))
	}
	return size
}

// Member returns vector i of the span, as one of n entries. Each i from 0 to
// below Size gives another, and 0 gives zero.
func (s Span) Member(i, n int) Vector {
	v := NewVector(n)
	for _, row := range s.rows {
		s.m.add(v, row.Vector, i%s.order(row))
		i /= s.order(row)
	}
	return v
}

// Generators returns vectors whose combinations make up the span. The caller
// must not change them.
func (s Span) Generators() []Vector {
	vectors := make([]Vector, len(s.rows))
	for i, row := range s.rows {
		vectors[i] = row.Vector
	}
	return vectors
}

// pick returns the span of the members' entries at some indexes.
func (s Span) pick(indexes []int) Span {
	h := newHowell(s.m, len(NewVector(len(indexes))))
	for _, row := range s.rows {
		h.insert(row.pick(indexes))
	}
	return h.from(0)
}
