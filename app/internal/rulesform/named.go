package rulesform

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
	bunsface "crosswise/app/internal/face/buns"
	"crosswise/app/internal/ui"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// Named returns a tile with a picture for each named variant, at a size, and
// then any more tiles.
func Named(r buns.Rules, size puzzle.Size, set func(buns.Rules), more ...app.UI) app.UI {
	chosen, _ := nameOf(r)
	tiles := ui.Each(buns.Named(), func(_ int, named buns.NamedVariant) app.UI {
		return ui.Toggle("", named == chosen, func() { set(Scale(named.Rules, size)) }).
			Body(app.Raw(bunsface.Face.Picture(sample(named), "")), app.Span().Text(named.Name))
	})
	return ui.Group("variants", "Variant", append(tiles, more...)...)
}

// sample shows what sets a variant apart: its picture, or what presses do.
func sample(named buns.NamedVariant) face.Scene {
	r := named.Rules
	board := r.Targets(puzzle.NewGrid(named.Size, r.Symbols()[0]))[0]
	for c, digit := range r.Picture().All() {
		if digit == buns.Hole {
			board.Set(c, buns.Hole)
		}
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
		return bunsface.LookOf(board.At(c), false)
	}}
}
