package words

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// An isolate is text between two of Unicode's invisible marks. It has a direction
// of its own, and the line around it takes it for one character.
const (
	leftToRightIsolate = '\u2066'
	rightToLeftIsolate = '\u2067'
	firstLetterIsolate = '\u2068' // runs as its first letter does
	endOfIsolate       = '\u2069'
)

// Isolate returns a user's text as it can stand in a line of the language. One
// that runs the other way, or has marks of direction, is put in an isolate which
// nothing in it can leave. [Language.Say] does this to every argument.
func (l Language) Isolate(text string) string {
	if l.Unmarked {
		return text
	}
	var balanced strings.Builder
	var depth int
	var left, right, signs, isolates, marks bool // what stands outside the text's own isolates
	for _, r := range text {
		switch {
		case r == leftToRightIsolate, r == rightToLeftIsolate, r == firstLetterIsolate:
			depth, isolates = depth+1, true
		case r == endOfIsolate && depth == 0:
			continue
		case r == endOfIsolate:
			depth--
		case depth > 0:
		case unicode.Is(unicode.Bidi_Control, r):
			marks = true
		case runsRightToLeft(r):
			right = true
		case unicode.IsLetter(r):
			left = true
		case r < utf8.RuneSelf && !unicode.IsDigit(r):
			signs = true
		}
		balanced.WriteRune(r)
	}
	text = balanced.String() + strings.Repeat(string(endOfIsolate), depth)
	foreign := right
	if l.RightToLeft {
		onlySigns := signs && !right && !isolates // as in a board's row
		foreign = left || onlySigns
	}
	if foreign || marks {
		return string(firstLetterIsolate) + text + string(endOfIsolate)
	}
	return text
}

// runsRightToLeft reports whether a character is in a block that Unicode keeps
// for such scripts.
func runsRightToLeft(r rune) bool {
	return 0x590 <= r && r <= 0x8FF || 0xFB1D <= r && r <= 0xFDFF || 0xFE70 <= r && r <= 0xFEFC ||
		0x10800 <= r && r <= 0x10FFF || 0x1E800 <= r && r <= 0x1EFFF
}

// formulaSigns make a formula of digits and Latin letters: "5 × 7", "+2",
// "rules: aim=110/001" or "[[1,0],[0,1]]".
const formulaSigns = "×/+−-=["

var formula = sync.OnceValue(func() *regexp.Regexp {
	const term, joint = `[\dA-Za-z¹²³⁰-⁹]+`, `(?: ?[×/+−=] ?|[-:,.\[\]]+)`
	return regexp.MustCompile(`[-+−\[]*` + term + `(?:` + joint + term + `|:? [A-Za-z]+| / …)*[=\]]*`)
})

// isolateFormulas keeps each formula of a right-to-left text from being laid out
// backwards. It leaves alone what is in an isolate already.
func isolateFormulas(text string) string {
	if !strings.ContainsAny(text, formulaSigns) {
		return text
	}
	var out strings.Builder
	done := 0
	for _, at := range formula().FindAllStringIndex(text, -1) {
		if found := text[at[0]:at[1]]; strings.ContainsAny(found, formulaSigns) && !endsInIsolate(text[:at[0]]) {
			out.WriteString(text[done:at[0]] + string(leftToRightIsolate) + found + string(endOfIsolate))
			done = at[1]
		}
	}
	return out.String() + text[done:]
}

func endsInIsolate(text string) bool {
	count := func(mark rune) int { return strings.Count(text, string(mark)) }
	return count(leftToRightIsolate)+count(rightToLeftIsolate)+count(firstLetterIsolate) > count(endOfIsolate)
}
