package twosat

import (
	"context"
	"math"

	"crosswise/solver/internal/pace"
)

// A Graph holds the implications among the literals that a formula leaves open.
// A literal that a clause demands outright is implied by its own negation, and
// a clause that is already broken makes True imply False.
type Graph struct {
	first   []int32 // literal l implies implied[first[l]:first[l+1]]
	implied []Lit
}

// Graph returns the formula's implications.
func (f Formula) Graph() Graph {
	// A counting sort: each first[l] is moved to the end of its run, and comes
	// back to the start as the run is filled.
	first := make([]int32, len(f.Given)+1)
	for _, c := range f.Clauses {
		if c, demands := f.reduce(c); demands {
			first[c[0].Not()]++
			if c[0] != c[1] {
				first[c[1].Not()]++
			}
		}
	}
	var total int32
	for l, n := range first {
		total += n
		first[l] = total
	}
	implied := make([]Lit, total)
	add := func(from, to Lit) {
		first[from]--
		implied[first[from]] = to
	}
	for _, c := range f.Clauses {
		if c, demands := f.reduce(c); demands {
			add(c[0].Not(), c[1])
			if c[0] != c[1] {
				add(c[1].Not(), c[0])
			}
		}
	}
	return Graph{first, implied}
}

// Implied returns the literals that follow from l by a single clause.
func (g Graph) Implied(l Lit) []Lit { return g.implied[g.first[l]:g.first[l+1]] }

// broken reports whether the given literals break a clause.
func (g Graph) broken() bool { return len(g.Implied(True)) > 0 }

// block is the number of literals visited between two looks at the context.
const block = 1 << 17

// components labels each open literal with its strongly connected component, by
// Tarjan's method. Labels count down from math.MaxInt32, and no literal implies
// one with a lower label.
func (g Graph) components(ctx context.Context, given Assignment, progress func(float64)) ([]int32, error) {
	type visit struct {
		lit  Lit
		edge int32 // the next of its implications to follow
	}
	// One array has three uses. It holds 0 for a literal not yet seen; for
	// one that is waiting, the lowest place in waiting that it is known to
	// reach, counted from 1; and in the end the label, which exceeds any place.
	low := make([]int32, len(given))
	// Growing these would leave garbage several times their size.
	deepest := min(len(given), len(g.implied)+1)
	path, waiting := make([]visit, 0, deepest), make([]Lit, 0, deepest)
	label, seen := int32(math.MaxInt32), 0

	for root := range Lit(len(given)) {
		if !given.Open(root) || low[root] != 0 {
			continue
		}
		path = append(path, visit{root, g.first[root]})
	search:
		for len(path) > 0 {
			top := &path[len(path)-1]
			l := top.lit
			if low[l] == 0 {
				if seen%block == 0 {
					if pace.Stopped(ctx) {
						return nil, ctx.Err()
					}
					if progress != nil && seen > 0 {
						progress(float64(seen) / float64(len(given)))
					}
				}
				seen++
				waiting = append(waiting, l)
				low[l] = int32(len(waiting))
			}
			for end := g.first[l+1]; top.edge < end; top.edge++ {
				next := g.implied[top.edge]
				if low[next] == 0 {
					path = append(path, visit{next, g.first[next]})
					continue search // and come back to this same edge
				}
				low[l] = min(low[l], low[next])
			}
			path = path[:len(path)-1]
			if place := low[l] - 1; waiting[place] == l {
				for _, member := range waiting[place:] {
					low[member] = label
				}
				waiting = waiting[:place]
				label--
			}
		}
	}
	return low, nil
}
