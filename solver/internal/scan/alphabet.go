package scan

import (
	"cmp"
	"slices"
	"unicode/utf8"
)

// An Alphabet is one way to write the cells of a grid.
type Alphabet struct {
	// Letters are the symbols that it is written in.
	Letters []string
	// Cells are what they stand for, in order.
	Cells string
	ascii [256]byte // the cell for a letter of one byte, or 0
}

// NewAlphabet returns the alphabet in which letters[i] stands for cells[i].
func NewAlphabet(letters []string, cells string) *Alphabet {
	a := &Alphabet{Letters: letters, Cells: cells}
	for i, letter := range letters {
		if len(letter) == 1 {
			a.ascii[letter[0]] = cells[i]
		}
	}
	return a
}

// InEitherCase lets the other case of each ASCII letter stand for it too.
func (a *Alphabet) InEitherCase() *Alphabet {
	const caseBit = 'a' - 'A'
	for lower := 'a'; lower <= 'z'; lower++ {
		cell := cmp.Or(a.ascii[lower], a.ascii[lower-caseBit])
		a.ascii[lower], a.ascii[lower-caseBit] = cell, cell
	}
	return a
}

// cell returns what some text begins with, or 0 if that is not a letter, and
// the size of that symbol.
func (a *Alphabet) cell(text []byte) (cell byte, size int) {
	if text[0] < utf8.RuneSelf {
		return a.ascii[text[0]], 1
	}
	symbol := Symbol(text)
	if i := slices.IndexFunc(a.Letters, func(letter string) bool { return letter == string(symbol) }); i >= 0 {
		return a.Cells[i], len(symbol)
	}
	return 0, len(symbol)
}

// Has reports whether a character is a letter.
func (a *Alphabet) Has(r rune) bool { return a.Count([]byte(string(r))) == 1 }

// Count returns the number of cells in some text.
func (a *Alphabet) Count(text []byte) int {
	n := 0
	for len(text) > 0 {
		cell, size := a.cell(text)
		if cell != 0 {
			n++
		}
		text = text[size:]
	}
	return n
}

// Stranger returns the rest of a line from the first character that is neither
// a cell nor a separator. It is empty if the line is all cells.
func (a *Alphabet) Stranger(l Line) Line {
	var scratch [256]byte
	for n := len(scratch); n == len(scratch); {
		n, l = a.Read(scratch[:], l)
	}
	return l
}

// Read puts a line's cells into dst, until that is full or a character is
// neither a cell nor a separator. It returns their number and what is left.
func (a *Alphabet) Read(dst []byte, l Line) (n int, rest Line) {
	n = a.run(dst, l.Text)
	text, i := l.Text, n
	for i < len(text) {
		cell, size := a.ascii[text[i]], 1
		if cell == 0 {
			if r, size := utf8.DecodeRune(text[i:]); IsSeparator(r) {
				i += size
				continue
			}
			cell, size = a.cell(text[i:])
		}
		if cell == 0 || n == len(dst) {
			break
		}
		dst[n] = cell
		n, i = n+1, i+size
	}
	l.Start, l.Text = l.Start+i, text[i:]
	return n, l
}

// run translates the cells before the first separator: all of a clean row.
func (a *Alphabet) run(dst, text []byte) int {
	text = text[:min(len(text), len(dst))]
	dst = dst[:len(text)]
	for i, b := range text {
		cell := a.ascii[b]
		if cell == 0 {
			return i
		}
		dst[i] = cell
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
		dst[n] = a.ascii[buf[at]]
		if dst[n] == 0 || buf[at+1] != '\n' && buf[at+1] != '\r' {
			break
		}
		cell, at = at, at+1
	}
	if n == 0 {
		return 0, previous
	}
	return n, Line{Text: buf[cell : cell+1], Start: cell, next: cell + 2}
}
