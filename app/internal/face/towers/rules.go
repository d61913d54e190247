package towers

import (
	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

func explain(puzzle.Board) face.Rules {
	return face.Rules{Aim: words.New("face-towers.aim"), Demos: demos, Notes: []words.Message{words.New("face-towers.rule-cannons")}}
}

var demos = []face.Demo{{
	Caption: words.New("face-towers.rule-aim"),
	Board:   puzzle.Board{Grid: puzzle.MustGrid(".n./.Tn/...")},
	Right:   []face.Gesture{{Row: 1, Col: 1, Down: -1, Right: 1}},
	Wrong:   []face.Gesture{{Row: 1, Col: 1}, {Row: 1, Col: 1}},
}, {
	Caption: words.New("face-towers.rule-castle"),
	Board:   puzzle.Board{Grid: puzzle.MustGrid("Tnn/..#/..T")},
	Right:   []face.Gesture{{Row: 2, Col: 2, Down: 1, Right: -1}, {Row: 0, Col: 0, Down: 1, Right: 1}},
	Wrong:   []face.Gesture{{Row: 0, Col: 0, Down: 1, Right: -1}, {Row: 2, Col: 2, Down: -1, Right: -1}},
}, {
	Caption: words.New("face-towers.rule-tower"),
	Board:   puzzle.Board{Grid: puzzle.MustGrid("n../T.T/..n")},
	Played:  []face.Gesture{{Row: 1, Col: 2, Down: 1, Right: 1}},
	Right:   []face.Gesture{{Row: 1, Col: 0, Down: -1, Right: -1}},
	Wrong:   []face.Gesture{{Row: 1, Col: 0, Down: -1, Right: 1}},
}}
