package paper

import (
	"strings"
	"unicode"
)

// hanging marks must not begin a line, so they may stand in the margin.
const hanging = "。、，：；！？）」”"

// wrap breaks text into lines of at most so many half ems. SVG cannot wrap text,
// and the reader's font is unknown, so widths are guessed on the safe side.
func wrap(text string, halfEms int) []string {
	var lines []string
	line := ""
	fits := func(s string) bool { return guessWidth(s) <= float64(halfEms) }
	for word := range strings.FieldsSeq(text) {
		if line != "" && fits(line+" "+word) {
			line += " " + word
			continue
		}
		if line != "" {
			lines, line = append(lines, line), ""
		}
		for _, r := range word { // some scripts have no spaces
			if !fits(line+string(r)) && !strings.ContainsRune(hanging, r) {
				lines, line = append(lines, line), ""
			}
			line += string(r)
		}
	}
	if line != "" {
		lines = append(lines, line)
	}
	return lines
}

// guessWidth returns about the half ems that text takes in a wide, bold font.
func guessWidth(text string) float64 {
	width := 0.0
	for _, r := range text {
		mayBeSquare := r > unicode.MaxLatin1 && !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Arabic)
		switch {
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case strings.ContainsRune(" .,:;'iljtfr", r):
			width += 0.8
		case mayBeSquare, strings.ContainsRune("mwMW", r):
			width += 2.2
		case unicode.IsUpper(r):
			width += 1.6
		default:
			width += 1.35
		}
	}
	return width
}
