package solver_test

import (
	"slices"
	"strings"
	"testing"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

func TestOnlyCrossesTakeAPositionToVersion3(t *testing.T) {
	const plain, crossed = "rooks/1/3x4n5/rl01/a6bd2441", "rooks/3/3x4n5/rl01/prT/qwCB/a725d82a"
	link, err := solver.ParseLink(plain, solver.PageSide)
	if err != nil {
		t.Fatal(err)
	}
	link.Position = puzzle.MustGrid("WB.#/..../.#..")
	without := link.Fragment()
	link.Crosses = []puzzle.Cell{{Col: 3}, {Row: 9}} // on a wall, and off the board
	if got := link.Fragment(); got != without || !strings.HasPrefix(got, "rooks/1/") {
		t.Errorf("with no real cross, got %s", got)
	}
	want := []puzzle.Cell{{Row: 1}, {Row: 2, Col: 3}}
	link.Crosses = append(link.Crosses, want...)
	back, err := solver.ParseLink(crossed, solver.PageSide)
	if link.Fragment() != crossed || err != nil || !slices.Equal(back.Crosses, want) || !back.Position.Equal(link.Position) {
		t.Errorf("got %s, and read %v, %v", link.Fragment(), back, err)
	}
}
