package scan

import (
	"unicode"
	"unicode/utf8"
)

// An Alphabet is one way to write the symbols of a grid.
type Alphabet struct {
	// Letters are the characters that it is written in.
	Letters string
	symbol  [256]byte // 0 for a byte that is not a cell
}

// NewAlphabet returns the alphabet in which letters[i], in either case, stands
// for symbols[i]. Both are ASCII.
func NewAlphabet(letters, symbols string) *Alphabet {
	a := &Alphabet{Letters: letters}
	for i, letter := range letters {
		a.symbol[unicode.ToLower(letter)] = symbols[i]
		a.symbol[unicode.ToUpper(letter)] = symbols[i]
	}
	return a
}

// Has reports whether a character is a cell.
func (a *Alphabet) Has(r rune) bool { return r < utf8.RuneSelf && a.symbol[r] != 0 }

// Count returns the number of cells in some text.
func (a *Alphabet) Count(text []byte) int {
	n := 0
	for _, b := range text {
		if a.symbol[b] != 0 {
			n++
		}
	}
	return n
}

// Stranger returns the rest of a line from the first character that is neither
// a cell nor a separator. It is empty if the line is all cells.
func (a *Alphabet) Stranger(l Line) Line {
	var scratch [256]byte
	for !l.Empty() && a.symbol[l.Text[0]] != 0 {
		_, l = a.Read(scratch[:], l)
	}
	return l
}

// Read puts a line's cells into dst, until that is full or a character is
// neither a cell nor a separator. It returns their number and what is left.
func (a *Alphabet) Read(dst []byte, l Line) (n int, rest Line) {
	text, i := l.Text, 0
	for i < len(text) {
		run := a.run(dst[n:], text[i:])
		n, i = n+run, i+run
		r, size := utf8.DecodeRune(text[i:])
		if !IsSeparator(r) {
			break
		}
		i += size
	}
	l.Start, l.Text = l.Start+i, text[i:]
	return n, l
}

// run translates cells that have nothing between them: the reader's inner loop.
func (a *Alphabet) run(dst, text []byte) int {
	text = text[:min(len(text), len(dst))]
	dst = dst[:len(text)]
	for i, b := range text {
		symbol := a.symbol[b]
		if symbol == 0 {
			return i
		}
		dst[i] = symbol
	}
	return len(text)
}
