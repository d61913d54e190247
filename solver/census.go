package solver

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"crosswise/solver/internal/scan"
)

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
	if mayBeSize(line) || namesLanguage(line) {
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
	if len(line.Text) > len("4096, 4096") || line.Listed || !beginsWithNumbers(line) {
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

// oftenDark only improves a guess, which is otherwise that the rarer symbol is lit.
const oftenDark = "-_·⬛⚫□○◯🌑"

// letters returns the symbols for dark and lit, and for a hole if there are
// holes. Unless lit or the pair itself says which is lit, that is a guess.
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
		if on == dark || isKnownPair(on, off) || off != dark && strings.Contains(oftenDark, on) {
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
