// Package puzzle is the vocabulary that the puzzles share with their callers.
//
// A [Kind] is one of the games. It turns a [Board], which is plain data, into
// a [Puzzle], which knows its rules. A position is an answer in the making: a
// [Grid] of the board's size, in the symbols that answers are written in. A
// move sets one of its cells, so one undo list, one save format and one link
// format serve every game.
package puzzle

import (
	"context"

	"crosswise/solver/words"
)

// MaxSide is the most rows or columns that any board may have.
const MaxSide = 4096

// Hole marks a place with no cell, on the board of a Kind with Lamps.
const Hole byte = '-'

// A Board is a puzzle as its setter wrote it.
type Board struct {
	Grid Grid `json:"grid"`
	// Count is the number of pieces to place, for a Kind that is Counted.
	Count int `json:"count,omitzero"`
	// Rules are the words that name a variant, for a Kind that can Vary.
	Rules string `json:"rules,omitzero"`
}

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

// A Puzzle is a valid board with its rules. It never changes.
type Puzzle interface {
	Kind() *Kind
	Board() Board

	// Choices returns the marks that a player may put in a cell, the one
	// that it starts with first, or "" if it keeps its mark from [Start].
	Choices(Cell) string
	// Check judges a position or an answer by the rules alone. It accepts
	// a grid of any size, and shares no logic with Solve.
	Check(position Grid) Verdict

	// Solve finds the best answer. If ctx ends first it returns the best so
	// far. Long work calls report, unless that is nil, never concurrently.
	Solve(ctx context.Context, report func(Progress)) Result
	// Explain adds to a result of Solve what is too slow to work out every time:
	// why there is no solution, or whether there is another. It leaves out
	// what it has not proven when ctx ends.
	Explain(ctx context.Context, r Result) Result
	// Hint says how to go on from a position that [Fits] the puzzle. If ctx
	// ends first, it uses what it has found so far.
	Hint(ctx context.Context, position Grid, guide Guide) Hint
}

// A Grader is a Puzzle that can tell how hard a person would find it.
type Grader interface {
	// Grade returns Unrated unless the puzzle has exactly one solution and
	// the grading ends before ctx does.
	Grade(context.Context) Level
}

// A Rating says how hard a puzzle is, and how many ways there are to win it.
type Rating struct {
	Level Level
	// Layouts counts the best answers. With AtLeast there may be more.
	Layouts int
	AtLeast bool
}

// A Repairer is a Puzzle that can mend its board for a setter.
type Repairer interface {
	// Repair returns a board like this one that is fit to play.
	Repair(context.Context) (Board, error)
}

// A Measurer is a Puzzle that can put a number on the reasoning that it needs.
type Measurer interface {
	// Effort orders the puzzles of one Kind, more finely than levels do. It is
	// 0 if there is no solution, or if ctx ends first.
	Effort(context.Context) int
}

// Start returns the position before the first move.
func Start(p Puzzle) Grid {
	start := p.Board().Grid.Clone()
	for cell, symbol := range start.All() {
		if choices := p.Choices(cell); choices != "" {
			start.Set(cell, choices[0])
		} else {
			start.Set(cell, fixedMark(p.Kind(), symbol))
		}
	}
	return start
}

// fixedMark returns what a position holds where the player has no choice: the
// board's symbol, or for a lamp the mark of no press.
func fixedMark(k *Kind, symbol byte) byte {
	if k.Lamps && symbol != Hole {
		return k.Marks[0]
	}
	return symbol
}

// Allows reports whether a player may make a move.
func Allows(p Puzzle, m Move) bool {
	return p.Board().Grid.Contains(m.Cell) && holds(p.Choices(m.Cell), m.Mark)
}

// Fits reports whether moves can lead from the start to a position.
func Fits(p Puzzle, position Grid) bool {
	board := p.Board().Grid
	if position.Size != board.Size {
		return false
	}
	for cell, mark := range position.All() {
		choices := p.Choices(cell)
		fixed := choices == "" && mark == fixedMark(p.Kind(), board.At(cell))
		if !fixed && !holds(choices, mark) {
			return false
		}
	}
	return true
}
