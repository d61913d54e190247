// Package buns is the face of Buns.
package buns

import (
	_ "embed" // for the sprites and the style
	"sync"

	"crosswise/app/internal/face"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

var (
	//go:embed sprites.svg
	sprites string
	//go:embed style.css
	css string
)

// Face is how Buns looks and reads.
var Face = &face.Face{
	Kind:    buns.Kind(),
	Emoji:   "🍩",
	Alias:   words.New("face-buns.alias"),
	Explain: explain,
	Sample:  face.State{Board: puzzle.Board{Grid: puzzle.MustGrid("xoxxx/oooxx/xoxox/xxooo/xxxox")}},
	Light:   face.Colours{Accent: "#a34a16", Ground: "#f1e2c7", GroundOdd: "#f1e2c7"},
	Dark:    face.Colours{Accent: "#f5ad72", Ground: "#3b322c", GroundOdd: "#3b322c"},
	Sprites: sprites + series(), Style: css,
	Side: 5, DailySide: 5,
	Draw:      draw,
	Ink:       ink,
	Method:    method,
	Voices:    voices,
	Tools:     []face.Tool{{ID: "tap", Name: words.New("face-buns.press"), Apply: press}},
	FirstMove: face.Gesture{Row: 1, Col: 1},
	Switches: []face.Switch{
		{Key: showPresses, Name: words.New("face-buns.show-presses"), Caption: words.New("face-buns.show-presses-caption"), Sprites: "made-icon"},
		{Key: Lights, Name: words.New("face-buns.plain-lights"), InSettings: true},
	},
	Keepsake:       keepsake,
	Editing:        editing,
	Variants:       &face.Variants{Classic: Variant{}, Parse: parse, Like: like, Named: sync.OnceValue(named), IndexOf: indexOf, Traits: traits, NewForm: newForm},
	CountSolutions: countSolutions,
}

// The keys of the switches.
const (
	Lights      = "lights"
	showPresses = "presses"
	// Arrows and Numbers show the states as dials, or as numbers from 1. A screen
	// turns them on for its own board.
	Arrows  = "arrows"
	Numbers = "numbers"
)

// press never goes back: a press cannot be unmade, only made again.
func press(t face.Tap) byte { return face.Cycle(t.Choices, t.Mark(), false) }
