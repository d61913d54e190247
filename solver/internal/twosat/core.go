package twosat

import (
	"context"
	"slices"
)

// Core returns the indexes, in order, of some clauses that have no model, but
// have one if any of them is left out. It returns nil if the formula has a
// model. The error is that of ctx.
//
// It starts from two shortest paths of implications and tries leaving clauses
// out. Each trial is linear in what remains, and settles a whole run of clauses
// between two forks.
func (f Formula) Core(ctx context.Context) ([]int, error) {
	core, err := f.refute(ctx)
	if core == nil {
		return nil, err
	}
	needed := make([]bool, len(core))
	rest := f.subset(core)
	sole := rest.soleClauses()
	for i := 0; i < len(core); i++ {
		if needed[i] {
			continue
		}
		clause := rest.Clauses[i]
		rest.Clauses[i] = Clause{True, True}
		fewer, err := rest.refute(ctx)
		if err != nil {
			return nil, err
		}
		if fewer == nil {
			rest.Clauses[i] = clause
			rest.spread(i, needed, sole)
			continue
		}
		// What was needed is in every core, so it is among the fewer.
		for to, from := range fewer {
			core[to], needed[to] = core[from], needed[from]
		}
		core, rest, i = core[:len(fewer)], rest.subset(fewer), -1
		sole = rest.soleClauses()
	}
	return core, nil
}

// spread marks clause i as needed, and others that are needed because it is.
// A model of all but clause i can be changed to satisfy one of its literals
// instead; if that literal's negation is in a single clause, the result is a
// model of all but that one.
func (f Formula) spread(i int, needed []bool, sole []int32) {
	needed[i] = true
	for todo := []int32{int32(i)}; len(todo) > 0; {
		clause := f.Clauses[todo[len(todo)-1]]
		todo = todo[:len(todo)-1]
		for _, l := range clause {
			if next := sole[l.Not()]; next >= 0 && !needed[next] {
				needed[next] = true
				todo = append(todo, next)
			}
		}
	}
}

// soleClauses gives for each literal the one clause that holds it, or a
// negative number if none or several do.
func (f Formula) soleClauses() []int32 {
	const none, several = -1, -2
	sole := slices.Repeat([]int32{none}, len(f.Given))
	for i, clause := range f.Clauses {
		for _, l := range clause {
			if sole[l] == none || sole[l] == int32(i) {
				sole[l] = int32(i)
			} else {
				sole[l] = several
			}
		}
	}
	return sole
}

// subset returns the formula of some clauses that the given literals do not
// satisfy. Its variables are renumbered, so that work on it is small too.
func (f Formula) subset(indexes []int) Formula {
	renamed, literals := make([]Lit, len(f.Given)/2), True+1
	clauses := make([]Clause, len(indexes))
	for i, index := range indexes {
		clauses[i], _ = f.reduce(f.Clauses[index])
		for side, l := range clauses[i] {
			if l != False && renamed[l/2] == 0 {
				renamed[l/2], literals = literals, literals+2
			}
			clauses[i][side] = renamed[l/2] + l%2
		}
	}
	return Formula{clauses, NewAssignment(int(literals))}
}

// refute returns the indexes, in order, of the clauses on shortest paths from
// some literal to its negation and back, or nil if the formula has a model.
func (f Formula) refute(ctx context.Context) ([]int, error) {
	g := f.Graph()
	if g.broken() {
		return f.along(g.causes(True, False)), nil
	}
	l, err := g.contradictory(ctx, f.Given)
	if l == False {
		return nil, err
	}
	indexes := append(f.along(g.causes(l, l.Not())), f.along(g.causes(l.Not(), l))...)
	slices.Sort(indexes)
	return slices.Compact(indexes), nil
}

// Contradiction returns a loop of open literals, each of which implies the next,
// that leads from one to its negation and back. It is nil if there is none. The
// error is that of ctx.
func (f Formula) Contradiction(ctx context.Context) ([]Lit, error) {
	g := f.Graph()
	start, err := g.contradictory(ctx, f.Given)
	if start == False {
		return nil, err
	}
	var loop []Lit
	for _, end := range []Lit{start, start.Not()} {
		causes := g.causes(end.Not(), end)
		for l := end; l != end.Not(); l = causes[l] {
			loop = append(loop, causes[l])
		}
	}
	slices.Reverse(loop)
	return loop, nil
}

// contradictory returns an open literal in the component of its negation, or False.
func (g Graph) contradictory(ctx context.Context, given Assignment) (Lit, error) {
	component, err := g.components(ctx, given, nil)
	for l := Lit(0); int(l) < len(component); l += 2 {
		if given.Open(l) && component[l] == component[l.Not()] {
			return l, nil
		}
	}
	return False, err
}

// causes gives for each literal on a shortest path, which must exist, the one
// before it. All other literals get False.
func (g Graph) causes(from, to Lit) []Lit {
	reached := make([]Lit, len(g.first)-1)
	reached[from] = from
	for queue := []Lit{from}; reached[to] == False; queue = queue[1:] {
		for _, next := range g.Implied(queue[0]) {
			if reached[next] == False {
				reached[next] = queue[0]
				queue = append(queue, next)
			}
		}
	}
	causes := make([]Lit, len(reached))
	for l := to; l != from; l = reached[l] {
		causes[l] = reached[l]
	}
	return causes
}

// along returns the index of one clause for each step of a path, and erases the
// path from causes.
func (f Formula) along(causes []Lit) []int {
	var indexes []int
	for i, c := range f.Clauses {
		c, demands := f.reduce(c)
		if !demands {
			continue
		}
		for side, l := range c {
			if causes[l] == c[1-side].Not() {
				causes[l] = False
				indexes = append(indexes, i)
			}
		}
	}
	return indexes
}
