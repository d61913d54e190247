package puzzle

import (
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strings"

	"crosswise/solver/words"
)

// A Size is a number of rows and of columns.
type Size struct{ Rows, Cols int }

// String returns the size as "rows×columns".
func (s Size) String() string { return fmt.Sprintf("%d×%d", s.Rows, s.Cols) }

// Words is String for any language.
func (s Size) Words() words.Message {
	return words.New("puzzle.size", "rows", s.Rows, "columns", s.Cols)
}

// Contains reports whether a cell lies on a grid of this size.
func (s Size) Contains(c Cell) bool {
	return 0 <= c.Row && c.Row < s.Rows && 0 <= c.Col && c.Col < s.Cols
}

// Index returns a cell's place when cells are counted row by row.
func (s Size) Index(c Cell) int { return c.Row*s.Cols + c.Col }

// Cell is the inverse of Index.
func (s Size) Cell(index int) Cell { return Cell{index / s.Cols, index % s.Cols} }

// A Cell is a place on a grid, counted from 0.
type Cell struct{ Row, Col int }

// String names the cell as messages do, counting from 1.
func (c Cell) String() string { return c.Words().String() }

// Words is String for any language.
func (c Cell) Words() words.Message {
	return words.New("puzzle.cell", "row", c.Row+1, "column", c.Col+1)
}

// A Grid is a rectangle of ASCII symbols. Copies share their cells, as slices
// do. The zero Grid stands for "none".
type Grid struct {
	Size
	Cells []byte // row by row
}

// NewGrid returns a grid filled with one symbol.
func NewGrid(size Size, fill byte) Grid {
	return Grid{size, bytes.Repeat([]byte{fill}, size.Rows*size.Cols)}
}

// MustGrid returns the grid whose rows are joined by slashes, as in
// "xo/ox". It is for grids in source code, and panics on ragged rows.
func MustGrid(rows string) Grid {
	var g Grid
	if err := g.UnmarshalText([]byte(rows)); err != nil {
		panic(err)
	}
	return g
}

// IsZero reports whether the grid has no cells.
func (g Grid) IsZero() bool { return len(g.Cells) == 0 }

// At returns the symbol in a cell, which must be on the grid. The zero Grid has
// 0 everywhere, so that an absent answer or proof can be drawn like any other.
func (g Grid) At(c Cell) byte {
	if g.IsZero() {
		return 0
	}
	return g.Row(c.Row)[c.Col]
}

// Set puts a symbol in a cell, which must be on the grid.
func (g Grid) Set(c Cell, symbol byte) { g.Row(c.Row)[c.Col] = symbol }

// Row returns the cells of one row, shared with the grid.
func (g Grid) Row(row int) []byte { return g.Cells[row*g.Cols:][:g.Cols] }

// All yields every cell with its symbol, row by row.
func (g Grid) All() iter.Seq2[Cell, byte] {
	return func(yield func(Cell, byte) bool) {
		for row := range g.Rows {
			for col, symbol := range g.Row(row) {
				if !yield(Cell{row, col}, symbol) {
					return
				}
			}
		}
	}
}

// Count returns the number of cells that hold any of some distinct symbols.
func (g Grid) Count(symbols ...byte) int {
	n := 0
	for i := range symbols {
		n += bytes.Count(g.Cells, symbols[i:i+1])
	}
	return n
}

// Clone returns a grid with cells of its own.
func (g Grid) Clone() Grid { return Grid{g.Size, slices.Clone(g.Cells)} }

// Equal reports whether two grids have the same size and cells.
func (g Grid) Equal(other Grid) bool {
	return g.Size == other.Size && bytes.Equal(g.Cells, other.Cells)
}

// Lines returns the rows as text.
func (g Grid) Lines() []string {
	lines := make([]string, g.Rows)
	for row := range lines {
		lines[row] = string(g.Row(row))
	}
	return lines
}

// String returns the rows joined by slashes.
func (g Grid) String() string { return strings.Join(g.Lines(), "/") }

// MarshalText encodes the grid as String does.
func (g Grid) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText is the inverse of MarshalText.
func (g *Grid) UnmarshalText(text []byte) error {
	var read Grid
	if len(text) > 0 {
		for row := range bytes.SplitSeq(text, []byte("/")) {
			if len(row) == 0 || read.Rows > 0 && len(row) != read.Cols {
				return words.Error("puzzle.ragged")
			}
			read = Grid{Size{read.Rows + 1, len(row)}, append(read.Cells, row...)}
		}
	}
	*g = read
	return nil
}

// Validate says what is wrong if the grid's size is out of range, or if it
// holds anything but the given symbols.
func (g Grid) Validate(symbols string) error {
	if min(g.Rows, g.Cols) < 1 || max(g.Rows, g.Cols) > MaxSide {
		return words.Error("puzzle.size-range", "most", MaxSide, "size", g.Size)
	}
	if len(g.Cells) != g.Rows*g.Cols {
		return fmt.Errorf("a %v board has %d cells, not %d", g.Size, g.Rows*g.Cols, len(g.Cells))
	}
	var known [256]bool
	for _, symbol := range []byte(symbols) {
		known[symbol] = true
	}
	for i, symbol := range g.Cells {
		if !known[symbol] {
			return words.Error("puzzle.unknown-symbol", "cell", g.Cell(i), "symbol", string(rune(symbol)), "symbols", symbols)
		}
	}
	return nil
}
