// Package rooks is the puzzle of placing a given number of white and black
// rooks so that as many pairs as possible attack each other.
//
// A line with k rooks holds at most k−1 pairs, so N rooks make 2N pairs less
// one for every line in use, and less one wherever two of one colour see each
// other. A target thus allows a fixed number of lines and clashes: the
// [Budget]. On an open board the best layout is a chequered block, as near to a
// square as fits. Pinned rooks and walls spoil that trick; such boards, up to
// 8×8, are solved exactly by a dynamic programme over the last rook seen in
// each column.
package rooks

import (
	"fmt"
	"strings"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// The symbols of boards and positions. A rook on a board is pinned.
const (
	Empty byte = '.'
	White byte = 'W'
	Black byte = 'B'
	Wall  byte = '#'
)

const (
	symbols = ".WB#"
	// exactSide is the longest side that the dynamic programme takes on.
	exactSide = 8
)

var kind = puzzle.Kind{
	Name:     "rooks",
	Title:    words.New("rooks.title"),
	Symbols:  symbols,
	Marks:    symbols,
	Counted:  true,
	Pieces:   "WB",
	Goal:     puzzle.Most,
	Unit:     "pair",
	Presets:  []puzzle.Size{{Rows: 4, Cols: 4}, {Rows: 5, Cols: 5}, {Rows: 6, Cols: 6}, {Rows: 7, Cols: 7}, {Rows: 8, Cols: 8}},
	Smallest: 4,
	Largest:  exactSide,
}

// Named in the literal, these would make an initialisation cycle.
func init() { kind.New, kind.Generate = newGame, generate }

// Kind returns the game of Rooks.
func Kind() *puzzle.Kind { return &kind }

// New returns the puzzle of placing count rooks, the pinned ones among them, on
// a board that is given row by row.
func New(count int, rows ...string) (puzzle.Puzzle, error) {
	var board puzzle.Grid
	if err := board.UnmarshalText([]byte(strings.Join(rows, "/"))); err != nil {
		return nil, err
	}
	return newGame(puzzle.Board{Grid: board, Count: count})
}

// A game is a valid board.
type game struct {
	board puzzle.Grid
	rooks int  // how many an answer holds, pins included
	open  bool // there are no pins and no walls
}

func newGame(b puzzle.Board) (puzzle.Puzzle, error) {
	if _, err := kind.Variant(b.Rules); err != nil {
		return nil, err
	}
	if err := b.Grid.Validate(symbols); err != nil {
		return nil, err
	}
	pins, walls := b.Grid.Count(White, Black), b.Grid.Count(Wall)
	room := len(b.Grid.Cells) - walls
	switch {
	case pins+walls > 0 && !exact(b.Grid.Size):
		return nil, fmt.Errorf("a board with pins or walls is at most %d×%[1]d, not %v", exactSide, b.Grid.Size)
	case b.Count < 1:
		return nil, fmt.Errorf("the number of rooks is at least 1, not %d", b.Count)
	case b.Count < pins:
		return nil, fmt.Errorf("the number of rooks is %d, but it includes the pinned ones, and there are %d", b.Count, pins)
	case b.Count > room && walls > 0:
		return nil, fmt.Errorf("%s cannot stand on %s without a wall", puzzle.Quantity(b.Count, "rook"), puzzle.Quantity(room, "square"))
	case b.Count > room:
		return nil, fmt.Errorf("%d rooks cannot stand on a %v board, which has %s", b.Count, b.Grid.Size, puzzle.Quantity(room, "square"))
	}
	return &game{board: b.Grid, rooks: b.Count, open: pins+walls == 0}, nil
}

func (*game) Kind() *puzzle.Kind { return &kind }

func (g *game) Board() puzzle.Board { return puzzle.Board{Grid: g.board, Count: g.rooks} }

func (g *game) Choices(c puzzle.Cell) string {
	if !g.board.Contains(c) || g.board.At(c) != Empty {
		return ""
	}
	return ".WB"
}

// exact reports whether a board is small enough for the dynamic programme.
func exact(size puzzle.Size) bool { return max(size.Rows, size.Cols) <= exactSide }

func isRook(mark byte) bool { return mark == White || mark == Black }

func colourName(rook byte) string {
	if rook == White {
		return "white"
	}
	return "black"
}
