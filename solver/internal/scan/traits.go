package scan

import (
	"iter"
	"unicode/utf8"
)

// traits are a set of sorts of bytes. Each letter is a sort of its own, so that
// one pass over a line shows all that the scanner asks about it.
type traits uint64

const (
	letter    traits = 1<<26 - 1
	separator traits = 1 << (25 + iota)
	comma
	quote
	bracket
	bar
	digit
	point // within a printed number
	mark  // within a key or an address
	wide
)

var byteTraits = func() (table [256]traits) {
	for c, members := range map[traits]string{
		separator: " \t\v\f\n,;\"'`[]{}|\x1a" + string(frame), // DOS ends a file with 0x1A
		comma:     ",;", quote: `"'`, bracket: "[]{}()", bar: "|", digit: "0123456789", point: ".-eE", mark: ":/%#", wide: "\x00",
	} {
		for _, b := range []byte(members) {
			table[b] |= c
		}
	}
	for i := range 26 {
		table['a'+i] |= 1 << i
		table['A'+i] |= 1 << i
	}
	for b := utf8.RuneSelf; b < len(table); b++ {
		table[b] = wide
	}
	return table
}()

func traitsOf(text []byte) (all traits) {
	for ; len(text) >= 4; text = text[4:] {
		all |= byteTraits[text[0]] | byteTraits[text[1]] | byteTraits[text[2]] | byteTraits[text[3]]
	}
	for _, b := range text {
		all |= byteTraits[b]
	}
	return all
}

// IsSeparator reports whether a character may stand between cells or numbers.
func IsSeparator(r rune) bool { return r < utf8.RuneSelf && byteTraits[r]&separator != 0 }

// fields is bytes.FieldsFuncSeq for separators, at a third of the time.
func fields(text []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for end := 0; end < len(text); end++ {
			start := end
			for end < len(text) && byteTraits[text[end]]&separator == 0 {
				end++
			}
			if end > start && !yield(text[start:end]) {
				return
			}
		}
	}
}

func fieldCount(text []byte) (n int) {
	for range fields(text) {
		n++
	}
	return n
}
