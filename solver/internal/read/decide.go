package read

import (
	"bytes"
	"cmp"
	"slices"

	"crosswise/solver/internal/link"
	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
)

// A rank says how far a reading is from the text as it stands. That of a layout
// and that of an alphabet add up.
type rank int

const (
	plain     rank = 0   // contest text, or a rectangle of legal cells
	lessPlain rank = 1   // a side, a count, or a size that shares or splits its line
	otherPair rank = 2   // lamps in symbols of the text's own
	labelled  rank = 4   // some symbols are no cells
	unsaid    rank = 100 // it is never chosen unasked
)

// A reading is a kind with a layout and an alphabet.
type reading struct {
	*parser
	layout
	alphabet alphabet
	entries  []link.Entry // once it has been tried
}

// decide says what a section of boards holds.
func (r *reader) decide(s section) ([]link.Entry, error) {
	var all, fitting []*reading
	for _, kind := range r.kinds {
		all = append(all, r.readings(kind, s)...)
	}
	resembled := r.resembled(s)
	likeliest := all[slices.IndexFunc(all, func(c *reading) bool { return c.kind == resembled })]
	slices.SortStableFunc(all, func(a, b *reading) int { return cmp.Compare(a.rank, b.rank) })
	for _, c := range all {
		isPlainest := len(fitting) == 0 || c.rank == fitting[0].rank
		// What is never chosen unasked is still offered, where the player is asked anyway.
		isOffered := len(fitting) > 1 && fitting[0].rank >= otherPair && c.rank == unsaid && c.kind == fitting[0].kind
		if !isPlainest && !isOffered {
			continue
		}
		c.try()
		if c.err == nil && !slices.ContainsFunc(fitting, c.isSame) {
			fitting = append(fitting, c)
		}
	}
	if len(fitting) == 0 {
		return nil, likeliest.err
	}

	chosen := fitting[0]
	// Such a reading must not hide a typo in the game that the text looks like.
	if isFarFetched := chosen.rank >= otherPair && chosen.kind != resembled; isFarFetched {
		likeliest.try()
		if likeliest.err != nil {
			return nil, likeliest.err
		}
	}
	if isInDoubt := len(fitting) > 1 || chosen.sizes != nil || chosen.rank == unsaid; isInDoubt {
		return nil, r.ambiguity(fitting)
	}
	r.spent = chosen.total
	r.found.Lit, r.found.Dark = cmp.Or(r.found.Lit, chosen.alphabet.lit), cmp.Or(r.found.Dark, chosen.alphabet.dark)
	return chosen.entries, nil
}

// readings lists those of one kind, the likeliest first.
func (r *reader) readings(kind *puzzle.Kind, s section) (all []*reading) {
	p := &parser{reader: *r, kind: kind, titles: s.heading, tokens: s.body}
	for _, l := range p.layouts() {
		alphabets := []alphabet{{table: tableOf(kind.Symbols)}}
		if l.err == nil {
			alphabets, l.err = p.alphabets(l.boards, alphabets[0])
		}
		for _, a := range alphabets {
			c := &reading{parser: p, layout: l, alphabet: a}
			c.rank = min(l.rank+a.rank, unsaid)
			all = append(all, c)
		}
	}
	return all
}

// try makes the reading's puzzles, or else sets its error. A second try does nothing.
func (c *reading) try() {
	for i := len(c.entries); c.err == nil && i < len(c.boards); i++ {
		var e link.Entry
		e, c.err = c.entry(c.boards[i])
		c.entries = append(c.entries, e)
	}
}

// entry makes a board's puzzle. While the size is in doubt, it only checks the cells.
func (c *reading) entry(b board) (e link.Entry, err error) {
	b.rules = cmp.Or(c.alphabet.pick.Rules, b.rules)
	table := c.alphabet.table
	states := c.states(b.rules)
	// Unless the cells are plainly lamps, digits never share a line with their size.
	isOneRow := b.inline && tableOf(digits).holds(b.rows[0].Cells) && (states > 2 || c.alphabet.rank > plain)
	if isOneRow {
		return e, c.fault(b.rows[0], c.sizeLineRule())
	}
	if states > 2 {
		table = tableOf(digits[:states])
		table[cmp.Or(c.symbol(c.Hole), puzzle.Hole)] = puzzle.Hole
	}
	cells, err := table.translate(c.text, b.rows)
	if err != nil || c.sizes != nil {
		return e, err
	}
	if b.rows == nil {
		cells = puzzle.NewGrid(b.size, c.kind.Symbols[0]).Cells
	}
	grid := puzzle.Outline{Shape: b.shape}.Grid(b.size, cells)
	e.Name, err = c.checkTitles(b)
	if err != nil {
		return e, err
	}
	if len(c.boards) == 1 && !c.found.Packed {
		e.Name = "" // words name a board only among several
	}
	e.Puzzle, err = c.kind.New(puzzle.Board{Grid: grid, Count: b.count, Rules: b.rules})
	if err != nil {
		return e, c.fault(b.head, err)
	}
	return e, nil
}

func (c *reading) isSame(other *reading) bool {
	return c.sizes == nil && other.sizes == nil && slices.EqualFunc(c.entries, other.entries, func(a, b link.Entry) bool {
		return c.kind == other.kind && link.Input(a.Puzzle) == link.Input(b.Puzzle)
	})
}

// resembled returns the kind that a section looks most like: by its rules, then
// by its symbols, then by the numbers that it begins with.
func (r *reader) resembled(s section) *puzzle.Kind {
	numbers, _ := r.text.Numbers(s.body[0], 4)
	rows := s.body[:min(len(s.body), 100)]
	if len(numbers) == 2 || len(numbers) == 3 {
		rows = slices.DeleteFunc(slices.Clone(rows[1:]), scan.Token.Grouped)
	}
	cells := sample(rows)
	score := func(kind *puzzle.Kind) int {
		points := 4 * tableOf(kind.Symbols).count(cells)
		if kind.Lamps {
			points = max(points, 4*tableOf(digits).count(cells)+1, 4*tableOf(string(commonestPair(cells))).count(cells)-2)
		}
		if kind.Vary != nil && slices.ContainsFunc(s.heading, isRules) {
			points += 8 * (len(cells) + 1)
		}
		if bytes.ContainsAny(cells, kind.Pieces) && (!kind.Counted || len(numbers) > 1) {
			points++
		}
		if kind.Counted == (len(numbers) == 3 || len(cells) == 0) {
			points += 2
		}
		return points
	}
	return slices.MaxFunc(r.kinds, func(a, b *puzzle.Kind) int { return cmp.Compare(score(a), score(b)) })
}
