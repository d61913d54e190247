package solver

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"unicode"

	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
)

// A shapeError says that cells do not make the rectangle that they should. In a
// puzzle that is bad input, but in an answer it is a wrong answer.
type shapeError string

func (e shapeError) Error() string { return string(e) }

func (r *reader) misshapen(offset int, format string, args ...any) error {
	return r.errorAt(offset, shapeError(fmt.Sprintf(format, args...)))
}

// errNoGrid is the error for a text that is blank, or all titles.
var errNoGrid = errors.New("the text holds no puzzle")

// sizedGrid reads the cells of a board whose size is known. They come as rows,
// all on one line, or one to a line, and the first line shows which.
func (r *reader) sizedGrid(size puzzle.Size, first scan.Line, cells spellings) (puzzle.Grid, error) {
	if first.Empty() {
		first = r.After(first)
	}
	perLine, rule := size.Cols, r.sizeSource()+" says "+puzzle.Quantity(size.Cols, "column")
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

// sizeSource names, for a message, what gives a board its size.
func (r *reader) sizeSource() string {
	if r.Size != (puzzle.Size{}) {
		return "the given size"
	}
	return "the size line"
}

// unsizedGrid reads the rows from start to the end of the text, or, among
// several boards, to a blank line or a name.
func (r *reader) unsizedGrid(start scan.Line, cells spellings) (puzzle.Grid, error) {
	size := puzzle.Size{Cols: start.Width()}
	if err := r.checkTitles(start, cells, size.Cols); err != nil {
		return puzzle.Grid{}, err
	}
	if start.Empty() {
		return puzzle.Grid{}, inputError(errNoGrid)
	}
	alphabet := cells.of(start)
	if !alphabet.Stranger(start).Empty() {
		return puzzle.Grid{}, r.badFirstRow(start, alphabet)
	}
	for line := range r.From(start) {
		if r.several && size.Rows > 1 && (line.Gap || !cells.isRow(line)) {
			break
		}
		size.Rows++
	}
	if err := checkSize(size, r.MaxSide); err != nil {
		return puzzle.Grid{}, r.errorAt(start.Start, err)
	}
	return r.grid(size, start, alphabet, size.Cols, fmt.Sprintf("the first row has %d", size.Cols))
}

// badFirstRow returns the error for a line that is no title, size line or row.
func (r *reader) badFirstRow(line scan.Line, cells *scan.Alphabet) error {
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

// grid reads a grid with perLine cells on each line. The rule says, for a
// message, why there should be that many.
func (r *reader) grid(size puzzle.Size, first scan.Line, cells *scan.Alphabet, perLine int, rule string) (puzzle.Grid, error) {
	grid := puzzle.Grid{Size: size, Cells: make([]byte, size.Rows*size.Cols)}
	lines, unit := len(grid.Cells)/perLine, "row"
	if perLine != size.Cols {
		unit = "line"
	}
	r.Expect(first.Start + lines*(len(first.Text)+len("\r\n")))
	line, last := first, first
	for i := 0; i < lines; line = r.After(last) {
		if line.Empty() {
			return puzzle.Grid{}, r.misshapen(line.Start, "the text ends after %s, but %s calls for %d", puzzle.Quantity(i, unit), r.sizeSource(), lines)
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
	r.last = last
	if !r.several && !line.Empty() && cells.Stranger(line).Empty() && line.Width() == perLine {
		return puzzle.Grid{}, r.misshapen(line.Start, "this %s is one too many: %s calls for %d", unit, r.sizeSource(), lines)
	}
	r.noteSymbols(cells, first, grid)
	return grid, nil
}

// checkOneBoard says what is wrong if the rows just read, which have no size
// line, may have been meant as something other than the one board that they make.
func (r *reader) checkOneBoard(above, start scan.Line, size puzzle.Size) error {
	const remedy = "put a size line above the rows"
	if fields := start.Fields(); size.Rows == 1 && fields > 1 && fields < size.Cols {
		return r.errorf(start.Start, "this could be one row or several; %s", remedy)
	}
	if size.Rows == 1 || size.Cols == 1 {
		for title := range r.Between(above, start) {
			_, isRules := cutRules(title)
			if numbers := bytes.FieldsFunc(title.Text, func(r rune) bool { return !unicode.IsDigit(r) }); len(numbers) > 1 && !isRules {
				return r.errorf(title.Start, "the numbers in this title may be the board's size; %s", remedy)
			}
		}
	}
	var block scan.Line      // the first row after the latest blank line
	together, before := 0, 0 // the rows from there on, and in the block before
	for line := range r.From(start) {
		if line.Start > r.last.Start {
			break
		}
		if i := emptyField(line.Text); i >= 0 {
			return r.errorf(line.Start+i, "a cell seems to be left empty here; fill it in, or %s", remedy)
		}
		if line.Gap {
			block, together, before = line, 0, together
		}
		together++
		if together > 1 && before > 1 {
			return r.errorf(block.Start, "a second board may begin after the blank line; give one at a time, or %s", remedy)
		}
	}
	return nil
}

// doubtShape notes a shape that is seldom meant: that of a board written on
// one line, or of square boards written one below the other.
func (r *reader) doubtShape(size puzzle.Size) {
	const smallest = 3 // side that people play
	switch likely := squarest(size.Rows * size.Cols); {
	case min(size.Rows, size.Cols) == 1 && (likely.Rows >= smallest || likely == puzzle.Size{Rows: 2, Cols: 2}):
		r.doubtSize(size, likely)
	case size.Cols >= smallest && size.Rows > size.Cols && size.Rows%size.Cols == 0 && !r.several:
		square := puzzle.Size{Rows: size.Cols, Cols: size.Cols}
		r.doubt(Options{Size: square, Each: true}, "took this as %v, but it may be %d boards of %v", size, size.Rows/size.Cols, square)
	}
}

// doubtLabels notes a first row or column that counts, as labels do. That takes
// more than two states.
func (r *reader) doubtLabels(grid puzzle.Grid) {
	counts := func(side, stride int) bool {
		for i := range side {
			if grid.Cells[i*stride] != grid.Cells[0]+byte(i) {
				return false
			}
		}
		return side > 2 && grid.Cells[0] <= '1'
	}
	if counts(grid.Cols, 1) || counts(grid.Rows, grid.Cols) {
		r.doubt(Options{}, "took all of this as %v cells, though its first row or column counts as labels do", grid.Size)
	}
}

func (r *reader) doubtSize(taken, other puzzle.Size) {
	if r.Size == (puzzle.Size{}) {
		r.doubt(Options{Size: other}, "took this as %v, but it may be a %v board", taken, other)
	}
}

// squarest returns the size with some number of cells that is nearest a square.
func squarest(cells int) puzzle.Size {
	rows := int(math.Sqrt(float64(cells)))
	for cells%rows != 0 {
		rows--
	}
	return puzzle.Size{Rows: rows, Cols: cells / rows}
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
