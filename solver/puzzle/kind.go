package puzzle

import (
	"context"

	"crosswise/solver/words"
)

// A Goal says which of a puzzle's valid answers are the best.
type Goal int

// The goals.
const (
	Any    Goal = iota // every valid answer is as good as another
	Fewest             // the lower the value, the better
	Most               // the higher the value, the better
)

// A Kind is one of the games. Callers must not change it.
type Kind struct {
	// Name is the game's name in lower case, as commands and links spell it.
	Name string
	// Title is its name for people.
	Title words.Message
	// Symbols are the cells that a board may hold, the blank one first.
	// Links store indexes into it, so the order is fixed for good.
	Symbols string
	// Marks are the cells that a position may hold, also in a fixed order.
	Marks string
	// Pieces are the symbols by which the reader recognises this game in a text.
	Pieces string
	// Lamps says that a cell is a Hole or in one of several states. People write
	// those as digits or in any two symbols, and the rule states=N counts them.
	Lamps bool
	// Counted says that a board's size is followed by a count of pieces.
	Counted bool
	// Goal ranks answers by their value, and Unit is what the value counts.
	Goal Goal
	Unit string
	// Presets are the sizes that players are offered, smallest first.
	// Each can be generated at every level, except the first at Fiendish.
	Presets []Size
	// Smallest and Largest bound the sides of a generated puzzle.
	Smallest, Largest int

	// New returns the puzzle on a board, or says why the board is not one.
	// The puzzle keeps the board's cells, which must not change afterwards.
	New func(Board) (Puzzle, error)
	// Generate makes the puzzle that a Spec stands for: the same one on every
	// platform and in every release. It always ends, with an error if it
	// cannot make such a puzzle.
	Generate func(context.Context, Spec) (Puzzle, error)
	// Rate is set for a game whose puzzles have a level however many best answers
	// they have. It fails only if ctx ends first.
	Rate func(context.Context, Puzzle) (Rating, error)
	// Vary is nil for a game without variants. Callers use [Kind.Variant].
	Vary func(rules string) (Variant, error)
	// RuleNames are the names in its rules, such as "states" in "states=3".
	// Classic is a rule word that stands for the classic game.
	RuleNames []string
	Classic   string
}

// A Variant is a Kind under some rules.
type Variant struct {
	// Rules is the one spelling of the rules that puzzles and links use. It is
	// empty for the classic game.
	Rules string
	// Symbols and Marks replace the Kind's. Their order is fixed too.
	Symbols, Marks string
	// Size is that of every board, if the rules fix it.
	Size Size
	// Preset is set for rules that the Kind's Presets, Smallest and Largest do
	// not suit. It is the size to generate at if none is asked for.
	Preset Size
	// Outline is that of the puzzles' grids. [Kind.New] takes a board with or
	// without its switches, and a text or a link holds only the cells.
	Outline Outline
	// LinkVersion is set for rules that not every release knows. It is the
	// lowest version of a link that holds them, so that those ask for an update.
	LinkVersion int
}

// Variant reads rule words. No words stand for the classic game.
func (k *Kind) Variant(rules string) (Variant, error) {
	switch {
	case k.Vary != nil:
		return k.Vary(rules)
	case rules != "":
		return Variant{}, words.Error("puzzle.no-variants", "game", k.Title)
	}
	return Variant{Symbols: k.Symbols, Marks: k.Marks}, nil
}

// VariantOf returns that of a puzzle.
func VariantOf(p Puzzle) Variant {
	variant, _ := p.Kind().Variant(p.Board().Rules) // a puzzle's rules are valid
	return variant
}

// A Rating says how hard a puzzle is, and how many ways there are to win it.
type Rating struct {
	Level Level
	// Layouts counts the best answers. With AtLeast there may be more.
	Layouts int
	AtLeast bool
}
