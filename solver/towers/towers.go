// Package towers is the puzzle of aiming towers so that their cannons hit every
// robber and no tower.
//
// A tower is two independent choices: left or right, and up or down. Towers
// that see each other must fire apart. That leaves each robber at most one
// cannon in its row and one in its column, so a map is a formula with one
// clause of two literals for each robber. Solving, proofs, hints, grading and
// generating all work on that formula; the rule checker follows the balls
// instead.
package towers

import (
	"strings"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// The symbols of a map. It may also hold the digits 1 to 4, for towers whose aim
// is fixed: left and down, down and right, right and up, up and left.
const (
	Ground byte = '.'
	Robber byte = 'n'
	Castle byte = '#'
	Tower  byte = 'T'
)

const (
	symbols = ".n#T1234"
	choices = "T1234<>^v"

	smallest, largest = 6, 30 // the sides of a generated map
)

var kind = puzzle.Kind{
	Name:     "towers",
	Title:    words.New("towers.title"),
	Symbols:  symbols,
	Marks:    symbols + "<>^v",
	Pieces:   "Tn",
	Goal:     puzzle.Any,
	Presets:  []puzzle.Size{{Rows: 6, Cols: 6}, {Rows: 8, Cols: 8}, {Rows: 10, Cols: 10}, {Rows: 15, Cols: 15}},
	Smallest: smallest,
	Largest:  largest,
}

// Named in the literal, these would make an initialisation cycle.
func init() { kind.New, kind.Generate = fromBoard, generate }

// Kind returns the game of Towers.
func Kind() *puzzle.Kind { return &kind }

// New returns the puzzle on the map with these rows.
func New(rows ...string) (puzzle.Puzzle, error) {
	var grid puzzle.Grid
	if err := grid.UnmarshalText([]byte(strings.Join(rows, "/"))); err != nil {
		return nil, err
	}
	return fromBoard(puzzle.Board{Grid: grid})
}

// A game is a valid map.
type game struct{ grid puzzle.Grid }

var (
	_ puzzle.Grader   = (*game)(nil)
	_ puzzle.Measurer = (*game)(nil)
	_ puzzle.Repairer = (*game)(nil)
)

func fromBoard(b puzzle.Board) (puzzle.Puzzle, error) {
	if b.Count != 0 {
		return nil, words.Error("towers.no-count")
	}
	if _, err := kind.Variant(b.Rules); err != nil {
		return nil, err
	}
	if err := b.Grid.Validate(symbols); err != nil {
		return nil, err
	}
	return &game{b.Grid}, nil
}

func (*game) Kind() *puzzle.Kind { return &kind }

func (g *game) Board() puzzle.Board { return puzzle.Board{Grid: g.grid} }

func (g *game) Choices(c puzzle.Cell) string {
	if g.grid.At(c) == Tower {
		return choices
	}
	return ""
}
