// Package faces lists the face of each puzzle.
package faces

import (
	"crosswise/app/internal/core/game"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/buns"
	"crosswise/app/internal/face/rooks"
	"crosswise/app/internal/face/towers"
	"crosswise/app/internal/say"
	"crosswise/solver"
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

// Thumbnail returns a small picture of a puzzle before the first move.
func Thumbnail(p puzzle.Puzzle) string { return Of(p).Thumbnail(Of(p).Blank(p.Board())) }

// GameThumbnail returns a small picture of a game as it stands, and an empty
// one for nil, which is what the store has of a damaged game.
func GameThumbnail(g *game.Game) string {
	if g == nil {
		return "<span></span>"
	}
	f := Of(g.Puzzle())
	return f.Thumbnail(f.Draw(face.State{Board: g.Puzzle().Board(), Position: g.Position()}))
}

// Shape gives a puzzle's size and its Traits.
func Shape(p puzzle.Puzzle) string { return say.Facts(Size(p.Kind(), p.Board()), Traits(p)) }

// Size gives the size of a board as people count it, such as "Ring of 8". The
// board is a puzzle's or a draft's.
func Size(kind *puzzle.Kind, b puzzle.Board) string {
	variant, _ := kind.Variant(b.Rules) // both refuse bad rules
	return face.SizeName(variant.Outline, variant.Outline.Cells(b.Grid))
}

// GameSize is Size for a saved game, whose summary knows no shapes.
func GameSize(g game.Summary) string {
	if !g.Variant {
		return say.Size(g.Size)
	}
	link, err := solver.ParseLink(g.Fragment, solver.PageSide)
	if err != nil {
		return say.Size(g.Size)
	}
	return Size(link.Puzzle.Kind(), link.Puzzle.Board())
}

// Traits says in a few words how a puzzle differs from the classic game, such
// as "3 states · wraparound". It is empty for a classic one.
func Traits(p puzzle.Puzzle) string {
	if variants := Of(p).Variants; variants != nil {
		return variants.Traits(p)
	}
	return ""
}
