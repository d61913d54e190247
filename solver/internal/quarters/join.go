package quarters

import "math/bits"

// A join finds the numbers that have given keys in two quarters, and their keys
// in the other two. All of that is linear, so each key is lifted on its own, and
// a pair costs one addition.
type join struct {
	first, second *quarter // in the order in which their keys were taken
	third, fourth *quarter

	firstBits, secondBits []lift // for each bit of a key
	unseen                []lift // all the numbers whose first two keys are 0
}

// A lift is a number that is to have certain first and second keys.
type lift struct {
	x      uint64
	others uint64 // its third key, below its fourth
	// rest is how its own two keys differ from those. The two quarters may share
	// a few bits, and keys that disagree on them have no number: two lifts make
	// a pair only if their rests cancel.
	rest uint64
}

func (l lift) plus(m lift) lift { return lift{l.x ^ m.x, l.others ^ m.others, l.rest ^ m.rest} }

// newJoins returns, for each quarter, the joins in which it comes second.
func newJoins(quarters *[4]quarter, width int) (joins [4][]*join) {
	for i := range quarters {
		a, b, c := &quarters[(i+1)%4], &quarters[(i+2)%4], &quarters[(i+3)%4]
		for range 3 {
			j := &join{first: a, second: &quarters[i], third: b, fourth: c}
			j.solve(width)
			joins[i] = append(joins[i], j)
			a, b, c = b, c, a
		}
	}
	return joins
}

// solve lifts each bit of the two keys, by Gaussian elimination.
func (j *join) solve(width int) {
	var pivots [64]lift // by the lowest bit of their rest
	reduce := func(l lift) lift {
		for b, pivot := range pivots {
			if l.rest>>b&1 != 0 {
				l = l.plus(pivot)
			}
		}
		return l
	}
	keys := func(low, high *quarter, x uint64) uint64 { return uint64(low.key(x)) | uint64(high.key(x))<<32 }

	j.unseen = []lift{{}}
	for b := range width {
		x := uint64(1) << b
		l := reduce(lift{x, keys(j.third, j.fourth, x), keys(j.first, j.second, x)})
		if l.rest != 0 {
			pivots[bits.TrailingZeros64(l.rest)] = l
			continue
		}
		for _, u := range j.unseen {
			j.unseen = append(j.unseen, u.plus(l))
		}
	}
	for b := range j.first.rank() {
		j.firstBits = append(j.firstBits, reduce(lift{rest: 1 << b}))
	}
	for b := range j.second.rank() {
		j.secondBits = append(j.secondBits, reduce(lift{rest: 1 << (32 + b)}))
	}
}

// lifted returns the sum of the lifts of a key's bits.
func lifted(key uint32, byBit []lift) (sum lift) {
	for ; key != 0; key &= key - 1 {
		sum = sum.plus(byBit[bits.TrailingZeros32(key)])
	}
	return sum
}
