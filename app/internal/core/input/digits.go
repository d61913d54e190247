package input

import (
	"strconv"
	"strings"
	"unicode"

	"crosswise/solver/words"
)

// Number reads a whole number in any script's digits. It is 0 for anything else.
func Number(typed string) int {
	isUnseen := func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Bidi_Control, r) }
	n, _ := strconv.Atoi(words.LatinDigits(strings.TrimFunc(typed, isUnseen)))
	return n
}

// Unmirrored returns a text with Latin digits in each line that has no letters.
// A browser lays out Arabic digits that stand apart from right to left, so a
// board that is typed in them would be shown mirrored.
func Unmirrored(typed string) string {
	var text strings.Builder
	for line := range strings.Lines(typed) {
		if !strings.ContainsFunc(line, unicode.IsLetter) {
			line = words.LatinDigits(line)
		}
		text.WriteString(line)
	}
	return text.String()
}
