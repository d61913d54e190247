package app

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"crosswise/solver/puzzle"
)

// sentence turns an error into a sentence.
func sentence(err error) string { return capital(strings.TrimSuffix(err.Error(), ".")) + "." }

func capital(words string) string {
	first, size := utf8.DecodeRuneInString(words)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + words[size:]
}

// facts joins those that are not empty.
func facts(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(fact string) bool { return fact == "" }), " · ")
}

func sizeText(s puzzle.Size) string { return fmt.Sprintf("%d × %d", s.Rows, s.Cols) }

func clockText(d time.Duration) string {
	seconds := int(d.Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
