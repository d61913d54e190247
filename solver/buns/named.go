package buns

import "crosswise/solver/puzzle"

// A NamedVariant is a variant that players are offered by name.
type NamedVariant struct {
	Name  string
	Rules Rules
	// Size is one at which it can be generated at every level. A variant whose
	// aim is a picture has no other size.
	Size puzzle.Size
}

// Named returns the named variants, the classic game first.
func Named() []NamedVariant {
	five := puzzle.Size{Rows: 5, Cols: 5}
	return []NamedVariant{
		{"Classic", Rules{}, five},
		{"Heart", Rules{aim: "01010/11111/11111/01110/00100"}, five},
		{"Diagonals", Rules{reach: ReachDiagonal}, five},
		{"Rows and columns", Rules{reach: ReachLines}, five},
		{"Wraparound", Rules{wrap: true}, five},
		{"Holes", Rules{aim: "-000-/00000/00-00/00000/-000-"}, five},
		{"Three states", Rules{states: 3}, five},
	}
}
