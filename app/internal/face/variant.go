package face

import (
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A Turn returns a grid's cells turned or mirrored, as a new grid.
type Turn = func(puzzle.Grid) puzzle.Grid

// A Variant is the rules of a board as a value, which never changes and which
// == compares. Its methods take only variants of the same game.
type Variant interface {
	// String returns the words of puzzle.Board.Rules.
	String() string
	// Symbols returns the cells that a board may hold, the blank one first.
	Symbols() string
	// Outline returns the shape of a board, and its switches.
	Outline() puzzle.Outline
	// Wired reports whether the rules name cells by their numbers in reading order.
	Wired() bool
	// Sizes returns those that players are offered, smallest first.
	Sizes() []puzzle.Size
	// Restate returns the cells of another variant in the symbols of this one.
	Restate(cells puzzle.Grid, from Variant) puzzle.Grid
	// Turned returns the rules for a board after a turn.
	Turned(Turn) Variant
	// Scaled returns the rules for a new puzzle of a size.
	Scaled(puzzle.Size) Variant
	// Cleared returns a board of a size with nothing on it. Under a target, that
	// is the target.
	Cleared(puzzle.Size) puzzle.Grid

	// Target returns the picture that the rules hold, in the symbols of a board,
	// or the zero Grid.
	Target() puzzle.Grid
	// WithTarget returns the rules with a picture for a board of the same size.
	// The picture gets the holes of the board.
	WithTarget(target, board puzzle.Grid) Variant
}

// Variants are the rules that a game can be played by.
type Variants struct {
	Classic Variant
	Parse   func(words string) (Variant, error)
	// Like returns the rules that generate more puzzles like one.
	Like func(puzzle.Puzzle) Variant
	// Named are offered by name. IndexOf finds a variant among them at any size, or returns -1.
	Named   func() []NamedVariant
	IndexOf func(Variant) int
	// Traits says in a few words how a puzzle differs from the classic game.
	Traits func(puzzle.Puzzle) string
	// NewForm returns a form that is drawn with some switches on.
	NewForm func(on []string) Form
}

// A NamedVariant has a picture of what sets it apart.
type NamedVariant struct {
	Name    words.Message
	Variant Variant
	Sample  Scene
}

// Classic returns the rules of a board that names none.
func (f *Face) Classic() Variant {
	if f.Variants == nil {
		return only{f.Kind}
	}
	return f.Variants.Classic
}

// Variant reads the words of a board's rules.
func (f *Face) Variant(words string) (Variant, error) {
	if f.Variants != nil {
		return f.Variants.Parse(words)
	}
	if _, err := f.Kind.Variant(words); err != nil {
		return nil, err
	}
	return f.Classic(), nil
}

// RulesLike returns the words that generate more puzzles like one.
func (f *Face) RulesLike(p puzzle.Puzzle) string {
	if f.Variants == nil {
		return ""
	}
	return f.Variants.Like(p).String()
}

// UsualSize returns the size that a board gets when it takes the shape of some rules.
func UsualSize(v Variant) puzzle.Size {
	sizes := v.Sizes()
	return sizes[(len(sizes)-1)/2]
}

// only is the Variant of a game that has no other.
type only struct{ kind *puzzle.Kind }

func (only) String() string                                   { return "" }
func (o only) Symbols() string                                { return o.kind.Symbols }
func (only) Restate(cells puzzle.Grid, _ Variant) puzzle.Grid { return cells }
func (only) Outline() puzzle.Outline                          { return puzzle.Outline{} }
func (only) Wired() bool                                      { return false }
func (o only) Sizes() []puzzle.Size                           { return o.kind.Presets }
func (o only) Turned(Turn) Variant                            { return o }
func (o only) Scaled(puzzle.Size) Variant                     { return o }
func (o only) Cleared(size puzzle.Size) puzzle.Grid           { return puzzle.NewGrid(size, o.kind.Symbols[0]) }
func (only) Target() puzzle.Grid                              { return puzzle.Grid{} }
func (o only) WithTarget(_, _ puzzle.Grid) Variant            { return o }
