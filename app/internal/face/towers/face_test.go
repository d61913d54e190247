package towers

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
		"n.n1n#^": {"n.nTn#T", []string{
			"robber, hit", "empty, in a line of fire", "robber, hit", "tower, fires left and down, hits 2 robbers",
			"robber, not hit", "castle", "tower, fires up, other cannon open, hits 0 robbers"}},
		"2nT": {"2nT", []string{"tower, fires right and down, hits 1 robber and a tower, fixed", "robber, hit", "tower, not aimed, in danger"}},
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
	for tool, c := range map[int]struct{ from, onward, backs string }{0: {"T1234<>^v", "1234T1231", "4T1234342"}, 1: {"T12<^", "<v1T4", "TvvT^"}} {
		apply := Face.Tools[tool].Apply
		for i := range len(c.from) {
			if on, back := apply("", c.from[i], false), apply("", c.from[i], true); on != c.onward[i] || back != c.backs[i] {
				t.Errorf("%s takes %c on to %c and back to %c", Face.Tools[tool].Name, c.from[i], on, back)
			}
		}
	}
}
