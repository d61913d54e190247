package rooks

// lanes cuts a word into several small numbers, to work on all at once. The
// top bit of each lane stays clear.
type lanes struct {
	width uint   // bits in a lane
	ones  uint64 // 1 in every lane
}

var (
	narrow = lanes{8, 0x0101010101010101}
	wide   = lanes{16, 0x0001000100010001}
)

// perWord is the number of lanes in a word.
func (l lanes) perWord() int { return 64 / int(l.width) }

// get returns the number in one lane.
func (l lanes) get(word uint64, lane int) int {
	return int(word >> (uint(lane) * l.width) & (1<<l.width - 1))
}

// raise sets each lane of table[to+rests[i]] to the greatest of
// table[from+rests[i]], a[i]+plusA and b[i]+plusB. Nearly all the time of the
// dynamic programme is spent here.
func (l lanes) raise(table []uint64, to, from int, rests []int, a, b []uint64, plusA, plusB uint64) {
	top := (l.width - 1) & 63
	tops := l.ones << top
	greater := func(x, y uint64) uint64 {
		diff := (x | tops) - y
		ahead := diff & tops // where x ≥ y, nothing was borrowed
		return y + diff&(ahead-ahead>>top)
	}
	dst, src := table[to:], table[from:]
	a, b = a[:len(rests)], b[:len(rests)]
	for i, rest := range rests {
		dst[rest] = greater(src[rest], greater(a[i]+plusA, b[i]+plusB))
	}
}
