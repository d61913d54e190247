package twosat

import (
	"context"
	"math"
	"slices"
)

// Other returns a model that differs from the given one, or nil if there is
// none. The error is that of ctx.
//
// Any other model makes some false literals true, and all that they imply. Among
// those is a whole component that implies no false literal outside itself. So it
// is enough to try each such component alone: it can be made true unless it
// implies the negation of one of its members.
func (f Formula) Other(ctx context.Context, model Assignment) (Assignment, error) {
	g := f.Graph()
	component, err := g.components(ctx, f.Given, nil)
	if err != nil {
		return nil, err
	}
	candidate := func(l Lit) bool { return !model[l] && f.Given.Open(l) }
	stuck := make([]bool, len(model)) // by distance of the label from the first
	for l := range Lit(len(model)) {
		if !candidate(l) {
			continue
		}
		for _, next := range g.Implied(l) {
			if !model[next] && component[next] != component[l] || component[next.Not()] == component[l] {
				stuck[math.MaxInt32-component[l]] = true
			}
		}
	}
	for l := range Lit(len(model)) {
		if !candidate(l) || stuck[math.MaxInt32-component[l]] {
			continue
		}
		other := slices.Clone(model)
		for member, label := range component {
			if label == component[l] {
				other[member], other[Lit(member).Not()] = true, false
			}
		}
		return other, nil
	}
	return nil, nil
}
