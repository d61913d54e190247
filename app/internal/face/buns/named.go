package buns

import (
	"slices"

	"crosswise/app/internal/face"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func named() (all []face.NamedVariant) {
	for _, n := range buns.Named() {
		all = append(all, face.NamedVariant{Name: n.Name, Variant: Variant{n.Rules}, Sample: sample(n)})
	}
	return all
}

func indexOf(v face.Variant) int {
	picture := RulesIn(v).Picture()
	return slices.IndexFunc(buns.Named(), func(n buns.NamedVariant) bool {
		return n.Rules.Picture().IsZero() == picture.IsZero() && Variant{n.Rules}.stretched(picture.Size) == v
	})
}

// Scaled implements face.Variant. A named variant's picture is stretched from
// the original, so that it stays that variant.
func (v Variant) Scaled(size puzzle.Size) face.Variant {
	if i := indexOf(v); i >= 0 {
		v.Rules = buns.Named()[i].Rules
	}
	return v.stretched(size)
}

func (v Variant) stretched(size puzzle.Size) Variant {
	old := v.Picture()
	if old.IsZero() || max(size.Rows, size.Cols) > buns.MaxVariantSide {
		return v
	}
	picture := puzzle.NewGrid(size, '0')
	for c := range picture.All() {
		picture.Set(c, old.At(puzzle.Cell{Row: (2*c.Row + 1) * old.Rows / (2 * size.Rows), Col: (2*c.Col + 1) * old.Cols / (2 * size.Cols)}))
	}
	return v.withPicture(picture)
}

// sample shows what sets a variant apart: its picture, or what presses do.
func sample(named buns.NamedVariant) face.Scene {
	r := named.Rules
	board := Variant{r}.Target()
	if board.IsZero() {
		board = Variant{r}.Cleared(named.Size)
	}
	presses, marks := puzzle.NewGrid(named.Size, buns.Unpressed), r.Marks()
	switch {
	case r.States() > 2:
		presses.Set(puzzle.Cell{Row: 1, Col: 1}, marks[1])
		presses.Set(puzzle.Cell{Row: 3, Col: 3}, marks[2])
	case r.Wraps():
		presses.Set(puzzle.Cell{Row: 2}, marks[1])
	case r.Picture().IsZero():
		presses.Set(puzzle.Cell{Row: 2, Col: 2}, marks[1])
	}
	board = r.After(board, presses)
	return face.Scene{Size: board.Size, Look: func(c puzzle.Cell) face.Look {
		if board.At(c) == r.Symbols()[0] { // at this size, buns would hide the shape
			return face.Look{Sprites: "unreached"}
		}
		return LookOf(board.At(c), false)
	}}
}
