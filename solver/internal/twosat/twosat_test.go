package twosat

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

const literals = 18

func satisfies(a Assignment, clauses []Clause) bool {
	return !slices.ContainsFunc(clauses, func(c Clause) bool { return !a[c[0]] && !a[c[1]] })
}

func countModels(clauses []Clause) (n int) {
	a := NewAssignment(literals)
	for bits := range 1 << (literals/2 - 1) {
		for l := 2; l < literals; l++ {
			a[l] = bits>>(l/2-1)&1 == l&1
		}
		if satisfies(a, clauses) {
			n++
		}
	}
	return n
}

func TestAgreesWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		f := Formula{make([]Clause, 8+rng.IntN(16)), NewAssignment(literals)}
		for i := range f.Clauses {
			f.Clauses[i] = Clause{Lit(2 + rng.IntN(literals-2)), Lit(2 + rng.IntN(literals-2))}
		}
		n := countModels(f.Clauses)
		model, err := f.Solve(t.Context(), nil)
		if (err == nil) != (n > 0) {
			t.Fatalf("%v has %d models, but got %v", f.Clauses, n, err)
		}
		if n > 0 {
			other, _ := f.Other(t.Context(), model)
			if !satisfies(model, f.Clauses) || (other != nil) != (n > 1) ||
				n > 1 && (!satisfies(other, f.Clauses) || slices.Equal(other, model)) {
				t.Fatalf("%v has %d models, but got %v and %v", f.Clauses, n, model, other)
			}
			continue
		}
		indexes, _ := f.Core(t.Context())
		var core []Clause
		for _, i := range indexes {
			core = append(core, f.Clauses[i])
		}
		if countModels(core) > 0 {
			t.Fatalf("%v: the core %v has a model", f.Clauses, core)
		}
		for i := range core {
			if countModels(slices.Delete(slices.Clone(core), i, i+1)) == 0 {
				t.Fatalf("%v: the core %v does not need %v", f.Clauses, core, core[i])
			}
		}
	}
}

// chain returns a formula in which literal 2 must hold, and implies all the
// even literals in turn.
func chain(variables int) Formula {
	f := Formula{[]Clause{{2, False}}, NewAssignment(2 * variables)}
	for l := Lit(4); int(l) < len(f.Given); l += 2 {
		f.Clauses = append(f.Clauses, Clause{(l - 2).Not(), l})
	}
	return f
}

func TestLongChain(t *testing.T) {
	f := chain(200_000)
	model, err := f.Solve(t.Context(), nil)
	if err != nil || !satisfies(model, f.Clauses) {
		t.Fatalf("no model: %v", err)
	}
	if other, err := f.Other(t.Context(), model); other != nil || err != nil {
		t.Errorf("a second model, or the error %v", err)
	}
	f.Given[len(f.Given)-1] = true
	if _, err := f.Solve(t.Context(), nil); !errors.Is(err, ErrUnsatisfiable) {
		t.Errorf("with the last literal denied: %v", err)
	}
	if core, _ := f.Core(t.Context()); len(core) != len(f.Clauses) {
		t.Errorf("the core has %d of the %d clauses", len(core), len(f.Clauses))
	}
}

func TestCancellation(t *testing.T) {
	f := chain(10)
	model, _ := f.Solve(t.Context(), nil)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, solving := f.Solve(ctx, nil)
	_, seeking := f.Other(ctx, model)
	_, refuting := f.Core(ctx)
	for i, err := range []error{solving, seeking, refuting} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("call %d: %v", i+1, err)
		}
	}
}
