// Package buns is the face of Buns.
package buns

import (
	_ "embed" // for the sprites and the style
	"strconv"

	"crosswise/app/internal/face"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

var (
	//go:embed sprites.svg
	sprites string
	//go:embed style.css
	style string
)

// Face is how Buns looks and reads.
var Face = &face.Face{
	Kind:    buns.Kind(),
	Title:   "Buns",
	Explain: explain,
	Sample: face.State{
		Board:    puzzle.Board{Grid: puzzle.MustGrid("xoxxx/ooxox/xxooo/oxxox/ooxxx")},
		Position: puzzle.MustGrid("...../...../...../...../....."),
	},
	Light:   face.Colours{Accent: "#a34a16", Ground: "#f1e2c7", GroundOdd: "#f1e2c7"},
	Dark:    face.Colours{Accent: "#f5ad72", Ground: "#3b322c", GroundOdd: "#3b322c"},
	Sprites: sprites, Style: style,
	Side: 5, DailySide: 5,
	Draw:  draw,
	Ink:   ink,
	Tools: []face.Tool{{Name: "Press", Apply: press}},
	Pieces: func(puzzle.Board) []face.Piece {
		return []face.Piece{
			{Symbol: buns.Donut, Name: "Donut", Sprites: "donut"}, {Symbol: buns.Bun, Name: "Bun", Sprites: "bun"},
		}
	},
}

func explain(puzzle.Board) face.Rules {
	return face.Rules{Aim: "Turn every donut into a bun.", Full: []string{
		"A press swaps a cell and its four neighbours: donuts become buns, and buns become donuts.",
		"The order of presses does not matter, and a second press in one place undoes the first.",
		"You win when only buns are left. Par is the fewest presses possible.",
	}}
}

// press never goes back: a press cannot be unmade, only made again.
func press(choices string, mark byte, _ bool) byte { return face.Cycle(choices)(choices, mark, false) }

func draw(s face.State) face.Scene {
	now := s.Board.Grid
	if !s.Position.IsZero() {
		now = buns.After(now, s.Position)
	}
	par := face.Figure{Value: "…", Caption: "fewest possible"}
	switch {
	case s.Best.Status == puzzle.Solved:
		par.Value = strconv.Itoa(s.Best.Value)
	case s.Best.Status == puzzle.Unsolvable:
		par = face.Figure{Value: "–", Caption: "cannot be solved"}
	case !s.Best.Grid.IsZero():
		par = face.Figure{Value: strconv.Itoa(s.Best.Value), Caption: "best known"}
	}
	return face.Scene{
		Size: now.Size,
		Look: func(c puzzle.Cell) face.Look {
			look := face.Look{Sprites: "bun", Label: "bun"}
			if now.At(c) == buns.Donut {
				look = face.Look{Sprites: "donut", Label: "donut", Tint: 0xd6337a}
			}
			if !s.Presses.IsZero() && s.Presses.At(c) == buns.Pressed {
				look = face.Look{Sprites: look.Sprites + " press", Label: look.Label + ", press here", Tint: 0x1f8fff}
			}
			return look
		},
		Figures: []face.Figure{face.Counter(s.Moves, "press"), par},
	}
}
