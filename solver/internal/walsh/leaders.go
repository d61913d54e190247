package walsh

import (
	"slices"
	"sync"
	"sync/atomic"
)

// A rank is a peak as one number: a higher score ranks higher, and so does the
// lower X of equal scores.
type rank int64

func (p Peak) rank() rank { return rank(p.Score)<<32 | rank(^p.X) }
func (r rank) peak() Peak { return Peak{^uint32(r), int(r >> 32)} }

// leaders keeps the n highest of the ranks that the workers find.
type leaders struct {
	n   int
	bar atomic.Int64 // no rank up to this one need be admitted

	mu    sync.Mutex
	ranks []rank // in no order, and up to half as many again
}

// newLeaders returns leaders for scores that are no lower than some floor.
func newLeaders(n, floor int) *leaders {
	l := &leaders{n: n, ranks: make([]rank, 0, n+n/2+1)}
	l.bar.Store(int64(Peak{0, floor - 1}.rank()))
	return l
}

// last returns the peak that a new leader must beat. If n is 1, that is the best so far.
func (l *leaders) last() Peak { return rank(l.bar.Load()).peak() }

func (l *leaders) admit(ranks []rank) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, r := range ranks {
		if r <= rank(l.bar.Load()) {
			continue
		}
		l.ranks = append(l.ranks, r)
		if len(l.ranks) >= l.n+l.n/2 {
			l.trim()
		}
	}
}

// trim keeps the n highest of at least n ranks, by quickselect.
func (l *leaders) trim() {
	for low, high := 0, len(l.ranks); low < l.n && l.n < high; {
		part := l.ranks[low:high]
		part[0], part[len(part)/2] = part[len(part)/2], part[0]
		pivot, above := part[0], 0 // part[1:above+1] is higher than the pivot
		for i := 1; i < len(part); i++ {
			// A comparison would be a branch that cannot be predicted.
			r := part[i]
			part[i], part[above+1] = part[above+1], r
			above += int(uint64(pivot-r) >> 63)
		}
		part[0], part[above] = part[above], part[0]
		if low+above < l.n {
			low += above + 1
		} else {
			high = low + above
		}
	}
	l.ranks = l.ranks[:l.n]
	l.bar.Store(int64(slices.Min(l.ranks)))
}

// sorted returns the leaders, best first.
func (l *leaders) sorted() []Peak {
	if len(l.ranks) > l.n {
		l.trim()
	}
	slices.Sort(l.ranks)
	peaks := make([]Peak, 0, len(l.ranks))
	for _, r := range slices.Backward(l.ranks) {
		peaks = append(peaks, r.peak())
	}
	return peaks
}
