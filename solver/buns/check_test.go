package buns

import (
	"slices"
	"testing"

	"crosswise/solver/puzzle"
)

func cell(row, col int) puzzle.Cell { return puzzle.Cell{Row: row, Col: col} }

func TestNewRefusesBadBoards(t *testing.T) {
	for _, board := range []puzzle.Board{{}, {Grid: puzzle.MustGrid("xo/o*")}, {Grid: puzzle.MustGrid("xo"), Count: 1}} {
		if _, err := Kind().New(board); err == nil {
			t.Errorf("%v was accepted", board)
		}
	}
}

func TestCrossDoesNotWrap(t *testing.T) {
	for press, want := range map[puzzle.Cell][]puzzle.Cell{
		cell(0, 0): {cell(0, 0), cell(0, 1), cell(1, 0)},
		cell(1, 1): {cell(0, 1), cell(1, 0), cell(1, 1), cell(1, 2), cell(2, 1)},
		cell(1, 3): {cell(0, 3), cell(1, 2), cell(1, 3), cell(2, 3)},
	} {
		if got := classic(puzzle.NewGrid(size(3, 4), Bun)).Reach(press); !slices.Equal(got, want) {
			t.Errorf("%v flips %v, want %v", press, got, want)
		}
	}
}

func TestCheck(t *testing.T) {
	p := classic(puzzle.MustGrid("xoo/oxo"))
	for _, test := range []struct {
		position      string
		value         int
		rule, message string
		cells         []puzzle.Cell
	}{
		{".../...", 0, "donut-left", "There are 4 donuts left, the first at row 1, column 2.", []puzzle.Cell{cell(0, 1)}},
		{"..*/...", 1, "donut-left", "There is 1 donut left, at row 2, column 1.", []puzzle.Cell{cell(1, 0)}},
		{"../../*.", 1, "wrong-size", "The answer is 3×2, but the board is 2×3.", nil},
		{"", 0, "wrong-size", "The answer is 0×0, but the board is 2×3.", nil},
		{".../.o.", 0, "unknown-mark", "The cell at row 2, column 2 holds “o”. Write its presses as one of “.*”.", []puzzle.Cell{cell(1, 1)}},
	} {
		got := p.Check(puzzle.MustGrid(test.position))
		if f := got.Fault; got.Value != test.value || f.Rule != test.rule || f.Error() != test.message || !slices.Equal(f.Cells, test.cells) {
			t.Errorf("%q: got %v, want %v", test.position, got, test)
		}
	}
	if got := (classic(puzzle.MustGrid("oxo/oxo"))).Check(puzzle.MustGrid("*.*/...")); got != (puzzle.Verdict{Value: 2}) {
		t.Errorf("a right answer got %v", got)
	}
}
