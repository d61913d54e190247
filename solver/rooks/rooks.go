// Package rooks is the puzzle of placing a given number of white and black
// rooks so that as many pairs as possible attack each other.
//
// A line is a row or a column, or its part between walls, and a clash is two
// rooks of one colour that see each other. N rooks make 2N pairs, less one for
// each line in use and each clash, so a target allows only so many of those:
// see [Budget]. On an open board the best layout is a chequered block, as near
// to a square as fits. Boards with pinned rooks or walls, up to 8×8, are solved
// exactly by a dynamic programme.
package rooks

import (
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

// These functions refer to kind, so its literal cannot name them.
func init() { kind.New, kind.Generate, kind.Rate = newGame, generate, Rate }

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

var (
	_ puzzle.Comparer = (*game)(nil)
	_ puzzle.Limiter  = (*game)(nil)
	_ puzzle.Measurer = (*game)(nil)
)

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
		return nil, words.Error("rooks.too-large", "largest", puzzle.Size{Rows: exactSide, Cols: exactSide}, "size", b.Grid.Size)
	case b.Count < 1:
		return nil, words.Error("rooks.no-rooks", "rooks", b.Count)
	case b.Count < pins:
		return nil, words.Error("rooks.too-many-pins", "rooks", b.Count, "pins", pins)
	case b.Count > room && walls > 0:
		return nil, words.Error("rooks.no-room-walls", "rooks", b.Count, "squares", room)
	case b.Count > room:
		return nil, words.Error("rooks.no-room", "rooks", b.Count, "size", b.Grid.Size, "squares", room)
	}
	return &game{board: b.Grid, rooks: b.Count, open: pins+walls == 0}, nil
}

func (*game) Kind() *puzzle.Kind { return &kind }

func (g *game) Board() puzzle.Board { return puzzle.Board{Grid: g.board, Count: g.rooks} }

func (g *game) Choices(c puzzle.Cell) string {
	if g.board.At(c) != Empty {
		return ""
	}
	return ".WB"
}

// exact reports whether a board is small enough for the dynamic programme.
func exact(size puzzle.Size) bool { return max(size.Rows, size.Cols) <= exactSide }

func isRook(mark byte) bool { return mark == White || mark == Black }

// colourOf returns the code by which messages choose a colour.
func colourOf(rook byte) string {
	if rook == White {
		return "white"
	}
	return "black"
}
