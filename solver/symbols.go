package solver

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crosswise/solver/buns"
	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
)

// This file decides which symbols of a text stand for which cells.

const (
	hole = string(buns.Hole)
	dark = "." // beside any one other symbol
)

// knownPairs need no word on which is lit: it is the second.
var knownPairs = [][2]string{{"x", "o"}, {"0", "1"}, {"false", "true"}}

func isKnownPair(off, on string) bool {
	return slices.Contains(knownPairs, [2]string{strings.ToLower(off), strings.ToLower(on)})
}

// hasLights reports whether a kind's cells are lit or dark, and so can be
// written in any two symbols.
func hasLights(kind *puzzle.Kind) bool { return len(kind.Symbols) == 2 }

// spellings are the alphabets that a grid may be written in. One grid keeps to
// one, so that a 0 typed for an o is an error and not the opposite cell.
type spellings []*scan.Alphabet

// spellingsOf returns the ways to write some cells of a kind: as themselves,
// and, if they are lights, as digits.
func spellingsOf(kind *puzzle.Kind, cells string) spellings {
	s := spellings{scan.NewAlphabet(strings.Split(cells, ""), cells).InEitherCase()}
	if hasLights(kind) {
		digits := "01" + cells[2:]
		s = append(s, scan.NewAlphabet(strings.Split(digits, ""), cells))
	}
	return s
}

// of returns the alphabet that most of a line's beginning is in.
func (s spellings) of(line scan.Line) *scan.Alphabet {
	sample := line.Text[:min(len(line.Text), 256)]
	return slices.MaxFunc(s, func(a, b *scan.Alphabet) int { return a.Count(sample) - b.Count(sample) })
}

// isRow reports whether a line is nothing but cells.
func (s spellings) isRow(line scan.Line) bool {
	return slices.ContainsFunc(s, func(a *scan.Alphabet) bool { return a.Stranger(line).Empty() })
}

// listLetters names the cells of an alphabet, as in "'x' or 'o'".
func listLetters(a *scan.Alphabet) string {
	letters := make([]string, len(a.Letters))
	for i, letter := range a.Letters {
		letters[i] = "'" + letter + "'"
	}
	return either(letters)
}

// spellings returns the ways to write a board of a kind under some rules.
func (r *reader) spellings(kind *puzzle.Kind, rules string) (spellings, error) {
	variant, err := kind.Variant(rules)
	if err != nil {
		return nil, inputError(err)
	}
	twoStates := strings.HasPrefix(variant.Symbols, kind.Symbols)
	switch {
	case !twoStates && r.Lit != "":
		return nil, inputError(errors.New("with more than two states the cells are digits, so none can be named as lit"))
	case r.symbols != nil && twoStates:
		letters, err := r.symbols.letters(scan.TidySymbol(r.Lit), rules != "")
		if err != nil {
			return nil, inputError(err)
		}
		alphabet := scan.NewAlphabet(letters, variant.Symbols)
		if isKnownPair(letters[0], letters[1]) || isKnownPair(letters[1], letters[0]) {
			alphabet.InEitherCase()
		}
		return spellings{alphabet}, nil
	case rules == "":
		return spellingsOf(kind, kind.Symbols), nil
	}
	return spellingsOf(kind, variant.Symbols), nil
}

// noteSymbols records which symbols of a board were taken for what, with a
// doubt where other games mean them otherwise.
func (r *reader) noteSymbols(cells *scan.Alphabet, first scan.Line, grid puzzle.Grid) {
	if !strings.HasPrefix(cells.Cells, buns.Kind().Symbols) {
		return
	}
	off, on := cells.Letters[0], cells.Letters[1]
	if r.found.Lit == "" {
		r.found.Dark, r.found.Lit = off, on
		if r.IsTruth(first.Start) {
			r.found.Dark, r.found.Lit = strconv.FormatBool(off == "1"), strconv.FormatBool(on == "1")
		}
	}
	switch {
	case r.Lit != "" && !r.symbols.has(on):
		r.doubt(Options{Lit: off}, "found no '%s', so took every cell as dark", r.Lit)
	case r.Lit != "":
	case off == dark && r.symbols.has(on):
		r.doubt(Options{Lit: off}, "took '%s' as lit and '%s' as dark", on, off)
	case strings.EqualFold(on, "o") && bytes.ContainsAny(first.Text, "XO"):
		r.doubt(Options{Lit: "X"}, "took 'O' as lit and 'X' as dark, in either case")
	}
	if r.symbols != nil && len(cells.Letters) > 2 && grid.Count(buns.Hole) > 0 {
		r.doubt(Options{}, "took '%s' as a hole", hole)
	}
}

// checkLit asks which symbol is lit, unless the options or the pair itself say.
func (r *reader) checkLit() error {
	off, on := r.found.Dark, r.found.Lit
	if r.symbols == nil || r.Lit != "" || on == "" || isKnownPair(off, on) || off == dark && r.symbols.has(dark) {
		return nil
	}
	question := fmt.Sprintf("the cells are '%s' and '%s', and nothing says which is lit", on, off)
	if !r.symbols.has(off) {
		question = fmt.Sprintf("every cell is '%s', and nothing says whether that is lit", on)
	}
	// If the rarer symbol is a typo, this is where.
	rarer := r.symbols.seen[max(r.symbols.index(on), r.symbols.index(off))]
	return r.errorAt(rarer.offset, &Doubt{question, Options{Lit: on}})
}
