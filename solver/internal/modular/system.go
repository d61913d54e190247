package modular

import "slices"

// A System asks how often to take each of some columns, so that they add up to
// a goal.
type System struct {
	// Each row is a sum of columns, followed by how often it takes each.
	howell
	sumWords int
	// Kernel holds the differences between the solutions for one goal.
	Kernel Span
}

// NewSystem returns the system of at least one column. Any multiple of the free
// columns may be added too, and a solution does not count it. All are of one
// length.
func NewSystem(m Modulus, columns []Vector, free ...Vector) *System {
	sumWords, counts := len(columns[0]), NewVector(len(columns))
	s := &System{howell: newHowell(m, sumWords+len(counts)), sumWords: sumWords}
	for i, column := range slices.Concat(columns, free) {
		row := slices.Concat(column, counts)
		if i < len(columns) {
			row[sumWords:].Set(i, 1)
		}
		s.insert(row)
	}
	s.Kernel = s.from(sumWords)
	return s
}

// Solve returns one solution, or nil if there is none.
func (s *System) Solve(goal Vector) Vector {
	row := make(Vector, len(s.rows)/lanes)
	s.add(row, goal, -1)
	if col := s.reduce(row); col >= 0 && col < s.sumWords*lanes {
		return nil
	}
	return row[s.sumWords:]
}
