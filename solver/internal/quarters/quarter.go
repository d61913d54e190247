package quarters

import (
	"context"
	"math/bits"
	"slices"

	"crosswise/solver/internal/walsh"
)

// none is lower than any score, even with three others added to it.
const none = -1 << 28

// A quarter reduces each number to a short key, and scores the keys.
type quarter struct {
	// Bit b of a number's key is the parity of the bits that it shares with
	// basis[b]. No later signature of the basis has basis[b]'s lowest bit.
	basis     []uint64
	terms     []walsh.Term // with signatures for keys
	magnitude int          // of all the votes
	scorer    scorer

	keys     []walsh.Peak // the best, best first; nil until they are listed
	taken    int          // how many of them
	ceilings ceilings     // of the keys not taken
}

func (q *quarter) rank() int { return len(q.basis) }

func (q *quarter) add(t Term) {
	var signature uint32
	rest := t.Signature
	for b, s := range q.basis {
		has := rest >> bits.TrailingZeros64(s) & 1
		rest ^= s * has
		signature |= uint32(has) << b
	}
	if rest != 0 {
		signature |= 1 << q.rank()
		q.basis = append(q.basis, rest)
	}
	if t.Vote != 0 {
		q.terms = append(q.terms, walsh.Term{Signature: signature, Vote: t.Vote})
		q.magnitude += int(max(t.Vote, -t.Vote))
		q.scorer.add(signature, int(t.Vote))
	}
}

func (q *quarter) key(x uint64) (key uint32) {
	for b, s := range q.basis {
		key |= uint32(bits.OnesCount64(s&x)&1) << b
	}
	return key
}

func (q *quarter) score(key uint32) int { return q.magnitude - 2*q.scorer.against(key) }

// list lists the n best keys, and reports whether it got through. A longer list
// begins with the shorter one, so what was taken stays taken.
func (q *quarter) list(ctx context.Context, n int, report func(done float64)) bool {
	keys := walsh.Top(ctx, q.terms, q.rank(), n, report)
	if keys == nil {
		return false
	}
	q.keys = keys
	q.take(0)
	return true
}

func (q *quarter) take(n int) {
	q.taken += n
	q.ceilings.set(q.keys[min(q.taken, len(q.keys)-1):], min(q.rank(), bits.Len(uint(len(q.keys)))+2))
}

// spent reports whether every key there is has been taken.
func (q *quarter) spent() bool { return uint64(q.taken) == 1<<q.rank() }

// highest bounds the scores of all keys.
func (q *quarter) highest() int {
	if q.keys == nil {
		return q.magnitude
	}
	return q.keys[0].Score
}

// head bounds the scores of the keys not taken.
func (q *quarter) head() int {
	switch {
	case q.keys == nil:
		return q.magnitude
	case q.spent():
		return none
	}
	return q.keys[min(q.taken, len(q.keys)-1)].Score
}

// maxSlotBits keeps the ceilings of two quarters within a core's own cache.
const maxSlotBits = 18

// ceilings bound the score of a key in one look-up. Keys with the same low bits
// share a slot, which says by how many units the best of them exceeds the floor.
type ceilings struct {
	slots       []uint8
	floor, unit int
}

// set takes a list of keys, best first. No unlisted key scores more than its last.
func (c *ceilings) set(keys []walsh.Peak, slotBits int) {
	if n := 1 << min(slotBits, maxSlotBits); len(c.slots) != n {
		c.slots = make([]uint8, n)
	}
	clear(c.slots)
	c.floor = keys[len(keys)-1].Score
	c.unit = (keys[0].Score-c.floor)/255 + 1
	units := 0
	for _, key := range slices.Backward(keys) { // so that a slot ends with its best
		for c.floor+units*c.unit < key.Score {
			units++
		}
		c.slots[int(key.X)&(len(c.slots)-1)] = uint8(units)
	}
}

func (c *ceilings) of(key uint32) int {
	return c.floor + int(c.slots[int(key)&(len(c.slots)-1)])*c.unit
}
