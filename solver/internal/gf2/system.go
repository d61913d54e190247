package gf2

// A System is a set of independent linear equations, kept in echelon form.
type System struct {
	equations []equation // by their highest unknown; lhs is nil where there is none
	rank      int
}

type equation struct {
	lhs Vector
	rhs uint64
}

// NewSystem returns a system with no equations yet.
func NewSystem(unknowns int) *System { return &System{equations: make([]equation, unknowns)} }

// Rank returns the number of equations.
func (s *System) Rank() int { return s.rank }

// Add adds the equation lhs·x = rhs, and reports true, unless lhs is a sum of
// earlier left-hand sides.
func (s *System) Add(lhs Vector, rhs uint64) bool {
	lhs = append(Vector(nil), lhs...)
	for top := lhs.Top(); top >= 0; top = lhs.Top() {
		lhs = lhs[:top/64+1]
		earlier := s.equations[top]
		if earlier.lhs == nil {
			s.equations[top] = equation{lhs, rhs}
			s.rank++
			return true
		}
		lhs.Add(earlier.lhs)
		rhs ^= earlier.rhs
	}
	return false
}

// Solution returns an x that satisfies every equation.
func (s *System) Solution() Vector {
	x := NewVector(len(s.equations))
	for i, e := range s.equations {
		x.AddBit(i, x.Dot(e.lhs)^e.rhs)
	}
	return x
}

// Kernel returns a basis of the vectors that make every left-hand side zero.
func (s *System) Kernel() []Vector {
	var basis []Vector
	for free := range s.equations {
		if s.equations[free].lhs != nil {
			continue
		}
		x := NewVector(len(s.equations))
		x.AddBit(free, 1)
		for i, e := range s.equations {
			x.AddBit(i, x.Dot(e.lhs))
		}
		basis = append(basis, x)
	}
	return basis
}
