package scan

import (
	"bytes"
	"strconv"
	"unicode/utf8"
)

// A Class is a sort of token.
type Class uint8

// The classes.
const (
	Row     Class = iota // symbols that may be cells, or a size
	Words                // a line with more letters than any row has
	Code                 // the program around an array
	Claimed              // a line that the caller knows
)

// A Gap is what stands between a token and the one before.
type Gap uint8

// The gaps.
const (
	None  Gap = iota
	Blank     // a blank line
	Apart     // the end of an array, or of a line of rows between slashes
)

// A Token is a line, or what a notation has in place of one.
type Token struct {
	Cells   []byte // a byte for each symbol, or all of a Claimed line
	At, end int32
	Fields  int32 // the pieces that separators cut it into
	Class   Class
	Gap     Gap

	Listed bool // it stood in brackets or between bars
	Fenced bool // it follows the fence that opens a block of code
	Column bool // it is many lines, of one symbol each
}

// Width returns the number of symbols.
func (t Token) Width() int { return len(t.Cells) }

// Spaced reports whether several symbols each stand apart.
func (t Token) Spaced() bool { return t.Fields > 1 && int(t.Fields) == len(t.Cells) }

// Grouped reports whether some symbols stand apart, and some together.
func (t Token) Grouped() bool { return t.Fields > 1 && int(t.Fields) < len(t.Cells) }

// Plain returns a token's text, without the separators at its ends.
func (t *Text) Plain(token Token) []byte { return t.plain[token.At:token.end] }

// Margins returns the blanks and commas before and after a token on its line.
func (t *Text) Margins(token Token) (before, after []byte) {
	const blanks = " \t,;\""
	before, after = t.plain[:token.At], t.plain[token.end:]
	return before[len(bytes.TrimRight(before, blanks)):], after[:len(after)-len(bytes.TrimLeft(after, blanks))]
}

// Find returns where a symbol first stands in a token.
func (t *Text) Find(in Token, symbol byte) int32 {
	return in.At + int32(max(0, bytes.Index(t.Plain(in), []byte(t.Name(symbol)))))
}

// Numbers returns up to some whole numbers that a row begins with, and the rest
// of the row. The first two may be written as in "3x3". A number too large for
// an int comes back as the largest.
func (t *Text) Numbers(row Token, most int) (numbers []int, rest Token) {
	for row.Class == Row && !row.Column && len(numbers) < most {
		text := t.Plain(row)
		after := bytes.TrimLeft(text, "0123456789")
		digits := text[:len(text)-len(after)]
		next := bytes.TrimLeft(after, " xX×") // past any sign of multiplication
		digitFollows := len(next) > 0 && byteTraits[next[0]]&digit != 0
		isSize := len(numbers) == 0 && digitFollows && utf8.RuneCount(bytes.TrimSpace(after[:len(after)-len(next)])) == 1
		if isSize {
			after = next
		} else if len(after) > 0 && byteTraits[after[0]]&separator == 0 {
			break
		}
		if len(digits) == 0 {
			break
		}
		n, _ := strconv.Atoi(string(digits[:min(len(digits), 30)]))
		numbers, row = append(numbers, n), t.Cut(row, len(text)-len(after))
	}
	return numbers, row
}

// Cut returns a token without the first bytes of its text, which must not hold a
// word that stands for one symbol.
func (t *Text) Cut(token Token, length int) Token {
	for field := range fields(t.Plain(token)[:length]) {
		token.Cells = token.Cells[min(utf8.RuneCount(field), len(token.Cells)):]
		token.Fields--
	}
	token.At += int32(length)
	token.At = token.end - int32(len(bytes.TrimLeftFunc(t.Plain(token), IsSeparator)))
	return token
}
