package solver

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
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
var knownPairs = [][2]string{{"x", "o"}, {"0", "1"}}

// hasLights reports whether a kind's cells are lit or dark, and so can be
// written in any two symbols.
func hasLights(kind *puzzle.Kind) bool { return len(kind.Symbols) == 2 }

// spellings are the alphabets that a grid may be written in. One grid keeps to
// one, so that a 0 typed for an o is an error and not the opposite cell.
type spellings []*scan.Alphabet

// spellingsOf returns the ways to write some cells of a kind: as themselves,
// and, if they are lights, as digits.
func spellingsOf(kind *puzzle.Kind, cells string) spellings {
	s := spellings{scan.NewAlphabet(strings.Split(cells, ""), cells)}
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
		return spellings{scan.NewAlphabet(letters, variant.Symbols)}, nil
	case rules == "":
		return spellingsOf(kind, kind.Symbols), nil
	}
	return spellingsOf(kind, variant.Symbols), nil
}

// noteSymbols records which symbols of a board were taken for what, with a
// doubt where other games mean them otherwise.
func (r *reader) noteSymbols(cells *scan.Alphabet, first scan.Line, grid puzzle.Grid) {
	var states [2]byte
	cells.Read(states[:], scan.Line{Text: []byte(cells.Letters[0] + " " + cells.Letters[1])})
	if states != [2]byte{buns.Bun, buns.Donut} {
		return
	}
	if r.found.Lit == "" {
		r.found.Dark, r.found.Lit = r.asWritten(cells.Letters[0]), r.asWritten(cells.Letters[1])
	}
	off, on := r.found.Dark, r.found.Lit
	switch {
	case r.Lit != "" && r.symbols != nil && !r.symbols.has(cells.Letters[1]):
		r.doubt(Options{Lit: off}, "found no '%s', so took every cell as dark", r.Lit)
	case r.Lit != "":
	case off == dark && r.symbols.has(cells.Letters[1]):
		r.doubt(Options{Lit: off}, "took '%s' as lit and '%s' as dark", on, off)
	case strings.EqualFold(on, "o") && bytes.ContainsAny(first.Text, "XO"):
		r.doubt(Options{Lit: "X"}, "took 'O' as lit and 'X' as dark, in either case")
	}
	if r.symbols != nil && len(cells.Letters) > 2 && grid.Count(buns.Hole) > 0 {
		r.doubt(Options{}, "took '%s' as a hole", hole)
	}
}

// asWritten returns a letter as the text spells it, such as "true" for "1".
func (r *reader) asWritten(letter string) string {
	if !r.tidy {
		return letter
	}
	symbols := r.symbols
	if symbols == nil {
		symbols = takeCensus(r.Text)
	}
	if i := symbols.index(letter); i >= 0 {
		return r.Spelling(symbols.seen[i].offset)
	}
	return letter
}

// checkLit asks which symbol is lit, unless the pair says so itself.
func (r *reader) checkLit(found Reading) error {
	pair := [2]string{strings.ToLower(scan.TidySymbol(found.Dark)), strings.ToLower(scan.TidySymbol(found.Lit))}
	if found.Lit == "" || found.Dark == dark && r.symbols.has(dark) || slices.Contains(knownPairs, pair) {
		return nil
	}
	question := fmt.Sprintf("the cells are '%s' and '%s', and nothing says which is lit", found.Lit, found.Dark)
	if !r.symbols.has(scan.TidySymbol(found.Dark)) {
		question = fmt.Sprintf("every cell is '%s', and nothing says whether that is lit", found.Lit)
	}
	// If the rarer symbol is a typo, this is where.
	rarer := r.symbols.seen[r.symbols.index(scan.TidySymbol(found.Lit))]
	return r.errorAt(rarer.offset, &Doubt{question, Options{Lit: found.Lit}})
}

// A census counts the symbols on those lines of a text that could be rows of
// lights: they have at most two, holes aside.
type census struct{ seen []sighting }

type sighting struct {
	symbol        string
	count, offset int // the offset is that of the first
}

func takeCensus(text *scan.Text) *census {
	const mostSymbols = 64 // any more are surely in titles
	var all, row census
	for line := range text.From(text.First()) {
		if !row.countRow(line) {
			continue
		}
		for _, s := range row.seen {
			if i := slices.IndexFunc(all.seen, func(t sighting) bool { return t.symbol == s.symbol }); i >= 0 {
				all.seen[i].count += s.count
			} else if len(all.seen) < mostSymbols {
				all.seen = append(all.seen, s)
			}
		}
	}
	slices.SortStableFunc(all.seen, func(a, b sighting) int { return cmp.Compare(b.count, a.count) })
	return &all
}

// countRow takes the census of one line, and reports whether it could be a row.
func (c *census) countRow(line scan.Line) bool {
	c.seen = c.seen[:0]
	if mayBeSize(line) {
		return false
	}
	for offset, symbol := range line.Symbols() {
		i := slices.IndexFunc(c.seen, func(s sighting) bool { return s.symbol == string(symbol) })
		if i < 0 {
			i, c.seen = len(c.seen), append(c.seen, sighting{symbol: string(symbol), offset: offset})
			if len(c.lights(true)) > 2 {
				return false
			}
		}
		c.seen[i].count++
	}
	return true
}

// mayBeSize reports whether a line is more likely a size or a count than a row.
func mayBeSize(line scan.Line) bool {
	if len(line.Text) > len("4096, 4096") || !beginsWithNumbers(line) {
		return false
	}
	fields, width, isBinary := line.Fields(), line.Width(), !bytes.ContainsAny(line.Text, "23456789")
	return fields == 2 && (width > 2 || !isBinary) || fields == 1 && width <= 2 && !isBinary
}

// index finds a symbol, in the other case if need be.
func (c *census) index(symbol string) int {
	if i := slices.IndexFunc(c.seen, func(s sighting) bool { return s.symbol == symbol }); i >= 0 {
		return i
	}
	return slices.IndexFunc(c.seen, func(s sighting) bool { return len(symbol) == 1 && strings.EqualFold(s.symbol, symbol) })
}

func (c *census) has(symbol string) bool { return c.index(symbol) >= 0 }

// lights returns the symbols other than the hole, commonest first. With fold, a
// letter's two cases are one symbol.
func (c *census) lights(fold bool) []string {
	var symbols []string
	for _, s := range c.seen {
		same := func(other string) bool { return fold && len(other) == 1 && strings.EqualFold(other, s.symbol) }
		if s.symbol != hole && !slices.ContainsFunc(symbols, same) {
			symbols = append(symbols, s.symbol)
		}
	}
	return symbols
}

// letters returns the symbols for dark and lit, and for a hole if there are
// holes. Unless lit or the pair itself says which is lit, it is the rarer.
func (c *census) letters(lit string, hasRules bool) ([]string, error) {
	symbols := c.lights(false)
	if len(symbols) > 2 {
		symbols = c.likeliestPair()
	}
	var holes []string
	switch {
	case !c.has(hole):
	case len(symbols) == 2 || hasRules && lit != hole:
		holes = []string{hole}
	default:
		symbols = append(symbols, hole)
	}
	switch len(symbols) {
	case 0:
		symbols = knownPairs[0][:]
	case 1:
		symbols = []string{partner(symbols[0], lit), symbols[0]}
	}
	off, on := symbols[0], symbols[1]
	if lit == "" {
		pair := [2]string{strings.ToLower(on), strings.ToLower(off)}
		if on == dark || slices.Contains(knownPairs, pair) {
			off, on = on, off
		}
		return append([]string{off, on}, holes...), nil
	}
	switch {
	case lit == on, lit != off && strings.EqualFold(lit, on):
		return append([]string{off, on}, holes...), nil
	case strings.EqualFold(lit, off):
		return append([]string{on, off}, holes...), nil
	}
	return nil, fmt.Errorf("'%.16s' was named as lit, but the cells are '%s' and '%s'", lit, off, on)
}

// likeliestPair returns the two symbols beside which the others are typos or
// names: a known pair if it makes up half the cells, or else the commonest.
func (c *census) likeliestPair() []string {
	for _, pair := range knownPairs {
		margin := 0
		for _, s := range c.seen {
			if slices.Contains(pair[:], strings.ToLower(s.symbol)) {
				margin += s.count
			} else if s.symbol != hole {
				margin -= s.count
			}
		}
		if c.has(pair[0]) && c.has(pair[1]) && margin >= 0 {
			return pair[:]
		}
	}
	symbols := c.lights(true)
	return symbols[:min(len(symbols), 2)]
}

// partner returns the missing half of a pair, for a text of only one symbol.
func partner(symbol, lit string) string {
	if lit != "" && !strings.EqualFold(lit, symbol) && len(scan.Symbol([]byte(lit))) == len(lit) {
		return lit
	}
	for _, pair := range knownPairs {
		if i := slices.Index(pair[:], strings.ToLower(symbol)); i >= 0 {
			return pair[1-i]
		}
	}
	if symbol == dark {
		return "*"
	}
	return dark
}
