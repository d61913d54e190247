// Package rooks is the face of Rooks.
package rooks

import (
	_ "embed" // for the sprites and the style

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
	"crosswise/solver/words"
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
	Count:   words.New("face-rooks.count"),
	Emoji:   "♟️",
	Explain: explain,
	Sample: face.State{
		Board:    puzzle.Board{Grid: puzzle.MustGrid("...../.W..#/....B/.#.../....."), Count: 8},
		Position: puzzle.MustGrid("...../.WB.#/.BW.B/.#.../..B.."),
	},
	Light:   face.Colours{Accent: "#3b55b5", Ground: "#919ec0", GroundOdd: "#8895b8"},
	Dark:    face.Colours{Accent: "#a0b7ff", Ground: "#76819f", GroundOdd: "#6e7998"},
	Sprites: sprites, Style: style,
	Side: 5, DailySide: 6,
	Draw:   draw,
	Ink:    ink,
	Method: method,
	Voices: voices,
	Tools: []face.Tool{
		{ID: "tap", Name: words.New("face-rooks.tool-place"), Caption: words.New("face-rooks.tool-place"), Sprites: "rook-white", Apply: place},
		{ID: "cross", Name: words.New("face-rooks.tool-cross"), Caption: words.New("face-rooks.tool-cross"), Sprites: "cross-tool", Help: words.New("face-rooks.tool-cross-help")},
	},
	FirstMove: face.Gesture{Row: 1, Col: 0},
	Fixed: map[byte]words.Message{
		rooks.White: words.New("face-rooks.pinned"), rooks.Black: words.New("face-rooks.pinned"), rooks.Wall: words.New("face-rooks.walled"),
	},
	Editing: face.Editing{Pieces: func(face.Variant) []face.Piece {
		return []face.Piece{
			{Symbol: rooks.White, Name: words.New("face-rooks.piece-white"), Sprites: "rook-white pin"},
			{Symbol: rooks.Black, Name: words.New("face-rooks.piece-black"), Sprites: "rook-black pin"},
			{Symbol: rooks.Wall, Name: words.New("face-rooks.piece-wall"), Sprites: "wall"},
			{Symbol: rooks.Empty, Name: words.New("face-rooks.piece-empty"), Sprites: "erase"},
		}
	}},
}

func place(t face.Tap) byte { return face.Cycle(rooks.TapOrder(t.Position, t.Cell), t.Mark(), t.Back) }
