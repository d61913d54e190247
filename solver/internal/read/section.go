package read

import (
	"cmp"
	"slices"

	"crosswise/solver/internal/kinds"
	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
)

// A section is a run of boards or one reference, with the lines above it.
type section struct{ heading, body []scan.Token }

// nextSection cuts off the first. Boards go on until a reference or a key of a
// pack. A rules line is no such key, since a lone board may have one too.
func nextSection(tokens []scan.Token) (s section, rest []scan.Token) {
	start := slices.IndexFunc(tokens, func(t scan.Token) bool { return isRow(t) || isReference(t) })
	if start < 0 {
		return section{heading: tokens}, nil
	}
	end := start + referenceLength(tokens[start:])
	if isRow(tokens[start]) {
		end = len(tokens)
		if next := slices.IndexFunc(tokens[start:], func(t scan.Token) bool { return t.Class == scan.Claimed && !isRules(t) }); next >= 0 {
			for end = start + next; !isRow(tokens[end-1]); {
				end--
			}
		}
	}
	return section{tokens[:start], tokens[start:end]}, tokens[end:]
}

// isMessage reports whether a section is only words, such as stand around a link.
func (r *reader) isMessage(s section) bool {
	if r.found.Packed || slices.ContainsFunc(s.body, isReference) || slices.ContainsFunc(s.heading, isKey) {
		return false
	}
	for i, t := range s.body {
		isCells := slices.ContainsFunc(kinds.All(), func(kind *puzzle.Kind) bool {
			return tableOf(kind.Symbols + digits).holds(t.Cells)
		})
		matchesRowAbove := i > 0 && isRow(s.body[i-1]) && s.body[i-1].Width() == t.Width()
		isOfBoard := isRow(t) && (isCells || matchesRowAbove)
		if isKey(t) || isOfBoard {
			return false
		}
	}
	return true
}

// section adds a section's puzzles to those found. The keys above are for the
// first, and outrank what it says of itself.
func (r *reader) section(s section) error {
	keys, err := r.keys(s)
	if err != nil || len(s.body) == 0 {
		return err
	}
	read := r.decide
	if isReference(s.body[0]) {
		read = r.reference
	}
	entries, err := read(s)
	if err != nil {
		return err
	}
	first := &entries[0]
	if r.changesRules(first.Puzzle.Kind(), s.heading) {
		keys.Level, keys.Par = puzzle.Unrated, 0 // they are those of another puzzle
	}
	first.Level, first.Par = cmp.Or(keys.Level, first.Level), keys.Par
	first.Chapter, first.Name, first.Note = cmp.Or(keys.Chapter, first.Chapter), cmp.Or(keys.Name, first.Name), cmp.Or(keys.Note, first.Note)
	r.found.Entries = append(r.found.Entries, entries...)
	return nil
}
