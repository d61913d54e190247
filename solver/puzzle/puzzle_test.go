package puzzle_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
)

func Example() {
	p, err := rooks.Kind().New(puzzle.Board{Grid: puzzle.MustGrid("W./#."), Count: 2})
	if err != nil {
		panic(err)
	}
	position := puzzle.Start(p)
	fmt.Println(p.Check(position).Fault.Rule)

	move := puzzle.Move{Cell: puzzle.Cell{Row: 0, Col: 1}, Mark: rooks.Black}
	if puzzle.Allows(p, move) {
		position.Set(move.Cell, move.Mark)
	}
	fmt.Println(position, p.Check(position).Value)
	// Output:
	// too-few
	// WB/#. 1
}

func TestFits(t *testing.T) {
	p, err := rooks.Kind().New(puzzle.Board{Grid: puzzle.MustGrid("W./#."), Count: 2})
	if err != nil {
		t.Fatal(err)
	}
	for rows, want := range map[string]bool{
		"W./#.": true, "WB/#W": true, "B./#.": false, "W./..": false, "W#/#.": false, "W.#.": false,
	} {
		if got := puzzle.Fits(p, puzzle.MustGrid(rows)); got != want {
			t.Errorf("Fits(%s) = %v", rows, got)
		}
	}
	if puzzle.Allows(p, puzzle.Move{Cell: puzzle.Cell{Row: 0, Col: 3}, Mark: rooks.Black}) {
		t.Error("a move off the board is allowed")
	}
}

func TestGridSurvivesJSON(t *testing.T) {
	for _, grid := range []puzzle.Grid{{}, puzzle.MustGrid("<"), puzzle.MustGrid("xo./>^v")} {
		data, err := json.Marshal(grid)
		if err != nil {
			t.Fatal(err)
		}
		var back puzzle.Grid
		if err := json.Unmarshal(data, &back); err != nil || !back.Equal(grid) {
			t.Errorf("%v came back as %v, %v", grid, back, err)
		}
	}
	for _, ragged := range []string{"xo/x", "/xo", "xo/"} {
		if new(puzzle.Grid).UnmarshalText([]byte(ragged)) == nil {
			t.Errorf("%q was read", ragged)
		}
	}
}

func TestValidateNamesTheFault(t *testing.T) {
	for want, grid := range map[string]puzzle.Grid{
		"not 0×0":         {},
		"not 1×4097":      puzzle.NewGrid(puzzle.Size{Rows: 1, Cols: 4097}, 'x'),
		"4 cells, not 1":  {Size: puzzle.Size{Rows: 2, Cols: 2}, Cells: []byte("x")},
		"row 2, column 1": puzzle.MustGrid("xo/?x"),
	} {
		if err := grid.Validate("xo"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}
