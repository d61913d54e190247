package towers_test

import (
	"slices"
	"testing"

	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

func at(row, col int) puzzle.Cell { return puzzle.Cell{Row: row, Col: col} }

func TestShots(t *testing.T) {
	got := towers.Shots(puzzle.MustGrid("2n.n#n/n....^/T.nn<./.....4"))
	want := []towers.Shot{
		{From: at(0, 0), Dir: towers.Right, Range: 3, Robbers: 2},
		{From: at(0, 0), Dir: towers.Down, Range: 1, Robbers: 1, HitsTower: true},
		{From: at(1, 5), Dir: towers.Up, Range: 1, Robbers: 1},
		{From: at(2, 4), Dir: towers.Left, Range: 3, Robbers: 2, HitsTower: true},
		{From: at(3, 5), Dir: towers.Left, Range: 5},
		{From: at(3, 5), Dir: towers.Up, Range: 1, HitsTower: true},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	atTheEdge := []towers.Shot{{Dir: towers.Left}, {Dir: towers.Down}}
	if got := towers.Shots(puzzle.MustGrid("1#")); !slices.Equal(got, atTheEdge) {
		t.Errorf("got %+v, want %+v", got, atTheEdge)
	}
}

func TestHitsStopAtACastle(t *testing.T) {
	got := towers.Hits(puzzle.MustGrid("Tn.n#n"), towers.Aim{Dir: towers.Right})
	if want := []puzzle.Cell{at(0, 1), at(0, 3)}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFaults(t *testing.T) {
	p := on(puzzle.MustGrid("nT.2/.n#."))
	if f := p.Check(puzzle.MustGrid("n1.2/.n#.")).Fault; f != nil {
		t.Errorf("the solution is refused: %v", f)
	}
	for _, c := range []struct {
		answer, rule, message string
		cells                 []puzzle.Cell
	}{
		{"n1.2", "wrong-size", "The answer is 1×4, but the board is 2×4.", nil},
		{".1.2/.n#.", "map-changed", "The map has a robber at row 1, column 1, but the answer has “.”.", []puzzle.Cell{at(0, 0)}},
		{"n1.2/.n1.", "map-changed", "The map has a castle at row 2, column 3, but the answer has “1”.", []puzzle.Cell{at(1, 2)}},
		{"n5.2/.n#.", "map-changed", "The map has a tower at row 1, column 2, but the answer has “5”.", []puzzle.Cell{at(0, 1)}},
		{"n1.3/.n#.", "fixed-aim-changed", "The tower at row 1, column 4 is fixed: it must fire right and down.", []puzzle.Cell{at(0, 3)}},
		{"n2.2/.n#.", "tower-hit", "The tower at row 1, column 2 fires right and hits the tower at row 1, column 4.", []puzzle.Cell{at(0, 1), at(0, 3)}},
		{"nT.2/.n#.", "tower-unaimed", "The tower at row 1, column 2 is not aimed.", []puzzle.Cell{at(0, 1)}},
		{"n<.2/.n#.", "tower-unaimed", "The tower at row 1, column 2 has only one cannon aimed.", []puzzle.Cell{at(0, 1)}},
		{"n4.2/.n#.", "robber-survives", "No tower hits the robber at row 2, column 2.", []puzzle.Cell{at(1, 1)}},
	} {
		f := p.Check(puzzle.MustGrid(c.answer)).Fault
		if f == nil || f.Rule != c.rule || f.Message.String() != c.message || !slices.Equal(f.Cells, c.cells) {
			t.Errorf("%s: got %#v, want %s: %s", c.answer, f, c.rule, c.message)
		}
	}
}
