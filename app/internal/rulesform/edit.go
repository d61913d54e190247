package rulesform

import (
	"fmt"
	"slices"
	"strings"

	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// with returns the rules with some words in place of their own. A word such as
// "wrap=" takes that one away. Words that make no valid rules change nothing.
func with(r buns.Rules, changes ...string) buns.Rules {
	words := strings.Fields(r.String())
	for _, change := range changes {
		key, value, valued := strings.Cut(change, "=")
		words = slices.DeleteFunc(words, func(word string) bool { return strings.HasPrefix(word, key) })
		if !valued || value != "" {
			words = append(words, change)
		}
	}
	changed, err := buns.ParseRules(strings.Join(words, " "))
	if err != nil {
		return r
	}
	return changed
}

// withStates lowers the aim to the states that there are.
func withStates(r buns.Rules, states int) buns.Rules {
	aim := strings.Map(func(c rune) rune {
		if '0' <= c && c <= '9' {
			return min(c, '0'+rune(states-1))
		}
		return c
	}, r.Aim())
	return with(r, "aim="+aim, fmt.Sprint("states=", states))
}

func withPicture(r buns.Rules, picture puzzle.Grid) buns.Rules {
	return with(r, "aim="+picture.String())
}

// translate returns a grid with each state spelt by another set of symbols.
func translate(g puzzle.Grid, from, to string) puzzle.Grid {
	g = g.Clone()
	for i, symbol := range g.Cells {
		if symbol != buns.Hole {
			g.Cells[i] = to[max(0, min(strings.IndexByte(from, symbol), len(to)-1))]
		}
	}
	return g
}

// Like returns the rules that generate more of a puzzle's variant. Holes are no
// rule, so they are asked for by a picture of the aim.
func Like(p puzzle.Puzzle) string {
	board := p.Board()
	r, _ := buns.ParseRules(board.Rules) // a puzzle's rules are valid
	if board.Grid.Count(buns.Hole) == 0 || r.Aim() == buns.AimSame {
		return board.Rules
	}
	return withPicture(r, translate(r.Targets(board.Grid)[0], r.Symbols(), "01234")).String()
}

// Scale returns the rules with their picture, if they have one, stretched to a
// size. A named variant's picture is stretched from the original, so that it
// stays that variant.
func Scale(r buns.Rules, size puzzle.Size) buns.Rules {
	if named, ok := nameOf(r); ok {
		r = named.Rules
	}
	return stretch(r, size)
}

func stretch(r buns.Rules, size puzzle.Size) buns.Rules {
	old := r.Picture()
	if old.IsZero() || max(size.Rows, size.Cols) > buns.MaxVariantSide {
		return r
	}
	picture := puzzle.NewGrid(size, '0')
	for c := range picture.All() {
		picture.Set(c, old.At(puzzle.Cell{Row: (2*c.Row + 1) * old.Rows / (2 * size.Rows), Col: (2*c.Col + 1) * old.Cols / (2 * size.Cols)}))
	}
	return withPicture(r, picture)
}

func nameOf(r buns.Rules) (buns.NamedVariant, bool) {
	for _, named := range buns.Named() {
		if named.Rules.Picture().IsZero() == r.Picture().IsZero() && stretch(named.Rules, r.Picture().Size) == r {
			return named, true
		}
	}
	return buns.NamedVariant{}, false
}

// IsNamed reports whether some rules are among those that Named offers.
func IsNamed(r buns.Rules) bool {
	_, ok := nameOf(r)
	return ok
}

// maskOf returns the reach as a square mask that is at least some side.
func maskOf(r buns.Rules, side int) puzzle.Grid {
	mask := r.Mask()
	if mask.IsZero() {
		mask = puzzle.MustGrid("00100/00100/11111/00100/00100")
	}
	side = max(side, 3, mask.Rows, mask.Cols)
	square := puzzle.NewGrid(puzzle.Size{Rows: side, Cols: side}, '0')
	for c, digit := range mask.All() {
		square.Set(puzzle.Cell{Row: c.Row + (side-mask.Rows)/2, Col: c.Col + (side-mask.Cols)/2}, digit)
	}
	return square
}
