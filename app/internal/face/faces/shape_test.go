package faces

import (
	"testing"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

func TestShapeNamesWhatIsNotClassic(t *testing.T) {
	for _, c := range []struct{ kind, rules, rows, want string }{
		{"towers", "", "Tn/n.", "2 × 2"},
		{"buns", "", "xo/ox", "2 × 2"},
		{"buns", "shape=ring", "xoxoxoxo", "Ring of 8"},
		{"buns", "shape=hex states=6", "01-/234/50-", "Hexagon, side 2 · 6 states"},
		{"buns", "wires=A:1/B:2/C:3/D:1+2", "xox", "3 cells, 4 switches · wires"},
		{"buns", "wires=A:1", "xo/ox", "2 × 2, 1 switch · wires"},
		{"buns", "", "xo/o-", "2 × 2 · holes"},
		{"buns", "aim=00/0-", "xo/o-", "2 × 2 · holes"},
		{"buns", "aim=1 reach=lines", "xo/ox", "2 × 2 · all lit · rows and columns"},
		{"buns", "aim=same reach=square", "xo/ox", "2 × 2 · all the same · squares"},
		{"buns", "aim=10/01 reach=110/010/000", "xo/ox", "2 × 2 · picture · special shape"},
		{"buns", "states=3 aim=2 reach=diagonal wrap", "01/20", "2 × 2 · 3 states · all to 2 · diagonals · wraparound"},
	} {
		p, err := solver.Lookup(c.kind).New(puzzle.Board{Grid: puzzle.MustGrid(c.rows), Rules: c.rules})
		if err != nil {
			t.Fatal(err)
		}
		if got := Shape(p); got != c.want {
			t.Errorf("%s under %q is %q, want %q", c.rows, c.rules, got, c.want)
		}
	}
}
