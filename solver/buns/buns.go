// Package buns is the puzzle also known as Lights Out. Each cell holds a donut
// or a hot cross bun, a press swaps a cell and its four neighbours, and the aim
// is a board of buns in the fewest presses.
//
// Presses commute and cancel in pairs, so the puzzle is linear algebra over
// GF(2). The top row's presses force all the others, and one run of Euclid's
// algorithm on polynomials finds a top row that works. The other solutions
// differ from it by quiet patterns, sets of presses that change nothing, and a
// Walsh–Hadamard transform weighs them all at once. Where there is no solution,
// a quiet pattern is the proof.
//
// [Rules] name the variants: another aim, another reach, wrapping and more
// states. Any board may have holes. Another aim is a classic board in disguise,
// and the rest is a linear system modulo the number of states.
package buns

import (
	"errors"
	"fmt"
	"strings"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// The symbols of a board.
const (
	Bun   byte = 'x'
	Donut byte = 'o'
	// A Hole cannot be pressed and never changes. Positions show it too.
	Hole = puzzle.Hole
)

// The marks of a position. Two presses of a cell cancel, so a cell counts as
// pressed if it has been pressed an odd number of times.
const (
	Unpressed byte = '.'
	Pressed   byte = '*'
)

const (
	symbols = string(Bun) + string(Donut)
	marks   = string(Unpressed) + string(Pressed)
)

var kind = puzzle.Kind{
	Name:      "buns",
	Title:     words.New("buns.title"),
	Symbols:   symbols,
	Marks:     marks,
	Pieces:    symbols,
	Lamps:     true,
	Goal:      puzzle.Fewest,
	Unit:      "press",
	Presets:   []puzzle.Size{{Rows: 3, Cols: 3}, {Rows: 5, Cols: 5}, {Rows: 7, Cols: 7}, {Rows: 10, Cols: 10}},
	Smallest:  3,
	Largest:   30,
	New:       newPuzzle,
	Vary:      vary,
	RuleNames: []string{"aim", "reach", "wrap", "states"},
	Classic:   "reach=" + ReachCross,
}

// Named in the literal, generate would make an initialisation cycle.
func init() { kind.Generate = generate }

// Kind returns the game of Buns.
func Kind() *puzzle.Kind { return &kind }

// New returns the classic puzzle with some rows of Bun, Donut and Hole.
func New(rows ...string) (puzzle.Puzzle, error) { return Rules{}.New(rows...) }

// New returns the puzzle with some rows of [Rules.Symbols].
func (r Rules) New(rows ...string) (puzzle.Puzzle, error) {
	g := puzzle.Grid{Size: puzzle.Size{Rows: len(rows)}, Cells: []byte(strings.Join(rows, ""))}
	for i, row := range rows {
		if i > 0 && len(row) != g.Cols {
			return nil, fmt.Errorf("row %d has %s, but row 1 has %d", i+1, puzzle.Quantity(len(row), "cell"), g.Cols)
		}
		g.Cols = len(row)
	}
	return r.on(g)
}

func newPuzzle(b puzzle.Board) (puzzle.Puzzle, error) {
	r, err := ParseRules(b.Rules)
	if err != nil {
		return nil, err
	}
	if b.Count != 0 {
		return nil, errors.New("a buns board has no count of pieces")
	}
	return r.on(b.Grid)
}

// on returns the puzzle on a board.
func (r Rules) on(board puzzle.Grid) (puzzle.Puzzle, error) {
	if r != (Rules{}) || board.Count(Hole) > 0 {
		v, err := newVariant(r, board)
		if err != nil {
			return nil, err
		}
		return v, nil
	}
	if err := board.Validate(symbols); err != nil {
		return nil, err
	}
	return classic{board}, nil
}

// classic is a board of buns and donuts under the classic rules. It solves and
// checks by itself, which spares a huge board the copies that a target takes,
// and leaves the rest to its general form.
type classic struct{ grid puzzle.Grid }

func (t classic) Kind() *puzzle.Kind  { return &kind }
func (t classic) Board() puzzle.Board { return puzzle.Board{Grid: t.grid} }

func (t classic) Choices(c puzzle.Cell) string {
	if !t.grid.Contains(c) {
		return ""
	}
	return marks
}

func (t classic) Reach(c puzzle.Cell) []puzzle.Cell { return t.general().Reach(c) }

var errMisfit = errors.New("the position does not fit the board")

func (t classic) Remainder(position puzzle.Grid) (puzzle.Puzzle, error) {
	if !puzzle.Fits(t, position) {
		return nil, errMisfit
	}
	return classic{After(t.grid, position)}, nil
}
