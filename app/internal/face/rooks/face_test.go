package rooks

import (
	"testing"

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
)

func TestLabels(t *testing.T) {
	for position, c := range map[string]struct {
		board string
		want  []string
	}{
		"W.BW#B": {"W...#.", []string{
			"white rook, pinned, in 1 pair", "empty, row in use", "black rook, in 2 pairs", "white rook, in 1 pair", "wall", "black rook, in 0 pairs"}},
	} {
		scene := Face.Draw(face.State{Board: puzzle.Board{Grid: puzzle.MustGrid(c.board)}, Position: puzzle.MustGrid(position)})
		for col, want := range c.want {
			if got := scene.Look(puzzle.Cell{Col: col}).Label; got != want {
				t.Errorf("%s, column %d: %q, want %q", position, col+1, got, want)
			}
		}
	}
}

func TestTools(t *testing.T) {
	for tool, c := range map[int]struct{ from, onward, backs string }{0: {".WB", "WB.", "B.W"}, 2: {".WB", "BB.", "W.W"}} {
		apply := Face.Tools[tool].Apply
		for i := range len(c.from) {
			if on, back := apply("", c.from[i], false), apply("", c.from[i], true); on != c.onward[i] || back != c.backs[i] {
				t.Errorf("%s takes %c on to %c and back to %c", Face.Tools[tool].Name, c.from[i], on, back)
			}
		}
	}
}
