// Package kinds is the one list of the puzzles.
package kinds

import (
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
	"crosswise/solver/towers"
)

// All returns the puzzles, in the order that players see them.
func All() []*puzzle.Kind { return []*puzzle.Kind{towers.Kind(), rooks.Kind(), buns.Kind()} }

// Named returns the kind with a name, or nil if there is none.
func Named(name string) *puzzle.Kind {
	for _, kind := range All() {
		if kind.Name == name {
			return kind
		}
	}
	return nil
}
