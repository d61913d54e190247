// Package rooks is the face of Rooks.
package rooks

import (
	_ "embed" // for the sprites and the style

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
)

var (
	//go:embed sprites.svg
	sprites string
	//go:embed style.css
	style string
)

// Face is how Rooks looks and reads.
var Face = &face.Face{
	Kind:    rooks.Kind(),
	Title:   "Rooks",
	Explain: explain,
	Sample: face.State{
		Board:    puzzle.Board{Grid: puzzle.MustGrid("...../.W..#/....B/.#.../....."), Count: 8},
		Position: puzzle.MustGrid("...../.WB.#/.BW.B/.#.../..B.."),
	},
	Light:   face.Colours{Accent: "#3b55b5", Ground: "#919ec0", GroundOdd: "#8895b8"},
	Dark:    face.Colours{Accent: "#a0b7ff", Ground: "#76819f", GroundOdd: "#6e7998"},
	Sprites: sprites, Style: style,
	Side: 5, DailySide: 6,
	Draw: draw,
	Ink:  ink,
	Tools: []face.Tool{
		{Name: "Cycle", Caption: "Cycle", Sprites: "cycle", Apply: cycle},
		{Name: "White", Caption: "White", Sprites: "rook-white", Apply: brush(rooks.White, rooks.Black)},
		{Name: "Black", Caption: "Black", Sprites: "rook-black", Apply: brush(rooks.Black, rooks.White)},
		{Name: "Cross out", Caption: "Cross out", Sprites: "cross-tool", Help: "Tap the squares that you have ruled out."},
	},
	Editing: face.Editing{Pieces: func(face.Variant) []face.Piece {
		return []face.Piece{
			{Symbol: rooks.White, Name: "White pin", Sprites: "rook-white pin"},
			{Symbol: rooks.Black, Name: "Black pin", Sprites: "rook-black pin"},
			{Symbol: rooks.Wall, Name: "Wall", Sprites: "wall"},
			{Symbol: rooks.Empty, Name: "Empty", Sprites: "erase"},
		}
	}},
}

func explain(puzzle.Board) face.Rules {
	return face.Rules{Aim: "Place rooks for the most attacking pairs.", Full: []string{
		"Tap a square for a white rook, again for a black one, and again to clear it. A long press or right click goes backwards.",
		"A white and a black rook are a pair when they share a row or column with nothing between them.",
		"Pinned rooks stay where they are. A wall takes no rook and blocks the view.",
		"Every line in use costs a pair: a row or column with a rook in it, or its part between walls. These lines are shaded.",
		"So does every clash: two rooks of one colour in sight of each other, joined by a red zigzag.",
		"The target allows a fixed number of lines plus clashes: the budget. Once it is used up, new rooks belong where shaded lines cross.",
		"You win when every rook is placed and no layout has more pairs.",
	}}
}

func cycle(_ string, mark byte, back bool) byte { return face.Cycle(".WB", mark, back) }

// brush returns a tool's function that puts down one colour, or the other
// going back, and clears a square that has it already.
func brush(colour, other byte) func(string, byte, bool) byte {
	return func(_ string, mark byte, back bool) byte {
		put := colour
		if back {
			put = other
		}
		if mark == put {
			return rooks.Empty
		}
		return put
	}
}
