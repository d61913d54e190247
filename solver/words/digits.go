package words

import (
	"strings"
	"unicode"
)

// LatinDigits returns a text with the digits of every script as 0 to 9.
func LatinDigits(text string) string { return strings.Map(LatinDigit, text) }

// LatinDigit is [LatinDigits] for one character.
func LatinDigit(r rune) rune {
	if !unicode.IsDigit(r) {
		return r
	}
	// Unicode keeps each script's ten digits together, in order. Some tens adjoin.
	zero := r
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (r-zero)%10
}
