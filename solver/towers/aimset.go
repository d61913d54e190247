package towers

import (
	"iter"
	"math/bits"
)

// An aimSet has bit a set for each aim a in it, so it serves up to 15 towers.
type aimSet uint64

const (
	evenAims       aimSet = 0x5555555555555555 // one for each cannon
	horizontalAims aimSet = 0x3333333333333333
)

func (s aimSet) has(a aim) bool { return s>>a&1 != 0 }
func (s aimSet) last() aim      { return aim(bits.Len64(uint64(s)) - 1) }
func (s aimSet) len() int       { return bits.OnesCount64(uint64(s)) }
func (s aimSet) first() aim     { return aim(bits.TrailingZeros64(uint64(s))) }

// opposite returns the same cannons turned round.
func (s aimSet) opposite() aimSet { return s&evenAims<<1 | s>>1&evenAims }

// cannons returns both aims of each cannon.
func (s aimSet) cannons() aimSet { return s | s.opposite() }

func (s aimSet) all() iter.Seq[aim] {
	return func(yield func(aim) bool) {
		for s != 0 && yield(s.first()) {
			s &= s - 1
		}
	}
}
