package game

import "crosswise/solver/puzzle"

// A Summary is what lists and statistics need of a game. It is stored with
// the game, so it can be had without reading the board or replaying a step.
type Summary struct {
	ID, Fragment string
	Kind         string // the name of the puzzle's Kind
	Size         puzzle.Size
	Level        puzzle.Level
	Date, Title  string
	Variant      bool // the puzzle has other rules than its Kind's classic ones
	InProgress   bool
	Notes
}

// Summary sums up the game as it stands.
func (g *Game) Summary() Summary {
	board := g.Puzzle().Board()
	return Summary{
		ID: g.id, Fragment: g.fragment, Kind: g.Puzzle().Kind().Name, Size: board.Grid.Size,
		Level: g.link.Level, Date: g.link.Date, Variant: board.Rules != "",
		InProgress: g.InProgress(), Notes: g.Notes,
	}
}

// Touched reports whether the game was more than looked at.
func (g *Game) Touched() bool { return g.Begun() || g.Helped || g.Win != nil }
