package towers

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"crosswise/solver/internal/pace"
	"crosswise/solver/internal/twosat"
)

// A reasoner follows implications as a player does, one robber at a time.
type reasoner struct {
	graph twosat.Graph
	known twosat.Assignment

	// The latest supposition: the aims that it reached, in order, and for each
	// the aim that forced it and the number of robbers on the way.
	reached []aim
	cause   []aim // itself for a supposed aim, noAim for one not reached
	depth   []int32
}

func newReasoner(f twosat.Formula) *reasoner {
	n := len(f.Given)
	return &reasoner{graph: f.Graph(), known: slices.Clone(f.Given), cause: make([]aim, n), depth: make([]int32, n)}
}

// learn adds an aim to what is known, with all that follows by direct steps.
// The aim must be part of a solution.
func (r *reasoner) learn(a aim) {
	for todo := []aim{a}; len(todo) > 0; {
		a, todo = todo[len(todo)-1], todo[:len(todo)-1]
		if !r.known[a] {
			r.known[a] = true
			todo = append(todo, r.graph.Implied(a)...)
		}
	}
}

// learnDirectly takes all the direct steps that some robbers allow.
func (r *reasoner) learnDirectly(robbers []twosat.Clause) {
	for _, c := range robbers {
		if a := lastChance(c, r.known); a != noAim {
			r.learn(a)
		}
	}
}

// finished reports whether every cannon's aim is known.
func (r *reasoner) finished() bool {
	for a := firstAim; int(a) < len(r.known); a += 2 {
		if r.known.Open(a) {
			return false
		}
	}
	return true
}

// A deadEnd shows that some supposed aims leave a robber alive. Each of its two
// branches starts with a supposed aim, in which each aim forces the next, and
// ends with a cannon turned away from that robber. If only one cannon can reach
// the robber, the branches are the same.
type deadEnd [2][]aim

// length is the number of robbers on the way, if the branches part at once.
func (d *deadEnd) length() int { return len(d[0]) + len(d[1]) - 1 }

const unlimited = math.MaxInt

// suppose returns the shortest dead end that some aims lead to, or nil if none is
// within longest. Safe says that there is none of any length. Then the aims, and
// all that they force, are part of a solution if the known aims are.
func (r *reasoner) suppose(longest int, aims ...aim) (d *deadEnd, safe bool) {
	for _, a := range r.reached {
		r.cause[a] = noAim
	}
	r.reached = append(r.reached[:0], aims...)
	for _, a := range aims {
		r.cause[a], r.depth[a] = a, 0
	}
	var ends [2]aim
	safe = true
	for i := 0; i < len(r.reached); i++ {
		a := r.reached[i]
		// The search is breadth first, so a dead end first seen from here has
		// no branch shorter than this one.
		if 2*int(r.depth[a])+1 > longest {
			safe = false
			break
		}
		for _, next := range r.graph.Implied(a) {
			if r.cause[next.Not()] != noAim {
				safe = false
				if n := int(r.depth[a]+r.depth[next.Not()]) + 1; n <= longest {
					ends, longest = [2]aim{a, next.Not()}, n-1
				}
			} else if r.cause[next] == noAim && !r.known[next] {
				r.cause[next], r.depth[next] = a, r.depth[a]+1
				r.reached = append(r.reached, next)
			}
		}
	}
	if ends[0] == noAim {
		return nil, safe
	}
	return &deadEnd{r.branch(ends[0]), r.branch(ends[1])}, false
}

// branch returns the aims that led to one that was reached, and that one.
func (r *reasoner) branch(a aim) []aim {
	aims := make([]aim, r.depth[a]+1)
	for i := range slices.Backward(aims) {
		aims[i], a = a, r.cause[a]
	}
	return aims
}

// pinwheel is the length of the shortest what-if that any map can have.
const pinwheel = 4

// suspects returns the aims with which a shortest what-if could start, given a
// solution. Such an aim turns a cannon away from at least two robbers: with only
// one, the what-if could start a step later.
func (r *reasoner) suspects(solution twosat.Assignment) []aim {
	var aims []aim
	for a := firstAim; int(a) < len(solution); a++ {
		if !solution[a] && r.known.Open(a) && len(r.graph.Implied(a)) >= 2 {
			aims = append(aims, a)
		}
	}
	return aims
}

// shortestWhatIf returns the shortest dead end that any one aim leads to, or
// nil if nothing is forced. No direct step must be left. If ctx ends first, it
// returns the shortest so far with the error.
func (r *reasoner) shortestWhatIf(ctx context.Context, solution twosat.Assignment) (*deadEnd, error) {
	suspects := r.suspects(solution)
	// Whatever a safe aim forces is safe too, and need not be tried. On a long
	// chain, a shuffled order skips nearly all of it, whichever way it runs.
	rand.New(rand.NewPCG(0, 0)).Shuffle(len(suspects), func(i, j int) {
		suspects[i], suspects[j] = suspects[j], suspects[i]
	})
	cleared := make([]bool, len(solution))

	// Short what-ifs are the common ones, so the searches start out shallow.
	for longest := pinwheel; len(suspects) > 0; longest *= 4 {
		var best *deadEnd
		for i, a := range suspects {
			if i%64 == 0 && pace.Stopped(ctx) {
				return best, ctx.Err()
			}
			if cleared[a] {
				continue
			}
			switch d, safe := r.suppose(longest, a); {
			case d != nil && d.length() == pinwheel:
				return d, nil
			case d != nil:
				best, longest = d, d.length()-1
			case safe:
				for _, a := range r.reached {
					cleared[a] = true
				}
			}
		}
		if best != nil {
			return best, nil
		}
		suspects = slices.DeleteFunc(suspects, func(a aim) bool { return cleared[a] })
	}
	return nil, nil
}
