package solver

import (
	"bytes"
	"encoding/hex"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"crosswise/solver/buns"
	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
)

// A flipID is a game of Simon Tatham's Flip, written WIDTHxHEIGHT:MATRIX,GRID.
// Flip is Buns, except that a matrix says what each press swaps.
type flipID struct {
	size   puzzle.Size
	seeded bool      // it is WIDTHxHEIGHT#SEED instead
	alone  bool      // it begins its line, or the fragment of an address
	game   scan.Line // what follows the colon
}

// flipHead is an ID up to its game. In an address it may be percent-encoded.
var flipHead = regexp.MustCompile(`(?i)(?:%[0-9a-f]{2})?(\d+)x(\d+)[cr]*(:|%3A|#|%23)(?:[0-9a-z,]|$)`)

var flipComma = regexp.MustCompile(`^(?i:,|%2C)`)

// findFlipID returns the first ID on a line.
func findFlipID(line scan.Line) (id flipID, ok bool) {
	const longestAddress = 2000
	head := flipHead.FindSubmatchIndex(line.Text[:min(len(line.Text), longestAddress)])
	if head == nil {
		return flipID{}, false
	}
	part := func(i int) string { return string(line.Text[head[2*i]:head[2*i+1]]) }
	before, game := line.Text[:head[0]], head[7]
	// A number that overflows comes back as the largest.
	cols, _ := strconv.Atoi(part(1))
	rows, _ := strconv.Atoi(part(2))
	return flipID{
		size:   puzzle.Size{Rows: rows, Cols: cols},
		seeded: part(3) == "#" || part(3) == "%23",
		alone:  len(before) == 0 || bytes.Contains(before, []byte("://")) && bytes.HasSuffix(before, []byte("#")),
		game:   scan.Line{Text: line.Text[game:], Start: line.Start + game},
	}, true
}

// cutWord returns the letters and digits that some text begins with, and the rest.
func cutWord(text []byte) (word, rest []byte) {
	rest = bytes.TrimLeftFunc(text, func(r rune) bool { return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)) })
	return text[:len(text)-len(rest)], rest
}

// isFlipSave reports whether a line begins a saved game of Tatham's collection.
func isFlipSave(line scan.Line) bool { return bytes.HasPrefix(line.Text, []byte("SAVEFILE:")) }

var flipRecord = regexp.MustCompile(`^([A-Z]+) *:\d+:`)

// flipSave reads the starting board of a saved game, whose lines are
// KEY:LENGTH:VALUE.
func (r *reader) flipSave(start scan.Line) (puzzle.Puzzle, error) {
	values := map[string]scan.Line{}
	for line := range r.From(start) {
		if record := flipRecord.FindSubmatch(line.Text); record != nil {
			if isFlipSave(line) && line.Start != start.Start {
				return nil, r.end(r.last)
			}
			values[string(record[1])] = scan.Line{Text: line.Text[len(record[0]):], Start: line.Start + len(record[0])}
		}
		r.last = line
	}
	game := values["GAME"]
	if !game.Empty() && string(game.Text) != "Flip" {
		return nil, r.errorf(game.Start, "this is a saved game of %.24q, and only Flip is Buns", game.Text)
	}
	// CPARAMS are those of the game in hand, and PARAMS those of the next.
	id, ok := findFlipID(scan.Line{Text: slices.Concat(values["CPARAMS"].Text, []byte(":0"))})
	id.game = values["DESC"]
	if !ok || game.Empty() || id.game.Empty() {
		return nil, r.errorf(r.last.End(), "the saved game is cut short")
	}
	if !values["MOVE"].Empty() {
		r.doubt(Options{}, "took the saved game's starting board, without its moves")
	}
	return r.flip(start, id)
}

// flip reads the Flip game on a line.
func (r *reader) flip(line scan.Line, id flipID) (puzzle.Puzzle, error) {
	if id.seeded {
		return nil, r.errorf(line.Start, "this is a random seed, which only Flip can turn into a board; copy the game ID instead, which has a colon")
	}
	if err := checkSize(id.size, r.MaxSide); err != nil {
		return nil, r.errorAt(line.Start, err)
	}
	matrixDigits, rest := cutWord(id.game.Text)
	comma := flipComma.Find(rest)
	if comma == nil {
		return nil, r.errorf(id.game.Start+len(matrixDigits), "the Flip game ID is cut short: it has no comma")
	}
	gridDigits, _ := cutWord(rest[len(comma):])
	cells := id.size.Rows * id.size.Cols
	matrix, err := r.bitmap("matrix", matrixDigits, id.game.Start, cells*cells)
	if err != nil {
		return nil, err
	}
	lit, err := r.bitmap("grid", gridDigits, id.game.Start+len(matrixDigits)+len(comma), cells)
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

const hexDigits = "0123456789abcdefABCDEF"

// bitmap reads a part of a Flip game ID: n bits, padded with zeros to whole
// hexadecimal digits.
func (r *reader) bitmap(part string, digits []byte, offset, n int) ([]byte, error) {
	if rest := bytes.TrimLeft(digits, hexDigits); len(rest) > 0 {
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
