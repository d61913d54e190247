package modular

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomVector(random *rand.Rand, m Modulus, n int) Vector {
	v := NewVector(n)
	factor := 1 + random.IntN(2)*random.IntN(int(m)/2+1) // many vectors that share a factor with the modulus
	for i := range n {
		v.Set(i, random.IntN(int(m))*factor%int(m))
	}
	return v
}

func randomVectors(random *rand.Rand, m Modulus, count, n int) (vectors []Vector) {
	for range count {
		vectors = append(vectors, randomVector(random, m, n))
	}
	return vectors
}

// combine adds up columns entry by entry, with no help from the package's sums.
func combine(m Modulus, columns []Vector, x Vector) Vector {
	sum := make(Vector, len(columns[0]))
	for i := range len(sum) * lanes {
		total := 0
		for j, column := range columns {
			total += x.At(j) * column.At(i)
		}
		sum.Set(i, total%int(m))
	}
	return sum
}

// everyVector returns all vectors of n entries.
func everyVector(m Modulus, n int) []Vector {
	all := []Vector{NewVector(n)}
	for i := range n {
		for _, v := range slices.Clone(all) {
			for residue := 1; residue < int(m); residue++ {
				all = append(all, slices.Clone(v))
				all[len(all)-1].Set(i, residue)
			}
		}
	}
	return all
}

func TestSystemsAgreeWithTryingEverything(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for round := range 700 {
		m := Modulus(2 + round%7)
		n, equations := 1+random.IntN(min(5, 32/int(m))), 1+random.IntN(4)
		columns, goal := randomVectors(random, m, n, equations), randomVector(random, m, equations)
		quiet, lightest, sparsest := map[string]bool{}, 99, 99
		for _, x := range everyVector(m, n) {
			sum := combine(m, columns, x)
			if sum.Weight() == 0 {
				quiet[fmt.Sprint(x)] = true
			}
			if slices.Equal(sum, goal) {
				lightest, sparsest = min(lightest, x.Weight()), min(sparsest, len(x.Support()))
			}
		}

		s := NewSystem(m, columns)
		for i := range int(s.Kernel.Size().Int64()) {
			member := fmt.Sprint(s.Kernel.Member(i, n))
			if !quiet[member] {
				t.Fatalf("%x modulo %d: member %d is met twice, or not in the kernel", columns, m, i)
			}
			delete(quiet, member)
		}
		x, sparse := s.Solve(goal), Sparse(t.Context(), m, columns, goal)
		if len(quiet) > 0 || (x == nil) != (lightest == 99) || (x == nil) != (sparse == nil) {
			t.Fatalf("%x = %x modulo %d: got %x and %x, and missed %v", columns, goal, m, x, sparse, quiet)
		}
		if x == nil {
			continue
		}
		best := Search{Span: s.Kernel, Start: x}.Run(t.Context())
		if !slices.Equal(combine(m, columns, best.X), goal) || best.X.Weight() != lightest || best.Weight != lightest || best.Bound != lightest {
			t.Fatalf("%x = %x modulo %d: got %+v, want %d", columns, goal, m, best, lightest)
		}
		if !slices.Equal(combine(m, columns, sparse), goal) || len(sparse.Support()) != sparsest {
			t.Fatalf("%x = %x modulo %d: %x takes more than %d columns", columns, goal, m, sparse, sparsest)
		}
	}
}

// Small spans are always weighed whole, so this drives the views by itself.
func TestViewsKeepATrueBoundAndEndAtTheLightest(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for round := range 490 {
		m, n := Modulus(2+round%7), 8+random.IntN(30)
		h := newHowell(m, len(NewVector(n)))
		for _, v := range randomVectors(random, m, 1+random.IntN(max(4, 24/int(m))), n) {
			h.insert(v)
		}
		q := Search{Span: h.from(0), Start: randomVector(random, m, n)}
		lightest := q.Start.Weight()
		for i := range int(q.Span.Size().Int64()) {
			member := q.Span.Member(i, n)
			m.add(member, q.Start, 1)
			lightest = min(lightest, member.Weight())
		}
		if best := q.Run(t.Context()); best.Weight != lightest || best.X.Weight() != lightest {
			t.Fatalf("round %d: weighing all gives %+v, want %d", round, best, lightest)
		}

		s := newSearch(t.Context(), q)
		for _, p := range s.parts {
			for p.open() && s.going() {
				p.deepen()
				if b := s.best(); b.Bound > lightest || b.X.Weight() != b.Weight {
					t.Fatalf("round %d: %+v, but the lightest is %d", round, b, lightest)
				}
			}
		}
		best := s.best()
		m.add(best.X, q.Start, -1)
		if best.Weight != lightest || h.reduce(best.X) >= 0 {
			t.Fatalf("round %d: the views give %+v, want %d", round, best, lightest)
		}
	}
}

func TestAHugeSpanEndsWithItsLimitOrContext(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	columns, planted := randomVectors(random, 3, 200, 150), NewVector(200)
	s := NewSystem(3, columns)
	q := Search{Span: s.Kernel, Start: randomVector(random, 3, 200), Limit: 1 << 20}
	best := q.Run(t.Context())
	if best.Bound == 0 || best.Bound >= best.Weight || best.Weight >= q.Start.Weight() || best.Work > 2*q.Limit ||
		!slices.Equal(combine(3, columns, best.X), combine(3, columns, q.Start)) {
		t.Errorf("got %+v", best)
	}

	ctx, stop := context.WithCancel(t.Context())
	q.Limit, q.Report = 0, func(float64, func() Best) { stop() }
	if best := q.Run(ctx); best.Bound >= best.Weight {
		t.Errorf("got %+v", best)
	}

	for i := range 6 {
		planted.Set(30*i, 1)
	}
	if best := (Search{Span: s.Kernel, Start: s.Solve(combine(3, columns, planted))}).Run(t.Context()); best.Weight != 6 || best.Bound != 6 {
		t.Errorf("six columns were taken, but the result is %+v", best)
	}
}
