package face

import (
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// Editing is what the editor needs to know of one kind of puzzle.
type Editing struct {
	// Pieces returns what a board is painted with. The first is in hand at the start.
	Pieces func(Variant) []Piece
	// Tips are said after those that hold for every puzzle.
	Tips []words.Message
	// Turned, if set, is for symbols that point somewhere. It gets cells that a
	// turn has moved, and returns them as they point after it.
	Turned func(moved puzzle.Grid, turn Turn) puzzle.Grid
	// Repair, if set, names the repair that a result calls for, if any.
	Repair func(puzzle.Result) words.Message
}

// A Piece is a symbol that a board may hold, or [Press].
type Piece struct {
	Symbol  byte
	Name    words.Message
	Sprites string
}

// Press is the Symbol of a piece that paints by pressing, as a player would.
const Press byte = 0
