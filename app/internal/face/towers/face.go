// Package towers is the face of Towers.
package towers

import (
	_ "embed" // for the sprites and the style

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
	"crosswise/solver/words"
)

var (
	//go:embed sprites.svg
	sprites string
	//go:embed style.css
	style string
)

// Face is how Towers looks and reads.
var Face = &face.Face{
	Kind:    towers.Kind(),
	Emoji:   "🏰",
	Explain: explain,
	Sample: face.State{
		Board:    puzzle.Board{Grid: puzzle.MustGrid("n.T.n/...../T.n.#/..n../n..Tn")},
		Position: puzzle.MustGrid("n.1.n/...../T.n.#/..n../n..3n"),
	},
	Light:   face.Colours{Accent: "#2e6b4f", Ground: "#e0edcd", GroundOdd: "#d5e5bf"},
	Dark:    face.Colours{Accent: "#86d3a9", Ground: "#728c68", GroundOdd: "#68825f"},
	Sprites: sprites, Style: style,
	Side: 8, DailySide: 8,
	Ink:    ink,
	Method: method,
	Voices: voices,
	Draw:   draw, Swipe: swipe, Struck: struck,
	Tools: []face.Tool{
		{ID: "tap", Name: words.New("face-towers.tool-turn"), Caption: words.New("face-towers.tool-turn"), Sprites: "cycle", Apply: turn},
		aimTool(towers.Left, "ArrowLeft"), aimTool(towers.Right, "ArrowRight"),
		aimTool(towers.Up, "ArrowUp"), aimTool(towers.Down, "ArrowDown"),
	},
	FirstMove: face.Gesture{Row: 1, Col: 1, Down: -1, Right: 1},
	Editing:   editing,
}
