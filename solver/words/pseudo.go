package words

import (
	"slices"
	"strings"
	"time"
	"unicode"
)

// Dot is the combining mark that [Language.Pseudo] puts below each letter.
const Dot = "\u0323"

// Pseudo returns the language with a dot below each letter of its own. Any
// letter without one has bypassed the catalogue, or is a user's.
func (l Language) Pseudo() Language {
	pseudo := l
	pseudo.hasDots = true
	pseudo.Date = func(t time.Time, style DateStyle) string { return dotted(l.Date(t, style)) }
	pseudo.List = func(texts []string, either bool) string {
		const gap = "\x00"
		list := dotted(l.List(slices.Repeat([]string{gap}, len(texts)), either))
		for _, text := range texts {
			list = strings.Replace(list, gap, text, 1)
		}
		return list
	}
	return pseudo
}

// spell returns some of the catalogue's own text as the language writes it.
func (l Language) spell(text string) string {
	if l.hasDots {
		return dotted(text)
	}
	return text
}

func dotted(text string) string {
	var out strings.Builder
	for _, r := range text {
		out.WriteRune(r)
		if unicode.IsLetter(r) {
			out.WriteString(Dot)
		}
	}
	return out.String()
}
