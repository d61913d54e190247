package read

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"crosswise/solver/internal/kinds"
	"crosswise/solver/internal/link"
	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// packKeys are those of keyNames that speak of the whole pack, and need no board below them.
var (
	packKeys = []string{"title", "author", "help"}
	keyNames = slices.Concat(packKeys, []string{"chapter", "puzzle", "name", "note", "level", "par", "rules"})
)

// cutKey splits a "word: value" line, which a spreadsheet may have quoted.
func cutKey(text []byte) (word, value string) {
	const longest = 32 // of a word, with any space around it
	colon := bytes.IndexAny(text[:min(len(text), longest)], ":：")
	if colon < 0 {
		return "", ""
	}
	line := strings.TrimSpace(strings.TrimRight(strings.TrimSpace(strings.TrimPrefix(string(text), "\ufeff")), link.Padding))
	if len(line) > 1 && line[0] == '"' && line[len(line)-1] == '"' {
		line = strings.ReplaceAll(line[1:len(line)-1], `""`, `"`)
	}
	colon = strings.IndexAny(line, ":：")
	_, width := utf8.DecodeRuneInString(line[colon:])
	return strings.ToLower(strings.TrimSpace(line[:colon])), strings.TrimSpace(strings.TrimPrefix(line[colon+width:], ","))
}

// isKeyOrReference picks the lines that the scanner must not take for cells.
func isKeyOrReference(line []byte) bool {
	word, _ := cutKey(line)
	return slices.Contains(keyNames, word) || refersToPuzzle(line)
}

// keyOf returns a token's key, or "" if it is none.
func keyOf(t scan.Token) string {
	if t.Class != scan.Claimed {
		return ""
	}
	if word, _ := cutKey(t.Cells); slices.Contains(keyNames, word) {
		return word
	}
	return ""
}

func isKey(t scan.Token) bool   { return keyOf(t) != "" }
func isRules(t scan.Token) bool { return keyOf(t) == "rules" }

// keys reads those of a heading, and returns what they say of the next puzzle.
func (r *reader) keys(s section) (next link.Entry, err error) {
	seen := map[string]bool{}
	for _, t := range s.heading {
		key := keyOf(t)
		switch {
		case key == "":
			continue
		case len(s.body) == 0 && !slices.Contains(packKeys, key):
			err = words.Error("read.key-without-board", "key", key)
		case key == "rules":
			continue
		case seen[key] && key != "note":
			err = words.Error("read.key-twice", "key", key)
		default:
			_, value := cutKey(t.Cells)
			err = r.setKey(&next, key, value)
		}
		if err != nil {
			return next, r.fault(t, err)
		}
		seen[key], r.found.Packed = true, true
	}
	// Words name a board only where they cannot be a key gone wrong.
	stray := slices.IndexFunc(s.heading, func(t scan.Token) bool { return isWords(t) && !t.Fenced })
	isNamed, hasOnlyKeys := next.Name+next.Note != "", len(s.body) == 0 && len(seen) > 0
	if stray >= 0 && (isNamed || hasOnlyKeys) {
		return next, cmp.Or(r.checkKeyLike(s.heading[stray]), r.fault(s.heading[stray], words.Error("read.stray-line")))
	}
	return next, nil
}

func (r *reader) setKey(next *link.Entry, key, value string) (err error) {
	text := func(field *string, limit int) error {
		if *field != "" && key != "note" {
			return words.Error("read.key-once", "key", key)
		}
		whole := strings.TrimSpace(*field + " " + value)
		*field = link.OneLine(whole, limit)
		return link.CheckText(key, whole, limit)
	}
	switch key {
	case "title":
		return text(&r.found.Title, link.MaxName)
	case "author":
		return text(&r.found.Author, link.MaxName)
	case "help":
		r.found.NoHelp = strings.EqualFold(value, "off")
		if !r.found.NoHelp && !strings.EqualFold(value, "on") {
			return words.Error("read.bad-help", "value", brief(value))
		}
	case "chapter":
		return text(&next.Chapter, link.MaxName)
	case "name":
		return text(&next.Name, link.MaxName)
	case "note":
		return text(&next.Note, link.MaxNote)
	case "puzzle":
		kind := kinds.Named(strings.ToLower(value))
		if kind == nil {
			var names []string
			for _, kind := range kinds.All() {
				names = append(names, kind.Name)
			}
			return words.Error("read.bad-puzzle", "value", brief(value), "names", words.Either(names...))
		}
		r.kinds = []*puzzle.Kind{kind}
	case "level":
		next.Level = puzzle.Level(strings.ToLower(value))
		if value != "" && !slices.Contains(puzzle.AllLevels(), next.Level) {
			return words.Error("read.bad-level", "value", brief(value), "levels", words.Either(puzzle.AllLevels()...))
		}
	case "par":
		next.Par, err = strconv.Atoi(words.LatinDigits(value))
		if err != nil || next.Par < 0 {
			return words.Error("read.bad-par", "value", brief(value))
		}
	}
	return nil
}

// writtenRules returns the words of the rules lines among some titles. They
// must be valid, unless the options take their place.
func (r *reader) writtenRules(kind *puzzle.Kind, titles []scan.Token) (all string, err error) {
	const mostLines = 8
	for i, t := range slices.DeleteFunc(slices.Clone(titles), func(t scan.Token) bool { return !isRules(t) }) {
		if i == mostLines {
			return "", r.fault(t, words.Error("read.key-twice", "key", "rules"))
		}
		_, value := cutKey(t.Cells)
		all = strings.Join(strings.FieldsFunc(all+" "+words.LatinDigits(value), scan.IsSeparator), " ")
		if _, err := kind.Variant(all); err != nil && r.Rules == "" {
			return "", r.fault(t, err)
		}
	}
	return all, nil
}

// changesRules reports whether the options give a board other rules than those
// that are written above it.
func (r *reader) changesRules(kind *puzzle.Kind, titles []scan.Token) bool {
	if r.Rules == "" {
		return false
	}
	rules, _ := r.writtenRules(kind, titles)
	written, err := kind.Variant(rules)
	given, _ := kind.Variant(r.Rules)
	return err != nil || written != given
}

// brief cuts a text to fit a message.
func brief(text string) string { return link.OneLine(text, 40) }
