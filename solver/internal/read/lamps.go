package read

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// dot is dark beside any one other symbol.
const dot = '.'

// lamps works out which symbols of some boards are lit, dark and holes.
type lamps struct {
	*parser
	boards []board
	used   []byte
	lit    byte     // as the options name it, or 0
	sized  bool     // every board has a size line
	pairs  []string // those that need no word on which is lit: it is the second
}

// withMoreStates returns the reading of digits past 1 as states, if the rules allow it.
func (l lamps) withMoreStates() []alphabet {
	highest := slices.Max(l.used)
	n := int(highest-'0') + 1
	rules := strings.TrimSpace(l.boards[0].rules + " states=" + strconv.Itoa(n))
	if !tableOf(digits+string(puzzle.Hole)+l.Hole).holds(l.used) || l.lit != 0 || l.states(rules) <= 2 {
		return nil
	}
	question := words.New("read.which-states", "found", quoted(l.text.Name(highest)))
	return []alphabet{{rank: unsaid, question: question, name: words.New("read.choice-states", "n", n), pick: Options{Rules: rules}, at: l.find(highest)}}
}

// withHoles decides which symbol is a hole, unless one is named, and pairs the others.
func (l lamps) withHoles(hole byte) []alphabet {
	mayBeCell := func(b board) bool {
		isWrittenInFull := b.ruled && (b.stated || b.shape.Ragged())
		return !isWrittenInFull && slices.Contains(symbolsOf(b), puzzle.Hole)
	}
	switch {
	case hole != 0, !slices.Contains(l.used, puzzle.Hole), l.lit == puzzle.Hole:
		return l.pairings(hole)
	case len(l.distinct(puzzle.Hole)) > 1, !slices.ContainsFunc(l.boards, mayBeCell):
		return l.pairings(puzzle.Hole)
	case l.lit != 0:
		return l.pairings(0)
	}
	all := l.pairings(0)
	for _, a := range l.pairings(puzzle.Hole) {
		a.pick.Hole, a.name = string(puzzle.Hole), words.Facts(a.name, words.New("read.choice-hole"))
		all = append(all, a)
	}
	for i := range all {
		all[i].rank, all[i].question, all[i].at = otherPair, words.New("read.which-dash"), l.find(puzzle.Hole)
	}
	return all
}

// distinct returns the symbols that differ, but for the hole. A letter's two cases
// differ only where they are all that there is, and the text is not a contest's.
func (l lamps) distinct(hole byte) []byte {
	symbols := bytes.ReplaceAll(l.used, []byte{hole}, nil)
	isContest := l.sized && l.lit == 0 && tableOf(l.kind.Symbols).holds(symbols)
	if len(symbols) <= 2 && !isContest {
		return symbols
	}
	return slices.DeleteFunc(symbols, func(s byte) bool { return s < otherCase(s) && slices.Contains(l.used, otherCase(s)) })
}

// pairings lists the ways to take the symbols as lit and dark, beside a hole.
func (l lamps) pairings(hole byte) (all []alphabet) {
	two := l.distinct(hole)
	if len(two) > 2 || slices.Contains(two, scan.Unreadable) {
		return []alphabet{l.likeliest(hole)}
	}
	if lit := l.lit; lit != 0 {
		if !slices.Contains(two, lit) && slices.Contains(two, otherCase(lit)) {
			lit = otherCase(lit)
		}
		if len(two) == 2 && !slices.Contains(two, lit) {
			return nil
		}
		return []alphabet{l.alphabet(lit, two, hole)}
	}
	// Other games write X for a lit cell and O for a dark one, or O and o.
	areCapitals := !l.sized && !slices.ContainsFunc(two, func(s byte) bool { return s >= otherCase(s) })
	areOneLetter := len(two) == 2 && otherCase(two[0]) == two[1]
	mayBeForeign := areCapitals || areOneLetter
	for _, pair := range l.pairs {
		if len(two) == 0 || tableOf(pair).holds(two) && !mayBeForeign {
			return []alphabet{l.alphabet(pair[1], []byte(pair), hole)}
		}
	}
	cells := l.sample()
	rarer := slices.MinFunc(two, func(a, b byte) int { return bytes.Count(cells, []byte{a}) - bytes.Count(cells, []byte{b}) })
	isBesideDot := slices.Contains(two, dot) && !slices.Contains(two, puzzle.Hole)
	for _, lit := range append(two, l.partner(two[0]))[:2] {
		a := l.alphabet(lit, two, hole)
		a.rank = otherPair
		if isBesideDot && lit != dot {
			return []alphabet{a}
		}
		a.pick.Lit, a.at = a.lit, l.find(rarer) // if one is a typo, it is the rarer
		a.question, a.name = words.New("read.which-lit"), words.New("read.choice-lit", "symbol", quoted(a.lit))
		all = append(all, a)
	}
	return all
}

// alphabet returns the one in which a symbol is lit, and the other of two is dark.
func (l lamps) alphabet(lit byte, two []byte, hole byte) alphabet {
	dark := append(bytes.ReplaceAll(two, []byte{lit}, nil), l.partner(lit))[0]
	t := new(table).with(string([]byte{dark, lit, hole}), l.kind.Symbols+string(puzzle.Hole))
	return alphabet{table: t, lit: l.text.Name(lit), dark: l.text.Name(dark)}
}

// partner returns the missing half of a pair.
func (l lamps) partner(symbol byte) byte {
	for _, pair := range append(l.pairs, strings.ToUpper(l.pairs[0]), ".*") {
		if i := strings.IndexByte(pair, symbol); i >= 0 {
			return pair[1-i]
		}
	}
	return dot
}

// likeliest returns the alphabet for a text with too many symbols. It fits if each
// board keeps to one known pair.
func (l lamps) likeliest(hole byte) alphabet {
	cells := slices.DeleteFunc(l.sample(), func(s byte) bool { return s == hole || s == scan.Unreadable })
	pair := commonestPair(cells)
	for _, known := range l.pairs {
		if 2*tableOf(known).count(cells) > len(cells) {
			pair = []byte(known)
		}
	}
	mixes := func(b board) bool {
		return !slices.ContainsFunc(l.pairs, func(pair string) bool { return tableOf(pair + string(puzzle.Hole)).holds(symbolsOf(b)) })
	}
	if l.lit != 0 || slices.ContainsFunc(l.boards, mixes) {
		return l.alphabet(pair[1], pair, hole)
	}
	a := l.alphabet('1', nil, hole)
	a.table.with(l.kind.Symbols, l.kind.Symbols)
	return a
}

// commonestPair returns the two symbols that most cells have.
func commonestPair(cells []byte) []byte {
	var counts [256]int
	for _, symbol := range cells {
		counts[symbol]++
	}
	pair := []byte{dot, '*'}
	for i := range pair {
		pair[i] = cmp.Or(byte(slices.Index(counts[:], slices.Max(counts[:]))), pair[i])
		counts[pair[i]] = 0
	}
	return pair
}

func (l lamps) sample() (cells []byte) {
	for _, b := range l.boards[:min(len(l.boards), 100)] {
		cells = append(cells, sample(b.rows)...)
	}
	return cells
}

// find returns where a symbol first stands on the boards.
func (l lamps) find(symbol byte) int32 {
	for _, b := range l.boards {
		if i := slices.IndexFunc(b.rows, func(t scan.Token) bool { return slices.Contains(t.Cells, symbol) }); i >= 0 {
			return l.text.Find(b.rows[i], symbol)
		}
	}
	return 0
}
