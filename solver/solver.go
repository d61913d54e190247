// Package solver is the way in to the puzzles: it lists them, and carries them
// to and from text.
//
// [Read] takes whatever someone has in hand (a board however it was saved, a
// share link or a game of Flip) and returns a puzzle that can solve, check and
// explain itself. [Input], [WriteOutput] and a Link's Fragment write puzzles out
// again, and [Judge] marks someone else's answer. Where a text can be read in two
// ways, it is refused, not guessed at. docs/library.md has examples.
package solver

import (
	"crosswise/solver/internal/kinds"
	"crosswise/solver/puzzle"
)

// Kinds returns the puzzles, in the order that players see them.
func Kinds() []*puzzle.Kind { return kinds.All() }

// Lookup returns the kind with a name, or nil if there is none.
func Lookup(name string) *puzzle.Kind { return kinds.Named(name) }
