package scan

import (
	"bytes"
	"strconv"
	"unicode"
	"unicode/utf8"
)

// A Line is a line of a Text, or the rest of one, without the separators and
// Markdown code fences at its ends.
type Line struct {
	Text   []byte
	Start  int  // the offset of Text
	Gap    bool // a blank line comes before it
	Fenced bool // it began with a code fence
	next   int  // the offset of the next line
}

// IsSeparator reports whether a character may stand between cells or numbers.
func IsSeparator(r rune) bool {
	if r < utf8.RuneSelf {
		return asciiSeparators[r]
	}
	return isWideSeparator(r)
}

// The last is Ctrl-Z, with which DOS ends a file.
var asciiSeparators = [256]bool{' ': true, '\t': true, '\v': true, '\f': true, ',': true, ';': true, '"': true, '\x1a': true}

func isWideSeparator(r rune) bool {
	const zeroWidthSpace, byteOrderMark = '\u200b', '\ufeff'
	return unicode.IsSpace(r) || r == zeroWidthSpace || r == byteOrderMark
}

// Empty reports whether nothing is left of the line.
func (l Line) Empty() bool { return len(l.Text) == 0 }

// End returns the offset just past the line's text.
func (l Line) End() int { return l.Start + len(l.Text) }

// skip drops n bytes and the separators after them.
func (l *Line) skip(n int) {
	rest := bytes.TrimLeftFunc(l.Text[n:], IsSeparator)
	l.Start, l.Text = l.End()-len(rest), rest
}

func (l *Line) trim() {
	plain := func(b byte) bool { return b < '~' && b != '`' && !asciiSeparators[b] }
	if l.Empty() || plain(l.Text[0]) && plain(l.Text[len(l.Text)-1]) {
		return // the usual case
	}
	l.skip(0)
	l.Text = bytes.TrimRightFunc(l.Text, IsSeparator)
	for _, fence := range [...]string{"```", "~~~"} {
		if bytes.HasPrefix(l.Text, []byte(fence)) {
			l.Fenced = true
			l.skip(len(l.Text) - len(bytes.TrimLeft(l.Text, fence)))
		}
		if bytes.HasSuffix(l.Text, []byte(fence)) {
			l.Text = bytes.TrimRightFunc(bytes.TrimRight(l.Text, fence), IsSeparator)
		}
	}
}

// Width returns the number of characters, separators aside.
func (l Line) Width() int {
	n := 0
	for _, r := range string(l.Text) {
		if !IsSeparator(r) {
			n++
		}
	}
	return n
}

// Fields returns the number of pieces that separators cut the line into.
func (l Line) Fields() int {
	n := 0
	for range bytes.FieldsFuncSeq(l.Text, IsSeparator) {
		n++
	}
	return n
}

// Number cuts off the line's first field if that is all digits. A number too
// large for an int comes back as the largest.
func (l Line) Number() (n int, rest Line, ok bool) {
	digits := 0
	for digits < len(l.Text) && '0' <= l.Text[digits] && l.Text[digits] <= '9' {
		digits++
	}
	next, size := utf8.DecodeRune(l.Text[digits:])
	if digits == 0 || size > 0 && !IsSeparator(next) {
		return 0, l, false
	}
	n, _ = strconv.Atoi(string(l.Text[:digits]))
	l.skip(digits)
	return n, l, true
}
