package link

import (
	"iter"
	"strconv"
	"strings"
	"unicode"

	"crosswise/solver/internal/kinds"
)

// Is reports whether a line was meant as a link to a puzzle or a pack,
// whole or damaged.
func Is(line string) bool {
	if address, _, ok := strings.Cut(line, "#"); ok && strings.Contains(address, "://") {
		return true
	}
	return beginsFragment(fromFragment(line))
}

// IsPack reports whether a line was meant as a link to a pack.
func IsPack(line string) bool { return holds(line, packPart) }

// IsResult reports whether a line was meant as a link to a result.
func IsResult(line string) bool { return holds(line, resultPart) }

// IsHandIn reports whether a line was meant as a hand-in.
func IsHandIn(line string) bool { return holds(line, handInPart) }

func holds(line, what string) bool {
	p := strings.SplitN(fragmentOf(line), "/", 4)
	return len(p) > 2 && p[2] == what && Is(line)
}

// Find yields the fragment of every link in a text, whole or damaged, after the
// number of its line, which counts from 1.
func Find(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return !inFragments(r) }) {
				fragment := fragmentOf(word)
				if beginsFragment(fragment) && !yield(number, fragment) {
					return
				}
			}
		}
	}
}

// fragmentOf strips a pasted link down to its fragment.
func fragmentOf(link string) string {
	link = fromFragment(link)
	if end := strings.IndexFunc(link, func(r rune) bool { return !inFragments(r) }); end >= 0 {
		link = link[:end]
	}
	return strings.TrimRightFunc(link, isPunctuation)
}

// fromFragment drops what comes before a link's fragment. Words before an
// address may hold a '#' of their own.
func fromFragment(link string) string {
	trim := func(s string) string {
		s = strings.TrimLeftFunc(s, isPunctuation)
		// The page puts these before a fragment, to show its puzzle in another way.
		return strings.TrimPrefix(strings.TrimPrefix(s, "check/"), "embed/")
	}
	for piece := range strings.SplitSeq(link, "#") {
		piece = trim(piece)
		if beginsFragment(piece) {
			return piece
		}
	}
	return trim(link[strings.IndexByte(link, '#')+1:])
}

// beginsFragment reports whether some text begins with a kind and a version.
func beginsFragment(text string) bool {
	name, rest, _ := strings.Cut(text, "/")
	version, _, _ := strings.Cut(rest, "/")
	_, err := strconv.Atoi(strings.TrimRightFunc(version, isPunctuation))
	return err == nil && kinds.Named(strings.ToLower(name)) != nil
}

func isPunctuation(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// inFragments reports whether a fragment can hold a character.
func inFragments(r rune) bool {
	isAlphanumeric := r <= unicode.MaxASCII && !isPunctuation(r)
	return isAlphanumeric || r == '/' || r == '_' || r == '-'
}
