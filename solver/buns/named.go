package buns

import (
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A NamedVariant is a variant that players are offered by name.
type NamedVariant struct {
	Name  words.Message
	Rules Rules
	// Size is one at which it can be generated at every level. A variant whose
	// aim is a picture has no other size.
	Size puzzle.Size
}

// Named returns the named variants, the classic game first.
func Named() []NamedVariant {
	five := puzzle.Size{Rows: 5, Cols: 5}
	return []NamedVariant{
		{words.New("buns.variant-classic"), Rules{}, five},
		{words.New("buns.variant-heart"), Rules{aim: "01010/11111/11111/01110/00100"}, five},
		{words.New("buns.variant-diagonals"), Rules{reach: ReachDiagonal}, five},
		{words.New("buns.variant-lines"), Rules{reach: ReachLines}, five},
		{words.New("buns.variant-wraparound"), Rules{wrap: true}, five},
		{words.New("buns.variant-holes"), Rules{aim: "-000-/00000/00-00/00000/-000-"}, five},
		{words.New("buns.variant-three-states"), Rules{states: 3}, five},
		{words.New("buns.variant-ring"), Rules{shape: puzzle.Ring}, puzzle.Size{Rows: 1, Cols: 8}},
		{words.New("buns.variant-hexagon"), Rules{shape: puzzle.Hexagon}, five},
	}
}
