// Package solver is the way in to the puzzles: it lists them, and carries them
// to and from text.
//
// [Read] takes whatever someone has in hand (a contest input however it was
// saved, a share link or a Flip game ID) and returns a puzzle that can solve,
// check and explain itself. [Input], [WriteOutput] and [Link.Fragment] write them
// out again, and [Judge] marks someone else's answer. The formats are driven by
// what a [puzzle.Kind] says of itself, so a new puzzle needs only a place in
// [Kinds]. Where a text can be read in two ways, it is refused, not guessed at.
package solver

import (
	"strings"

	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
	"crosswise/solver/towers"
)

// Kinds returns the puzzles, in the order that players see them.
func Kinds() []*puzzle.Kind {
	return []*puzzle.Kind{
		towers.Kind(),
		rooks.Kind(),
		buns.Kind(),
	}
}

// Lookup returns the kind with a name, or nil if there is none.
func Lookup(name string) *puzzle.Kind {
	for _, kind := range Kinds() {
		if kind.Name == name {
			return kind
		}
	}
	return nil
}

// title returns a kind's name as a sentence spells it.
func title(kind *puzzle.Kind) string { return strings.ToUpper(kind.Name[:1]) + kind.Name[1:] }
