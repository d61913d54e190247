package solver

import (
	"bytes"
	"encoding/hex"
	"errors"
	"math/bits"
	"strconv"

	"crosswise/solver/buns"
	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
)

// A flipID is a game of Simon Tatham's Flip, written WIDTHxHEIGHT:MATRIX,GRID.
// Flip is Buns, except that a matrix says what each press swaps.
type flipID struct {
	size   puzzle.Size
	seeded bool      // it is WIDTHxHEIGHT#SEED instead
	game   scan.Line // what follows the colon
}

// findFlipID returns the ID that a line is, alone or as the fragment of a URL.
func findFlipID(line scan.Line) (id flipID, ok bool) {
	text := line.Text
	if address, fragment, ok := bytes.Cut(text, []byte("#")); ok && bytes.Contains(address, []byte("://")) {
		text = fragment
	}
	end := bytes.IndexAny(text[:min(len(text), 64)], ":#")
	if end < 0 || end+1 < len(text) && text[end+1] == ' ' { // as in the title "5x5: level 1"
		return flipID{}, false
	}
	const shapes = "cr" // crosses or random; the matrix tells which
	width, height, _ := bytes.Cut(bytes.TrimRight(bytes.ToLower(text[:end]), shapes), []byte("x"))
	cols, colsErr := strconv.Atoi(string(width))
	rows, rowsErr := strconv.Atoi(string(height))
	if errors.Is(colsErr, strconv.ErrSyntax) || errors.Is(rowsErr, strconv.ErrSyntax) {
		return flipID{}, false
	}
	game := text[end+1:]
	return flipID{
		size:   puzzle.Size{Rows: rows, Cols: cols},
		seeded: text[end] == '#',
		game:   scan.Line{Text: game, Start: line.End() - len(game)},
	}, true
}

// flip reads the Flip game on a line.
func (r reader) flip(line scan.Line, id flipID) (puzzle.Puzzle, error) {
	if id.seeded {
		return nil, r.errorf(line.Start, "this is a random seed, which only Flip can turn into a board; copy the game ID instead, which has a colon")
	}
	if err := checkSize(id.size, r.maxSide); err != nil {
		return nil, r.errorAt(line.Start, err)
	}
	matrixDigits, gridDigits, ok := bytes.Cut(id.game.Text, []byte(","))
	if !ok {
		return nil, r.errorf(line.End(), "the Flip game ID is cut short: it has no comma")
	}
	cells := id.size.Rows * id.size.Cols
	matrix, err := r.bitmap("matrix", matrixDigits, id.game.Start, cells*cells)
	if err != nil {
		return nil, err
	}
	lit, err := r.bitmap("grid", gridDigits, line.End()-len(gridDigits), cells)
	if err != nil {
		return nil, err
	}
	if bit := firstOddPress(matrix, id.size); bit >= 0 {
		return nil, r.errorf(id.game.Start+bit/4, "this Flip game is not Buns: the press at %v swaps another shape than a cross", id.size.Cell(bit/cells))
	}

	grid := puzzle.NewGrid(id.size, buns.Bun)
	for i := range grid.Cells {
		if lit[i/8]&mask(i) != 0 {
			grid.Cells[i] = buns.Donut
		}
	}
	return buns.Kind().New(puzzle.Board{Grid: grid})
}

// bitmap reads a part of a Flip game ID: n bits, padded with zeros to whole
// hexadecimal digits.
func (r reader) bitmap(part string, digits []byte, offset, n int) ([]byte, error) {
	if rest := bytes.TrimLeft(digits, "0123456789abcdefABCDEF"); len(rest) > 0 {
		return nil, r.errorf(offset+len(digits)-len(rest), "%s is not a hexadecimal digit", quoteFirst(rest))
	}
	if want := (n + 3) / 4; len(digits) != want {
		return nil, r.errorf(offset+min(len(digits), want), "the %s of a Flip game of this size has %d digits, not %d", part, want, len(digits))
	}
	if len(digits)%2 == 1 {
		digits = append(bytes.Clone(digits), '0')
	}
	bitmap, err := hex.AppendDecode(nil, digits)
	if err != nil {
		return nil, r.errorAt(offset, err)
	}
	if bitmap[len(bitmap)-1]&(mask(n-1)-1) != 0 {
		return nil, r.errorf(offset+(n-1)/4, "the %s of the Flip game goes past the last cell", part)
	}
	return bitmap, nil
}

// mask selects bit i of a bitmap within its byte.
func mask(i int) byte { return 0x80 >> (i % 8) }

// firstOddPress returns the first bit in which a matrix differs from that of
// Buns, or -1. It leaves the difference in the matrix.
func firstOddPress(matrix []byte, size puzzle.Size) int {
	cells := size.Rows * size.Cols
	for press := range cells {
		for _, swapped := range buns.Cross(size, size.Cell(press)) {
			bit := press*cells + size.Index(swapped)
			matrix[bit/8] ^= mask(bit)
		}
	}
	for i, b := range matrix {
		if b != 0 {
			return 8*i + bits.LeadingZeros8(b)
		}
	}
	return -1
}
