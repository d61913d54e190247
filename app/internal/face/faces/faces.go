// Package faces lists the face of each puzzle.
package faces

import (
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/buns"
	"crosswise/app/internal/face/rooks"
	"crosswise/app/internal/face/towers"
	"crosswise/solver/puzzle"
)

// All returns the faces, in the order of the menu.
func All() []*face.Face { return []*face.Face{towers.Face, rooks.Face, buns.Face} }

// Named returns the face of the kind with a name, or nil.
func Named(name string) *face.Face {
	for _, f := range All() {
		if f.Kind.Name == name {
			return f
		}
	}
	return nil
}

// Of returns a puzzle's face.
func Of(p puzzle.Puzzle) *face.Face { return Named(p.Kind().Name) }
