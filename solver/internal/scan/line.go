package scan

import (
	"bytes"
	"iter"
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
	Listed bool // it stood in brackets or between bars, so it is cells if it can be
	next   int  // the offset of the next line
}

// IsSeparator reports whether a character may stand between cells or numbers.
func IsSeparator(r rune) bool {
	if r < utf8.RuneSelf {
		return asciiSeparators[r]
	}
	return isWideSeparator(r)
}

// listMark is what a tidy text has in place of the bracket or bar before a row.
const listMark = '\x1e'

// The last is Ctrl-Z, with which DOS ends a file.
var asciiSeparators = [256]bool{' ': true, '\t': true, '\v': true, '\f': true, ',': true, ';': true, '"': true, listMark: true, '\x1a': true}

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
	whole := l.Text
	l.skip(0)
	l.Listed = bytes.IndexByte(whole[:len(whole)-len(l.Text)], listMark) >= 0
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

// Symbol returns the first character of some text, with those that make one
// picture of it: accents, a skin tone, joined emoji, the other half of a flag.
func Symbol(text []byte) []byte {
	if len(text) < 2 || text[0]|text[1] < utf8.RuneSelf {
		return text[:min(len(text), 1)]
	}
	const joiner = '\u200d'
	isTone := func(r rune) bool { return 0x1F3FB <= r && r <= 0x1F3FF }
	isHalfFlag := func(r rune) bool { return 0x1F1E6 <= r && r <= 0x1F1FF }
	previous, end := utf8.DecodeRune(text)
	for first := end; end < len(text); {
		r, size := utf8.DecodeRune(text[end:])
		endsFlag := end == first && isHalfFlag(previous) && isHalfFlag(r)
		if belongs := r == joiner || previous == joiner || isTone(r) || endsFlag || unicode.IsMark(r); !belongs {
			break
		}
		previous, end = r, end+size
	}
	return text[:end]
}

// Symbols yields the line's symbols, separators aside, each with its offset.
func (l Line) Symbols() iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		for i := 0; i < len(l.Text); {
			r, size := utf8.DecodeRune(l.Text[i:])
			if !IsSeparator(r) {
				symbol := Symbol(l.Text[i:])
				if !yield(l.Start+i, symbol) {
					return
				}
				size = len(symbol)
			}
			i += size
		}
	}
}

// Width returns the number of symbols.
func (l Line) Width() int {
	n := 0
	for _, b := range l.Text {
		if b >= utf8.RuneSelf {
			return l.countSymbols()
		}
		if !asciiSeparators[b] {
			n++
		}
	}
	return n
}

func (l Line) countSymbols() int {
	n := 0
	for range l.Symbols() {
		n++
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
