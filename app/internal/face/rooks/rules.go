package rooks

import (
	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

func explain(puzzle.Board) face.Rules {
	return face.Rules{Aim: words.New("face-rooks.aim"), Demos: demos, Notes: []words.Message{words.New("face-rooks.rule-meter")}}
}

var demos = []face.Demo{{
	Caption: words.New("face-rooks.rule-see"),
	Board:   puzzle.Board{Grid: puzzle.MustGrid("B#./.../..."), Count: 2},
	Right:   []face.Gesture{{Row: 2, Col: 0}},
	Wrong:   []face.Gesture{{Row: 0, Col: 2}},
}, {
	Caption: words.New("face-rooks.rule-colour"),
	Board:   puzzle.Board{Grid: puzzle.MustGrid(".../W.W/..."), Count: 3},
	Right:   []face.Gesture{{Row: 1, Col: 1}},
	Wrong:   []face.Gesture{{Row: 1, Col: 1}, {Row: 1, Col: 1}},
}, {
	Caption: words.New("face-rooks.rule-most"),
	Board:   puzzle.Board{Grid: puzzle.MustGrid("W.B/.../B.."), Count: 4},
	Right:   []face.Gesture{{Row: 2, Col: 2}},
	Wrong:   []face.Gesture{{Row: 2, Col: 1}},
}}
