package puzzle

import (
	"strings"

	"crosswise/solver/words"
)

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

func holds(symbols string, symbol byte) bool { return strings.IndexByte(symbols, symbol) >= 0 }
