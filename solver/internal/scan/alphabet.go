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
	n = a.run(dst, l.Text)
	text, i := l.Text, n
	for i < len(text) {
		if symbol := a.symbol[text[i]]; symbol != 0 && n < len(dst) {
			dst[n] = symbol
			n, i = n+1, i+1
		} else if r, size := utf8.DecodeRune(text[i:]); IsSeparator(r) {
			i += size
		} else {
			break
		}
	}
	l.Start, l.Text = l.Start+i, text[i:]
	return n, l
}

// run translates the cells before the first separator: all of a clean row.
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

// ReadColumn is a short cut through a text with one cell to a line. It reads
// the lines after previous into dst for as long as they are bare cells that
// have arrived already, and returns their number and the last line read.
func (a *Alphabet) ReadColumn(dst []byte, t *Text, previous Line) (n int, last Line) {
	buf, at := t.buf, previous.next-1
	cell := 0
	for ; n < len(dst) && at+3 < len(buf); n++ {
		at++
		if buf[at] == '\n' && buf[at-1] == '\r' {
			at++
		}
		if dst[n] = a.symbol[buf[at]]; dst[n] == 0 || buf[at+1] != '\n' && buf[at+1] != '\r' {
			break
		}
		cell, at = at, at+1
	}
	if n == 0 {
		return 0, previous
	}
	return n, Line{Text: buf[cell : cell+1], Start: cell, next: cell + 2}
}
