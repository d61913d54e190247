package puzzle

import "crosswise/solver/words"

// A Limiter is a Puzzle in which a move may depend on the rest of the position.
type Limiter interface {
	// Limit says, in words for the player, why a move that [Allows] accepts
	// cannot be made in a position. It returns nil if the move can be.
	Limit(position Grid, m Move) error
}

// ErrNoMove says that a cell can never take a mark.
var ErrNoMove = words.Error("puzzle.no-move")

// Legal says why a player may not make a move in a position, if they may not.
func Legal(p Puzzle, position Grid, m Move) error {
	if !Allows(p, m) {
		return ErrNoMove
	}
	if limiter, ok := p.(Limiter); ok {
		return limiter.Limit(position, m)
	}
	return nil
}

// Wins reports whether a position wins the game, given what Solve has found.
// Any valid answer does, except where the goal is the most: that takes a value
// that is proven to be the most.
func Wins(p Puzzle, position Grid, best Result) bool {
	verdict := p.Check(position)
	short := p.Kind().Goal == Most && (best.Status != Solved || verdict.Value < best.Value)
	return verdict.Fault == nil && !short
}

// A Comparer is a Puzzle that can say why one valid answer is worse than another.
type Comparer interface {
	// Compare says why one answer is worse than the other, and calls the cells
	// "marked". The reason is zero if it is not worse.
	Compare(worse, better Grid) (reason words.Message, cells []Cell)
}
