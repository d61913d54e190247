// Package towers is the face of Towers.
package towers

import (
	_ "embed" // for the sprites and the style

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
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
	Title:   "Towers",
	Cheer:   "not one got away",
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
	Draw:   draw, Swipe: swipe, Struck: struck,
	Tools: []face.Tool{
		{Name: "Turn", Caption: "Turn", Sprites: "cycle", Apply: turn},
		note(towers.Left, "ArrowLeft"), note(towers.Right, "ArrowRight"),
		note(towers.Up, "ArrowUp"), note(towers.Down, "ArrowDown"),
	},
	Editing: editing,
}

func explain(puzzle.Board) face.Rules {
	return face.Rules{Aim: "Hit every robber, but never a tower.", Full: []string{
		"Each tower has two cannons at a right angle. Tap it to turn them; a long press or right click turns them back.",
		"Or swipe from it: diagonally aims both cannons, and straight aims one and leaves the other open. " +
			"The arrow tools aim one too, also on a map that scrolls, as does Shift with an arrow key.",
		"A ball flies through robbers, stops at a castle, and destroys any tower that it meets.",
		"You win when every tower is aimed, every robber is hit, and no tower is.",
		"When nothing is forced, use Try it out to suppose an aim. If a robber must then get away, the opposite aim is right.",
	}}
}
