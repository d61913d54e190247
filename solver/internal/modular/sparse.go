package modular

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"crosswise/solver/internal/pace"
)

// Sparse returns multiples of few columns that add up to a goal, or nil if none
// do. Where one or two columns are enough it takes no more. Otherwise it solves
// for the goal with a number of random bases, fewer if ctx ends.
func Sparse(ctx context.Context, m Modulus, columns []Vector, goal Vector) Vector {
	if x := m.twoAtMost(columns, goal); x != nil {
		return x
	}
	var best Vector
	random := rand.New(rand.NewPCG(0, 0))
	length := len(goal) * lanes
	for range max(1, min(500, 4*quickWork/(length*length*len(goal)+len(columns)))) {
		x := m.solveWith(random.Perm(len(columns)), columns, goal)
		if x == nil {
			return nil
		}
		if best == nil || len(x.Support()) < len(best.Support()) {
			best = x
		}
		if len(best.Support()) <= 3 || pace.Stopped(ctx) {
			break
		}
	}
	return best
}

// twoAtMost returns a solution that takes as few columns as can be, if that is
// two at most, and otherwise nil.
func (m Modulus) twoAtMost(columns []Vector, goal Vector) Vector {
	x := NewVector(len(columns))
	if goal.next(0) < 0 {
		return x
	}
	type multiple struct{ column, times int }
	met, found := map[string]multiple{}, []multiple(nil)
	for i, column := range columns {
		for times := 1; times < int(m); times++ {
			rest := slices.Clone(goal)
			m.add(rest, column, -times)
			if rest.next(0) < 0 {
				x.Set(i, times)
				return x
			}
			if other, ok := met[fmt.Sprint(rest)]; ok && found == nil && other.column != i {
				found = []multiple{other, {i, times}}
			}
			met[fmt.Sprint(m.times(column, times))] = multiple{i, times}
		}
	}
	if found == nil {
		return nil
	}
	for _, f := range found {
		x.Set(f.column, f.times)
	}
	return x
}

// solveWith takes columns in an order until they span the goal.
func (m Modulus) solveWith(order []int, columns []Vector, goal Vector) Vector {
	h, rest := newHowell(m, len(goal)), slices.Clone(goal)
	var taken []int
	var basis []Vector
	for _, i := range order {
		column := slices.Clone(columns[i])
		if h.reduce(column) < 0 {
			continue
		}
		h.insert(column)
		taken, basis = append(taken, i), append(basis, columns[i])
		if h.reduce(rest) < 0 {
			x := NewVector(len(columns))
			x.place(taken, NewSystem(m, basis).Solve(goal))
			return x
		}
	}
	return nil
}
