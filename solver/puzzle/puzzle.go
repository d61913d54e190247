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

// Equal reports whether two boards have the same cells, count and rules.
func (b Board) Equal(other Board) bool {
	return b.Count == other.Count && b.Rules == other.Rules && b.Grid.Equal(other.Grid)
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

// The interfaces below are optional: a caller asks for one by a type assertion.
// So is [Presser].

// A Grader is a Puzzle that can tell how hard a person would find it.
type Grader interface {
	// Grade returns Unrated unless the puzzle has exactly one solution and
	// the grading ends before ctx does.
	Grade(context.Context) Level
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

// A Limiter is a Puzzle in which a move may depend on the rest of the position.
type Limiter interface {
	// Limit says, in words for the player, why a move that [Allows] accepts
	// cannot be made in a position. It returns nil if the move can be.
	Limit(position Grid, m Move) error
}

// A Comparer is a Puzzle that can say why one valid answer is worse than another.
type Comparer interface {
	// Compare says why one answer is worse than the other, and calls the cells
	// "marked". The reason is zero if it is not worse.
	Compare(worse, better Grid) (reason words.Message, cells []Cell)
}
