package scan

import (
	"bytes"
	"io"
	"iter"
	"unicode"
	"unicode/utf8"
)

// Tidy returns the text as rows of symbols, a row to a line, without what a
// notation puts around them. It returns t itself if there is nothing of the
// sort. The text must be valid UTF-8.
func (t *Text) Tidy() *Text {
	return t.rewrite(plainCharacters).rewrite(openArrays).rewrite(openTables).rewrite(splitAtSlashes).rewrite(plainNumbers)
}

// IsTruth reports whether the digit at an offset was written "true" or "false".
func (t *Text) IsTruth(offset int) bool {
	if t.written == nil {
		return false
	}
	_, size := truth(t.written.buf, t.origin(offset))
	return size > 0
}

// TidySymbol returns a symbol as it stands in a tidy text.
func TidySymbol(symbol string) string {
	text := []byte(symbol)
	plainCharacters(text)
	return string(bytes.ReplaceAll(text, []byte{dropped}, nil))
}

// dropped marks a byte that a rewrite leaves out. UTF-8 never holds it.
const dropped = 0xFF

// rewrite returns the text after an edit that works in place: it may change
// bytes and drop them, but adds none, so every offset can be traced back.
func (t *Text) rewrite(edit func(text []byte)) *Text {
	text := bytes.Clone(t.All())
	edit(text)
	if bytes.Equal(text, t.buf) {
		return t
	}
	gone := make([]byte, len(text)/8+1) // a bit for each offset
	kept := text[:0]
	for i, b := range text {
		if b == dropped {
			gone[i/8] |= 1 << (i % 8)
		} else {
			kept = append(kept, b)
		}
	}
	written, earlier := t.written, t.origin
	if written == nil {
		written, earlier = t, func(offset int) int { return offset }
	}
	origin := func(offset int) int {
		for i := 0; i <= offset; i++ {
			offset += int(gone[i/8] >> (i % 8) & 1)
		}
		return earlier(offset)
	}
	return &Text{breaks: []byte("\n\r"), buf: kept, err: io.EOF, written: written, origin: origin}
}

// replace overwrites some text with as much or less.
func replace(text []byte, with string) {
	for i := copy(text, with); i < len(text); i++ {
		text[i] = dropped
	}
}

// lines yields the lines of some text, each with its one line break.
func lines(text []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for len(text) > 0 {
			end := bytes.IndexAny(text, "\n\r") + 1
			if end == 0 {
				end = len(text)
			} else if bytes.HasPrefix(text[end-1:], []byte("\r\n")) {
				end++
			}
			if !yield(text[:end]) {
				return
			}
			text = text[end:]
		}
	}
}

// plainCharacters gives each symbol and each kind of punctuation one spelling.
func plainCharacters(text []byte) {
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRune(text[i:])
		if digit, length := truth(text, i); length > 0 {
			size = length
			replace(text[i:i+size], digit)
		} else if r == '`' && bytes.HasPrefix(text[i:], []byte("```")) {
			size = len("```") // a fence
		} else if plain, ok := plainCharacter(r); ok {
			replace(text[i:i+size], plain)
		}
		i += size
	}
}

func plainCharacter(r rune) (plain string, ok bool) {
	switch r {
	case '\'', '`', '‘', '’', '“', '”':
		return `"`, true
	case '│', '┃', '║':
		return "|", true
	case '、':
		return ",", true
	case '\ufe0e', '\ufe0f', '\u20e3': // variation selectors, and the keycap around a digit
		return "", true
	}
	switch {
	case '！' <= r && r <= '～': // the full-width forms of ASCII
		return string(r - '！' + '!'), true
	case '─' <= r && r <= '╰': // the frame of a table
		return "", true
	}
	return "", false
}

// truth returns the digit for the word "true" or "false" at an offset, and its
// size, which is 0 if there is no such word.
func truth(text []byte, offset int) (digit string, size int) {
	var word string
	switch text[offset] {
	case 't', 'T':
		word, digit = "true", "1"
	case 'f', 'F':
		word, digit = "false", "0"
	default:
		return "", 0
	}
	end := min(offset+len(word), len(text))
	if !bytes.EqualFold(text[offset:end], []byte(word)) {
		return "", 0
	}
	isLetter := func(i int) bool {
		return 0 <= i && i < len(text) && text[i] < utf8.RuneSelf && unicode.IsLetter(rune(text[i]))
	}
	if isLetter(offset-1) || isLetter(end) {
		return "", 0
	}
	return digit, len(word)
}

// splitAtSlashes makes rows of a line such as "110/001/010". A symbol that is
// itself a slash leaves parts of unequal length, or of none.
func splitAtSlashes(text []byte) {
	for line := range lines(text) {
		if rows := bytes.TrimSpace(line); hasEqualParts(rows) {
			copy(rows, bytes.ReplaceAll(rows, []byte("/"), []byte("\n")))
		}
	}
}

func hasEqualParts(line []byte) bool {
	first, _, ok := bytes.Cut(line, []byte("/"))
	if !ok || bytes.ContainsAny(line, ":=") { // a rule's value has slashes too
		return false
	}
	width := Line{Text: first}.Width()
	for part := range bytes.SplitSeq(line, []byte("/")) {
		if width < 2 || (Line{Text: part}).Width() != width {
			return false
		}
	}
	return true
}
