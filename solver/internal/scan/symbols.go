package scan

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"
)

// Unreadable is the symbol for a byte that is no character, and for any symbol
// past the most that a text can have.
const Unreadable byte = 0xFF

// symbols gives each symbol of a text one byte. An ASCII character is itself.
type symbols struct {
	wide []string // from utf8.RuneSelf upward
	// truth holds the words that '0' and '1' were written as, if they were.
	truth [2]string
}

// Name returns a symbol as it was written.
func (s *symbols) Name(symbol byte) string {
	switch {
	case symbol == Unreadable:
		return string(utf8.RuneError)
	case symbol >= utf8.RuneSelf:
		return s.wide[symbol-utf8.RuneSelf]
	case s.HasTruth() && (symbol == '0' || symbol == '1'):
		return s.truth[symbol-'0']
	}
	return string(rune(symbol))
}

// HasTruth reports whether cells were written as words, such as "on" and "off".
func (s *symbols) HasTruth() bool { return s.truth[0] != "" }

// Symbol is the inverse of Name. It fails unless the name is one symbol.
func (s *symbols) Symbol(name string) (symbol byte, ok bool) {
	truth := s.truth
	cells := s.appendField(nil, bytes.Map(plainCharacter, []byte(name)))
	s.truth = truth
	return append(cells, 0)[0], len(cells) == 1
}

var truthWords = [][2]string{{"false", "true"}, {"off", "on"}}

// appendField appends the symbols of some text that has no separators.
func (s *symbols) appendField(cells, field []byte) []byte {
	for _, pair := range truthWords {
		for state, word := range pair {
			if len(field) == len(word) && bytes.EqualFold(field, []byte(word)) {
				s.truth = pair
				return append(cells, '0'+byte(state))
			}
		}
	}
	for len(field) > 0 {
		length := symbolLength(field)
		cells, field = append(cells, s.intern(field[:length])), field[length:]
	}
	return cells
}

func (s *symbols) intern(symbol []byte) byte {
	symbol = bytes.TrimRight(symbol, "\ufe0e\ufe0f\u20e3") // variation selectors, and the keycap around a digit
	switch {
	case len(symbol) == 0, symbol[0] == 0, bytes.HasPrefix(symbol, []byte(string(utf8.RuneError))):
		return Unreadable
	case len(symbol) == 1:
		return symbol[0]
	}
	i := slices.IndexFunc(s.wide, func(name string) bool { return name == string(symbol) })
	if i < 0 {
		if utf8.RuneSelf+len(s.wide) == int(Unreadable) {
			return Unreadable
		}
		i, s.wide = len(s.wide), append(s.wide, string(symbol))
	}
	return utf8.RuneSelf + byte(i)
}

// symbolLength measures the first character of some text, with those that make
// one picture of it: accents, a skin tone, joined emoji, the other half of a flag.
func symbolLength(text []byte) int {
	if len(text) == 1 || text[0]|text[1] < utf8.RuneSelf {
		return 1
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
	return end
}
