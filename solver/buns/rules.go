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
	"bytes"
	"errors"
	"fmt"
	"strings"

	"crosswise/solver/puzzle"
)

// The symbols of a board.
const (
	Bun   byte = 'x'
	Donut byte = 'o'
	// A Hole cannot be pressed and never changes. Positions show it too.
	Hole byte = '-'
)

// The marks of a position. Two presses of a cell cancel, so a cell counts as
// pressed if it has been pressed an odd number of times.
const (
	Unpressed byte = '.'
	Pressed   byte = '*'
)

// The rules that a Fault names.
const (
	RuleWrongSize   = "wrong-size"
	RuleUnknownMark = "unknown-mark"
	RuleHolePressed = "hole-pressed"
	RuleDonutLeft   = "donut-left" // the aim is a board of buns
	RuleAimMissed   = "aim-missed" // any other aim
)

const (
	symbols = string(Bun) + string(Donut)
	marks   = string(Unpressed) + string(Pressed)
)

var kind = puzzle.Kind{
	Name:     "buns",
	Symbols:  symbols,
	Marks:    marks,
	Goal:     puzzle.Fewest,
	Unit:     "press",
	Presets:  []puzzle.Size{{Rows: 3, Cols: 3}, {Rows: 5, Cols: 5}, {Rows: 7, Cols: 7}, {Rows: 10, Cols: 10}},
	Smallest: 3,
	Largest:  30,
	New:      newPuzzle,
	Vary:     vary,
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

// classic is a board of buns and donuts under the classic rules.
type classic struct{ grid puzzle.Grid }

func (t classic) Kind() *puzzle.Kind  { return &kind }
func (t classic) Board() puzzle.Board { return puzzle.Board{Grid: t.grid} }

func (t classic) Choices(c puzzle.Cell) string {
	if !t.grid.Contains(c) {
		return ""
	}
	return marks
}

// reach is where a press acts, relative to its cell, in reading order.
var reach = [...]puzzle.Cell{{Row: -1}, {Col: -1}, {}, {Col: 1}, {Row: 1}}

// Cross returns the cells that a press swaps, in reading order.
func Cross(size puzzle.Size, c puzzle.Cell) []puzzle.Cell {
	return appendCross(make([]puzzle.Cell, 0, len(reach)), size, c)
}

func appendCross(cells []puzzle.Cell, size puzzle.Size, c puzzle.Cell) []puzzle.Cell {
	for _, step := range reach {
		if cell := (puzzle.Cell{Row: c.Row + step.Row, Col: c.Col + step.Col}); size.Contains(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// After returns the buns and donuts of a board once some presses are made.
// It is zero unless the two grids are of one size.
func After(board, presses puzzle.Grid) puzzle.Grid {
	if !alike(board, presses) {
		return puzzle.Grid{}
	}
	after := board.Clone()
	var cross []puzzle.Cell
	for pressed, mark := range presses.All() {
		if mark == Pressed {
			cross = appendCross(cross[:0], board.Size, pressed)
			for _, cell := range cross {
				after.Cells[after.Index(cell)] ^= Bun ^ Donut
			}
		}
	}
	return after
}

// alike reports whether two grids have one size, and the cells for it.
func alike(a, b puzzle.Grid) bool {
	whole := min(a.Rows, a.Cols) > 0 && len(a.Cells)/a.Rows == a.Cols && len(a.Cells)%a.Rows == 0
	return whole && a.Size == b.Size && len(a.Cells) == len(b.Cells)
}

func (t classic) Check(position puzzle.Grid) puzzle.Verdict {
	return puzzle.Verdict{Value: position.Count(Pressed), Fault: t.fault(position)}
}

func (t classic) fault(position puzzle.Grid) *puzzle.Fault {
	if !alike(t.grid, position) {
		return wrongSize(t.grid, position)
	}
	for cell, mark := range position.All() {
		if mark != Pressed && mark != Unpressed {
			return &puzzle.Fault{
				Rule:    RuleUnknownMark,
				Message: fmt.Sprintf("The cell at %v holds %q, which is neither %q for a press nor %q.", cell, mark, Pressed, Unpressed),
				Cells:   []puzzle.Cell{cell},
			}
		}
	}
	return donutLeft(After(t.grid, position))
}

func wrongSize(board, position puzzle.Grid) *puzzle.Fault {
	return &puzzle.Fault{
		Rule:    RuleWrongSize,
		Message: fmt.Sprintf("The answer is %v, but the board is %v.", position.Size, board.Size),
	}
}

func donutLeft(after puzzle.Grid) *puzzle.Fault {
	left := after.Count(Donut)
	if left == 0 {
		return nil
	}
	first := after.Cell(bytes.IndexByte(after.Cells, Donut))
	message := fmt.Sprintf("There are %s left, the first at %v.", puzzle.Quantity(left, "donut"), first)
	if left == 1 {
		message = fmt.Sprintf("There is 1 donut left, at %v.", first)
	}
	return &puzzle.Fault{Rule: RuleDonutLeft, Message: message, Cells: []puzzle.Cell{first}}
}

func (t classic) Reach(c puzzle.Cell) []puzzle.Cell { return Rules{}.Reached(t.grid, c) }

var errMisfit = errors.New("the position does not fit the board")

// fits is puzzle.Fits for a grid that may lack its cells.
func fits(p puzzle.Puzzle, position puzzle.Grid) bool {
	return alike(p.Board().Grid, position) && puzzle.Fits(p, position)
}

func (t classic) Remainder(position puzzle.Grid) (puzzle.Puzzle, error) {
	if !fits(t, position) {
		return nil, errMisfit
	}
	return classic{After(t.grid, position)}, nil
}
