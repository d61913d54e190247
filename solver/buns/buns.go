// Package buns is the puzzle also known as Lights Out. Each cell holds a donut
// or a hot cross bun, a press flips a cell and its four neighbours, and the aim
// is a board of buns in the fewest presses.
//
// Presses commute and cancel in pairs, so the puzzle is linear algebra over
// GF(2). The top row's presses force all the others, and one run of Euclid's
// algorithm on polynomials finds a top row that works. The other solutions
// differ from it by quiet patterns, sets of presses that change nothing, and a
// Walsh–Hadamard transform weighs them all at once. Where there is no solution,
// a quiet pattern is the proof.
//
// [Rules] name the variants: another aim, another reach, wrapping, more
// states, a ring or a hexagon, and wires that give each press an effect of its
// own. Any board may have holes. A board with another aim is solved as a classic
// one, and the rest as a linear system modulo the number of states.
package buns

import (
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
	RuleNames: []string{"aim", "reach", "wrap", "states", "shape", "wires"},
	Classic:   "reach=" + ReachCross,
}

// Setting Generate in the literal above would make an initialisation cycle.
func init() { kind.Generate = generate }

// Kind returns the game of Buns.
func Kind() *puzzle.Kind { return &kind }

// New returns the classic puzzle with some rows of Bun, Donut and Hole.
func New(rows ...string) (puzzle.Puzzle, error) { return Rules{}.New(rows...) }

// New returns the puzzle with some rows of [Rules.Symbols]. Those of a hexagon
// need not be filled up with holes.
func (r Rules) New(rows ...string) (puzzle.Puzzle, error) {
	rows = filledUp(r.shape, rows)
	g := puzzle.Grid{Size: puzzle.Size{Rows: len(rows)}, Cells: []byte(strings.Join(rows, ""))}
	for i, row := range rows {
		if i > 0 && len(row) != g.Cols {
			return nil, words.Error("buns.ragged-row", "row", i+1, "n", len(row), "first", g.Cols)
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
		return nil, words.Error("buns.no-count")
	}
	return r.on(b.Grid)
}

// on is newProblem for callers that return an interface, which must be nil on
// an error.
func (r Rules) on(board puzzle.Grid) (puzzle.Puzzle, error) {
	p, err := newProblem(r, board)
	if err != nil {
		return nil, err
	}
	return p, nil
}
