package gf2

import "slices"

// A Poly is a polynomial in t: bit i is the coefficient of tⁱ. Its last word
// is not zero, so the zero polynomial is empty. No method changes a Poly.
type Poly Vector

// Degree returns the highest power of t, or -1 for the zero polynomial.
func (p Poly) Degree() int { return Vector(p).Top() }

// IsZero reports whether p is the zero polynomial.
func (p Poly) IsZero() bool { return len(p) == 0 }

// Plus returns p + q.
func (p Poly) Plus(q Poly) Poly {
	if len(p) < len(q) {
		p, q = q, p
	}
	sum := slices.Clone(p)
	Vector(sum).Add(Vector(q))
	return sum.trimmed()
}

// Times returns p·q. It is quickest if p has few terms.
func (p Poly) Times(q Poly) Poly {
	product := make(Poly, len(p)+len(q))
	for power := range Vector(p).Ones() {
		product.addShifted(q, power)
	}
	return product.trimmed()
}

// DivMod returns the quotient and remainder of p by m, which is not zero.
func (p Poly) DivMod(m Poly) (quotient, remainder Poly) {
	degree := m.Degree()
	quotient, remainder = make(Poly, max(0, len(p)-len(m)+1)), slices.Clone(p)
	for power := p.Degree() - degree; power >= 0; power = remainder.Degree() - degree {
		Vector(quotient).AddBit(power, 1)
		remainder.addShifted(m, power)
		remainder = remainder.trimmed()
	}
	return quotient.trimmed(), remainder
}

// Mod returns p modulo m. Modulo zero, that is p itself.
func (p Poly) Mod(m Poly) Poly {
	if m.IsZero() {
		return p
	}
	_, remainder := p.DivMod(m)
	return remainder
}

// GCD returns the greatest common divisor of a and m, and a factor for which
// factor·a ≡ gcd modulo m.
func GCD(a, m Poly) (gcd, factor Poly) {
	// Euclid's algorithm keeps factor·a ≡ gcd and nextFactor·a ≡ next.
	gcd, factor = a, Poly{1}
	for next, nextFactor := m, Poly(nil); !next.IsZero(); {
		quotient, remainder := gcd.DivMod(next)
		gcd, next = next, remainder
		factor, nextFactor = nextFactor, factor.Plus(quotient.Times(nextFactor))
	}
	return gcd, factor
}

// addShifted adds q·t^power to p, which must have room for it.
func (p Poly) addShifted(q Poly, power int) {
	p, shift := p[power/64:], uint(power)%64
	var carry uint64
	for i, word := range q {
		p[i] ^= word<<shift | carry
		carry = word >> 1 >> (63 - shift)
	}
	if carry != 0 {
		p[len(q)] ^= carry
	}
}

func (p Poly) trimmed() Poly {
	for len(p) > 0 && p[len(p)-1] == 0 {
		p = p[:len(p)-1]
	}
	return p
}
