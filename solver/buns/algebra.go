package buns

import (
	"crosswise/solver/internal/gf2"
	"crosswise/solver/puzzle"
)

// An algebra is the polynomial view of the boards of one size, R×C.
//
// Let f₀ = 1, f₁ = t and fₙ₊₁ = t·fₙ + fₙ₋₁, and write a row as the sum of fⱼ(t)
// over its columns j, modulo f_C(t). Multiplying by t then adds up each cell's
// two neighbours, so presses X change their own row by (t+1)·X, and chasing
// them from the top row changes what is left at the bottom by f_R(t+1)·X.
type algebra struct {
	puzzle.Size
	across []gf2.Poly // fⱼ(t), for j up to C
	down   []gf2.Poly // fᵢ(t+1), for i up to R
	gcd    gf2.Poly   // of f_R(t+1) and f_C(t)
	factor gf2.Poly   // factor·f_R(t+1) ≡ gcd, modulo f_C(t)
}

func newAlgebra(size puzzle.Size) *algebra {
	a := &algebra{Size: size, across: fibonacci(tAlone, size.Cols, nil), down: fibonacci(tPlus1, size.Rows, nil)}
	a.gcd, a.factor = gf2.GCD(a.down[size.Rows], a.across[size.Cols])
	return a
}

var tAlone, tPlus1 = gf2.Poly{0b10}, gf2.Poly{0b11}

// fibonacci returns the Fibonacci polynomials f₀(x) to fₙ(x) modulo m, for an n
// of at least 1.
func fibonacci(x gf2.Poly, n int, m gf2.Poly) []gf2.Poly {
	f := append(make([]gf2.Poly, 0, n+1), gf2.Poly{1}.Mod(m), x.Mod(m))
	for i := 1; i < n; i++ {
		f = append(f, x.Times(f[i]).Plus(f[i-1]).Mod(m))
	}
	return f
}

// nullity returns k, where a solvable board has 2ᵏ solutions.
func (a *algebra) nullity() int { return a.gcd.Degree() }

// topRow returns the presses in the top row of one solution. There is no
// solution unless the remainder is zero.
func (a *algebra) topRow(donuts bitmap) (top gf2.Vector, remainder gf2.Poly) {
	_, left := donuts.chase(nil)
	quotient, remainder := a.poly(left).DivMod(a.gcd)
	return a.row(quotient.Times(a.factor).Mod(a.across[a.Cols])), remainder
}

// poly returns the polynomial of a row.
func (a *algebra) poly(row gf2.Vector) (p gf2.Poly) {
	for col := range row.Ones() {
		p = p.Plus(a.across[col])
	}
	return p
}

// row is the inverse of poly. It relies on fⱼ having degree j.
func (a *algebra) row(p gf2.Poly) gf2.Vector {
	row := gf2.NewVector(a.Cols)
	for !p.IsZero() {
		col := p.Degree()
		row.AddBit(col, 1)
		p = p.Plus(a.across[col])
	}
	return row
}
