// Package twosat solves formulas whose clauses have two literals.
//
// The clause "a or b" says that not-a implies b, and not-b implies a. Literals
// in one strongly connected component of these implications stand or fall
// together, so a formula has no model exactly when some literal shares a
// component with its negation. The components also yield a model, a second
// model and the start of an unsatisfiable core, each in linear time and without
// recursion.
package twosat

import (
	"context"
	"errors"
)

// A Lit is a variable or its negation: variable v has the literals 2v and 2v+1.
type Lit int32

// Variable 0 is a constant, which fills the clauses of fewer than two literals.
const (
	False Lit = 0
	True  Lit = 1
)

// Not returns the literal's negation.
func (l Lit) Not() Lit { return l ^ 1 }

// A Clause demands that at least one of its literals holds.
type Clause [2]Lit

// An Assignment says of each literal whether it is known to hold. It must never
// hold both a literal and its negation.
type Assignment []bool

// NewAssignment returns an assignment to the literals below n that knows
// nothing but the constant.
func NewAssignment(n int) Assignment {
	a := make(Assignment, n)
	a[True] = true
	return a
}

// Open reports whether neither a literal nor its negation is known.
func (a Assignment) Open(l Lit) bool { return !a[l] && !a[l.Not()] }

// A Formula is a list of clauses, and the literals that are taken as given.
type Formula struct {
	Clauses []Clause
	Given   Assignment
}

// reduce returns what a clause still demands beyond the given literals, if
// anything. A literal that is left alone is doubled, and a clause that the
// given literals break becomes {False, False}.
func (f Formula) reduce(c Clause) (rest Clause, demands bool) {
	a, b := c[0], c[1]
	switch noA, noB := f.Given[a.Not()], f.Given[b.Not()]; {
	case f.Given[a] || f.Given[b]:
		return c, false
	case noA && noB:
		return Clause{False, False}, true
	case noA:
		return Clause{b, b}, true
	case noB:
		return Clause{a, a}, true
	}
	return c, true
}

// ErrUnsatisfiable says that a formula has no model.
var ErrUnsatisfiable = errors.New("the formula is unsatisfiable")

// Solve returns a model: an assignment to every variable that keeps the given
// literals and satisfies every clause. The error is ErrUnsatisfiable or that of
// ctx. Unless it is nil, progress is told the share of the search that is done.
func (f Formula) Solve(ctx context.Context, progress func(done float64)) (Assignment, error) {
	g := f.Graph()
	if g.broken() {
		return nil, ErrUnsatisfiable
	}
	component, err := g.components(ctx, f.Given, progress)
	if err != nil {
		return nil, err
	}
	model := make(Assignment, len(f.Given))
	for l := Lit(0); int(l) < len(model); l += 2 {
		holds := f.Given[l]
		if f.Given.Open(l) {
			if component[l] == component[l.Not()] {
				return nil, ErrUnsatisfiable
			}
			// The literal further downstream cannot imply its negation.
			holds = component[l] > component[l.Not()]
		}
		model[l], model[l.Not()] = holds, !holds
	}
	return model, nil
}
