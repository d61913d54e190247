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

// Sizes implements face.Variant. Rings of 6 and 12 have no fiendish board.
func (v Variant) Sizes() (sizes []puzzle.Size) {
	shape := v.Outline().Shape
	if shape == puzzle.Rectangle {
		return buns.Kind().Presets
	}
	for _, n := range map[puzzle.Shape][]int{puzzle.Ring: {5, 7, 8, 10, 16}, puzzle.Hexagon: {2, 3, 4, 5}}[shape] {
		sizes = append(sizes, face.Measuring(shape, n))
	}
	return sizes
}

func (v Variant) stretched(size puzzle.Size) Variant {
	old := v.Picture()
	if old.IsZero() || v.Outline().Shape.Check(size) != nil || max(size.Rows, size.Cols) > buns.MaxVariantSide {
		return v
	}
	picture, shape := puzzle.NewGrid(size, buns.Hole), v.Outline().Shape
	for row := range size.Rows {
		oldRow, width := (2*row+1)*old.Rows/(2*size.Rows), shape.Width(size, row)
		for col := range width {
			picture.Set(puzzle.Cell{Row: row, Col: col}, old.At(puzzle.Cell{Row: oldRow, Col: (2*col + 1) * shape.Width(old.Size, oldRow) / (2 * width)}))
		}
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
	case r.Outline().Shape == puzzle.Ring:
		presses.Set(puzzle.Cell{}, marks[1])
	case r.Picture().IsZero():
		presses.Set(puzzle.Cell{Row: 2, Col: 2}, marks[1])
	}
	board = r.After(board, presses)
	return face.Scene{Size: board.Size, Layout: arrangementOf(r, board).layout, Look: func(c puzzle.Cell) face.Look {
		if board.At(c) == r.Symbols()[0] { // at this size, buns would hide the shape
			return face.Look{Sprites: "unreached"}
		}
		return lookOf(board.At(c), false)
	}}
}
