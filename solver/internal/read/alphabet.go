package read

import (
	"slices"

	"crosswise/solver/words"
)

// An alphabet is one way to take a text's symbols. Its table is not for boards of
// more than two states, which are always in digits.
type alphabet struct {
	table     *table
	lit, dark string
	rank      rank

	// Where it is one of several, pick chooses it, and at is the symbol in doubt.
	question, name words.Message
	pick           Options
	at             int32
}

// alphabets lists the ways to take the symbols of some boards, given the kind's own.
// Where none fits it returns the likeliest, which finds the stray symbol when it is tried.
func (p *parser) alphabets(boards []board, own alphabet) ([]alphabet, error) {
	if p.kind.Lamps {
		return p.lampAlphabets(boards, own)
	}
	if p.text.HasTruth() {
		return []alphabet{own}, words.Error("read.no-lamps", "game", p.kind.Title)
	}
	// Where nothing else tells the game, only a piece shows that these are no lamps.
	needsPiece := len(p.kinds) > 1 && !boards[0].stated
	if needsPiece && tableOf(p.kind.Pieces).count(symbolsOf(boards...)) == 0 {
		own.rank = unsaid
	}
	return []alphabet{own}, nil
}

func (p *parser) lampAlphabets(boards []board, own alphabet) ([]alphabet, error) {
	twoStates := slices.DeleteFunc(slices.Clone(boards), func(b board) bool { return p.states(b.rules) != 2 })
	lit, hole := p.symbol(p.Lit), p.symbol(p.Hole)
	var err error
	switch {
	case p.Lit != "" && lit == 0, p.Hole != "" && hole == 0, lit != 0 && lit == hole:
		err = words.Error("read.not-one-symbol")
	case len(twoStates) > 0:
		l := lamps{
			parser: p, boards: twoStates, used: symbolsOf(twoStates...), lit: lit,
			sized: !slices.ContainsFunc(boards, func(b board) bool { return !b.stated }),
			pairs: []string{p.kind.Symbols, "01"},
		}
		if all := append(l.withHoles(hole), l.withMoreStates()...); len(all) > 0 {
			return all, nil
		}
		err = words.Error("read.lit-absent", "lit", quoted(p.Lit))
	case lit != 0:
		err = words.Error("read.lit-with-states")
	}
	return []alphabet{own}, err
}

// symbol returns the one that an option names, or 0.
func (r *reader) symbol(name string) byte {
	if symbol, ok := r.text.Symbol(name); ok {
		return symbol
	}
	return 0
}

// states counts those of a lamp under some rules. It is 0 for other games.
func (p *parser) states(rules string) int {
	if variant, err := p.kind.Variant(rules); err == nil && p.kind.Lamps {
		return len(variant.Symbols) - 1
	}
	return 0
}
