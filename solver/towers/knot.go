package towers

import (
	"math/rand/v2"
	"slices"

	"crosswise/solver/internal/twosat"
	"crosswise/solver/puzzle"
)

// A knot is the structure behind a what-if. It is a ring of cannons, each turned
// away from a robber that the next one hits, so that they can only be turned
// round all together; and one more robber, which two of them hit and which rules
// that out. If no other robber leads into the ring, no direct step can touch it.
// Its shortest what-if takes the shorter arc between those two cannons, so it
// is one robber longer than that arc.
type knot struct{ arcs [2]int } // odd, since rows and columns take turns

// A tie is one robber of a knot, in terms that outlast changes to the layout.
type tie struct {
	robber puzzle.Cell
	towers [2]puzzle.Cell // in its row and in its column
	hits   [2]bool        // whether each fires at it
}

// tieAt describes a site that two undecided cannons can reach. For any other
// cell it returns the zero tie.
func (l *layout) tieAt(c puzzle.Cell) tie {
	i, free := l.site(c)
	if !free {
		return tie{}
	}
	t := tie{robber: c}
	for side, a := range l.Clauses[i] {
		if !l.Given.Open(a) {
			return tie{}
		}
		t.towers[side], t.hits[side] = l.tower(a), l.solution[a]
	}
	return t
}

// tiedAims returns the solution's aims for the cannons of some ties, or false if
// the layout no longer has them all.
func (l *layout) tiedAims(ties []tie) ([]aim, bool) {
	var aims []aim
	for _, t := range ties {
		if l.tieAt(t.robber) != t {
			return nil, false
		}
		i, _ := l.site(t.robber)
		for _, a := range l.Clauses[i] {
			if l.solution[a] {
				aims = append(aims, a)
			}
		}
	}
	return aims, true
}

// findKnot returns the ties of a knot that uses none of the taken aims, or nil.
func (l *layout) findKnot(rng *rand.Rand, k knot, g twosat.Graph, taken []aim) []tie {
	busy := make([]bool, l.end())
	for _, a := range taken {
		busy[a] = true
	}
	var ring []aim
	var pair twosat.Clause
	size := k.arcs[0] + k.arcs[1]
	// extend tries to close the ring through a, with the pair at the arcs' ends.
	var extend func(a aim) bool
	extend = func(a aim) bool {
		if len(ring) == size {
			return a == pair[0]
		}
		if busy[a] || (a == pair[1]) != (len(ring) == k.arcs[0]) {
			return false
		}
		ring, busy[a] = append(ring, a), true
		if slices.ContainsFunc(g.Implied(a), extend) {
			return true
		}
		ring, busy[a] = ring[:len(ring)-1], false
		return false
	}

	first := rng.IntN(len(l.Clauses))
	for i := range l.Clauses {
		pair = l.Clauses[(first+i)%len(l.Clauses)]
		if !l.solution[pair[0]] || !l.solution[pair[1]] || pair == struckOut || !extend(pair[0]) {
			continue
		}
		t := l.tieAt(l.crossing(pair[0], pair[1]))
		ties := []tie{t}
		for j, a := range ring {
			t = l.tieAt(l.crossing(a, ring[(j+1)%size]))
			ties = append(ties, t)
		}
		return ties
	}
	return nil
}

// tangle measures how near a layout's cannons, but for the taken ones, are to
// forming rings: it counts those that could both take a deduction and pass it on.
func (l *layout) tangle(g twosat.Graph, taken []aim) int {
	in, out := make([]int, l.end()), make([]int, l.end())
	for a := firstAim; a < l.end(); a++ {
		if !l.solution[a] || slices.Contains(taken, a) {
			continue
		}
		for _, next := range g.Implied(a) {
			if !slices.Contains(taken, next) {
				out[a]++
				in[next]++
			}
		}
	}
	n := 0
	for a := firstAim; a < l.end(); a++ {
		if in[a] > 0 && out[a] > 0 {
			n += 2
		}
	}
	return n
}
