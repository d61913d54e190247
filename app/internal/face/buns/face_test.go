package buns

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
		"*...": {"oxxo", []string{"bun", "donut", "bun", "donut"}},
	} {
		scene := Face.Draw(face.State{Board: puzzle.Board{Grid: puzzle.MustGrid(c.board)}, Position: puzzle.MustGrid(position)})
		for col, want := range c.want {
			if got := scene.Look(puzzle.Cell{Col: col}).Label; got != want {
				t.Errorf("%s, column %d: %q, want %q", position, col+1, got, want)
			}
		}
	}
}
