package face

import (
	"math/big"

	"crosswise/solver/puzzle"
)

// Solutions tells how many solutions a board has, and how they differ.
type Solutions struct {
	// Won is the board as it looks when won. The other fields are the same for
	// every solvable board that is won this way.
	Won puzzle.Board
	// Count counts solutions. Quiet counts the quiet patterns, which are the sets
	// of moves that change nothing, the empty one included.
	Count, Quiet *big.Int
	// Pattern returns the quiet pattern with a number, or the zero Grid.
	Pattern func(number int) puzzle.Grid
}
