package solver

import (
	"bytes"
	"errors"
	"fmt"
	"unicode"

	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
)

// A shapeError says that cells do not make the rectangle that they should. In a
// puzzle that is bad input, but in an answer it is a wrong answer.
type shapeError string

func (e shapeError) Error() string { return string(e) }

func (r reader) misshapen(offset int, format string, args ...any) error {
	return r.errorAt(offset, shapeError(fmt.Sprintf(format, args...)))
}

// errNoGrid is the error for a text that is blank, or all titles.
var errNoGrid = errors.New("the text holds no puzzle")

// sizedGrid reads the cells after a size line, of which rest is left. They come
// as rows, all on one line, or one to a line, and the first line shows which.
func (r reader) sizedGrid(size puzzle.Size, rest scan.Line, cells spellings) (puzzle.Grid, error) {
	first := rest
	if first.Empty() {
		first = r.After(rest)
	}
	perLine, rule := size.Cols, "the size line says "+puzzle.Quantity(size.Cols, "column")
	switch width := first.Width(); width {
	case size.Cols:
	case size.Rows * size.Cols:
		perLine = width
	case 1:
		perLine, rule = 1, rule+", and the cells began one to a line"
	case size.Rows:
		rule += " (rows come first, then columns)"
	}
	return r.grid(size, first, cells.of(first), perLine, rule)
}

// unsizedGrid reads the rows from start to the end of the text.
func (r reader) unsizedGrid(start scan.Line, cells spellings) (puzzle.Grid, error) {
	size := puzzle.Size{Cols: start.Width()}
	for line := range r.Before(start) {
		// With no rows to go by, the line is judged in its own alphabet.
		alphabet := cells.of(start)
		if start.Empty() {
			alphabet = cells.of(line)
		}
		if !isTitle(line, alphabet, max(size.Cols, 1)) {
			return puzzle.Grid{}, r.badFirstRow(line, alphabet)
		}
	}
	if start.Empty() {
		return puzzle.Grid{}, inputError(errNoGrid)
	}
	alphabet := cells.of(start)
	if !alphabet.Stranger(start).Empty() {
		return puzzle.Grid{}, r.badFirstRow(start, alphabet)
	}
	for range r.From(start) {
		size.Rows++
	}
	if err := checkSize(size, r.maxSide); err != nil {
		return puzzle.Grid{}, r.errorAt(start.Start, err)
	}
	return r.grid(size, start, alphabet, size.Cols, fmt.Sprintf("the first row has %d", size.Cols))
}

// badFirstRow returns the error for a line that is no title, size line or row.
func (r reader) badFirstRow(line scan.Line, cells *scan.Alphabet) error {
	stranger := cells.Stranger(line)
	message := notACell(stranger, cells)
	if bytes.ContainsAny(line.Text, "23456789") && len(line.Text) < 20 {
		message += ", and a size line is whole numbers with spaces between"
	}
	return r.errorf(stranger.Start, "%s", message)
}

func notACell(stranger scan.Line, cells *scan.Alphabet) string {
	return fmt.Sprintf("found %s, but a cell is %s", quoteFirst(stranger.Text), listLetters(cells))
}

// grid reads the rest of the text as a grid with perLine cells on each line.
// The rule says, for a message, why there should be that many.
func (r reader) grid(size puzzle.Size, first scan.Line, cells *scan.Alphabet, perLine int, rule string) (puzzle.Grid, error) {
	grid := puzzle.Grid{Size: size, Cells: make([]byte, size.Rows*size.Cols)}
	lines, unit := len(grid.Cells)/perLine, "row"
	if perLine != size.Cols {
		unit = "line"
	}
	r.Expect(first.Start + lines*(len(first.Text)+len("\r\n")))
	line, last := first, first
	for i := 0; i < lines; line = r.After(last) {
		if line.Empty() {
			return puzzle.Grid{}, r.misshapen(line.Start, "the text ends after %s, but the size line calls for %d", puzzle.Quantity(i, unit), lines)
		}
		if n, rest := cells.Read(grid.Cells[i*perLine:][:perLine], line); n < perLine || !rest.Empty() {
			if stranger := cells.Stranger(rest); !stranger.Empty() {
				return puzzle.Grid{}, r.errorf(stranger.Start, "%s", notACell(stranger, cells))
			}
			return puzzle.Grid{}, r.misshapen(rest.Start, "this %s has %s, but %s", unit, puzzle.Quantity(line.Width(), "cell"), rule)
		}
		i, last = i+1, line
		if perLine == 1 {
			var n int
			n, last = cells.ReadColumn(grid.Cells[i:], r.Text, line)
			i += n
		}
	}
	if cells.Stranger(line).Empty() && line.Width() == perLine {
		return puzzle.Grid{}, r.misshapen(line.Start, "this %s is one too many: the size line calls for %d", unit, lines)
	}
	return grid, r.end(last)
}

// checkOneBoard says what is wrong if rows without a size line may have been
// meant as something other than the one board that they make.
func (r reader) checkOneBoard(start scan.Line, size puzzle.Size) error {
	const remedy = "put a size line above the rows"
	if fields := start.Fields(); size.Rows == 1 && fields > 1 && fields < size.Cols {
		return r.errorf(start.Start, "this could be one row or several; %s", remedy)
	}
	if size.Rows == 1 || size.Cols == 1 {
		for title := range r.Before(start) {
			if numbers := bytes.FieldsFunc(title.Text, func(r rune) bool { return !unicode.IsDigit(r) }); len(numbers) > 1 {
				return r.errorf(title.Start, "the numbers in this title may be the board's size; %s", remedy)
			}
		}
	}
	var block scan.Line      // the first row after the latest blank line
	together, before := 0, 0 // the rows from there on, and in the block before
	for line := range r.From(start) {
		if i := emptyField(line.Text); i >= 0 {
			return r.errorf(line.Start+i, "a cell seems to be left empty here; fill it in, or %s", remedy)
		}
		if line.Gap {
			block, together, before = line, 0, together
		}
		if together++; together > 1 && before > 1 {
			return r.errorf(block.Start, "a second board may begin after the blank line; give one at a time, or %s", remedy)
		}
	}
	return nil
}

// emptyField returns where a row from a spreadsheet has an empty cell, or -1.
func emptyField(row []byte) int {
	for _, twice := range [...]string{"\t\t", ",,", ";;", `""`} {
		if i := bytes.Index(row, []byte(twice)); i >= 0 {
			return i + 1
		}
	}
	return -1
}
