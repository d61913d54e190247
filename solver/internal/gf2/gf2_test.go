package gf2

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomVector(random *rand.Rand, n int) Vector {
	v := NewVector(n)
	for i := range n {
		v.AddBit(i, random.Uint64N(2))
	}
	return v
}

func randomPoly(random *rand.Rand) Poly {
	return Poly(randomVector(random, random.IntN(200))).trimmed()
}

func TestVector(t *testing.T) {
	v, ones := NewVector(200), []int{0, 63, 64, 130}
	if v.Top() != -1 {
		t.Errorf("the top of zero is %d", v.Top())
	}
	for _, i := range ones {
		v.AddBit(i, 1)
	}
	if got := slices.Collect(v.Ones()); !slices.Equal(got, ones) || v.Weight() != 4 || v.Top() != 130 {
		t.Errorf("ones %v, weight %d, top %d", got, v.Weight(), v.Top())
	}
	if v.Dot(Vector{1, 1}) != 0 || v.Dot(Vector{0b11}) != 1 || v.Bit(63) != 1 || v.Bit(62) != 0 {
		t.Errorf("wrong bits in %b", v)
	}
}

func TestTimesIsLongMultiplication(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		p, q, want := randomPoly(random), randomPoly(random), NewVector(400)
		for i := range Vector(p).Ones() {
			for j := range Vector(q).Ones() {
				want.AddBit(i+j, 1)
			}
		}
		if got := p.Times(q); !slices.Equal(got, Poly(want).trimmed()) {
			t.Fatalf("%x·%x = %x, want %x", p, q, got, want)
		}
	}
}

func TestDivModAndGCD(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 500 {
		common := randomPoly(random)
		a, m := randomPoly(random).Times(common), randomPoly(random).Times(common)
		if m.IsZero() {
			continue
		}
		quotient, remainder := a.DivMod(m)
		if !slices.Equal(quotient.Times(m).Plus(remainder), a) || remainder.Degree() >= m.Degree() {
			t.Fatalf("%x / %x = %x, remainder %x", a, m, quotient, remainder)
		}
		// A common divisor that is a combination of the two is the greatest.
		gcd, factor := GCD(a, m)
		if !a.Mod(gcd).IsZero() || !m.Mod(gcd).IsZero() || !factor.Times(a).Plus(gcd).Mod(m).IsZero() {
			t.Fatalf("GCD(%x, %x) = %x, %x", a, m, gcd, factor)
		}
	}
}

func TestSystem(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 100 {
		n := 1 + random.IntN(140)
		s, secret := NewSystem(n), randomVector(random, n)
		var sides []Vector
		for range random.IntN(n + 10) {
			lhs := randomVector(random, n)
			sides = append(sides, lhs)
			s.Add(lhs, secret.Dot(lhs))
			if s.Add(lhs, 0) {
				t.Fatal("an equation was added twice")
			}
		}
		solution, kernel, span := s.Solution(), s.Kernel(), NewSystem(n)
		for _, lhs := range sides {
			if solution.Dot(lhs) != secret.Dot(lhs) || slices.ContainsFunc(kernel, func(x Vector) bool { return x.Dot(lhs) != 0 }) {
				t.Fatalf("the solution or the kernel fails %x", lhs)
			}
		}
		for _, x := range kernel {
			span.Add(x, 0)
		}
		if span.Rank() != len(kernel) || s.Rank()+len(kernel) != n {
			t.Fatalf("%d unknowns, rank %d, and %d kernel vectors of rank %d", n, s.Rank(), len(kernel), span.Rank())
		}
	}
}
