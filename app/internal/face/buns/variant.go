package buns

import (
	"fmt"
	"slices"
	"strings"

	"crosswise/app/internal/face"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// digits spell the states in a picture.
const digits = "01234567"

// A Variant is the face.Variant of Buns.
type Variant struct{ buns.Rules }

// RulesIn returns the rules in a variant of Buns.
func RulesIn(v face.Variant) buns.Rules { return v.(Variant).Rules }

func parse(text string) (face.Variant, error) {
	rules, err := buns.ParseRules(text)
	return Variant{rules}, err
}

// lastRules are those of the board that was drawn last. Every move draws that
// board again, so its rules are read only when they change.
var lastRules struct {
	text  string
	rules buns.Rules
}

// rulesOf returns the rules of a board. Boards come from puzzles and drafts,
// which both refuse rules that cannot be read.
func rulesOf(b puzzle.Board) buns.Rules {
	if b.Rules != lastRules.text {
		rules, err := buns.ParseRules(b.Rules)
		if err != nil {
			panic(err)
		}
		lastRules.text, lastRules.rules = b.Rules, rules
	}
	return lastRules.rules
}

// hasHoles leaves out those that only fill up the rows of a hexagon or of switches.
func hasHoles(b puzzle.Board) bool {
	r := rulesOf(b)
	cells := r.Cells(b.Grid)
	return cells.Count(buns.Hole) > r.Blank(cells.Size).Count(buns.Hole)
}

// Restate implements face.Variant.
func (v Variant) Restate(cells puzzle.Grid, from face.Variant) puzzle.Grid {
	return v.Rules.Restate(cells, RulesIn(from))
}

// Turned implements face.Variant.
func (v Variant) Turned(turn face.Turn) face.Variant {
	for word, grid := range map[string]puzzle.Grid{"aim=": v.Picture(), "reach=": v.Mask()} {
		if !grid.IsZero() {
			v = v.with(word + turn(grid).String())
		}
	}
	return v
}

// Cleared implements face.Variant. The board is won, so whatever is then painted
// by pressing has a solution.
func (v Variant) Cleared(size puzzle.Size) puzzle.Grid {
	blank := v.Blank(size)
	if targets := v.Fit(blank).Targets(blank); targets != nil {
		return targets[0]
	}
	return blank // the shape does not come in this size
}

// Target implements face.Variant.
func (v Variant) Target() puzzle.Grid { return translate(v.Picture(), digits, v.states()) }

// WithTarget implements face.Variant.
func (v Variant) WithTarget(target, board puzzle.Grid) face.Variant {
	whole := v.blankPicture(target.Size)
	for c, digit := range translate(target, v.states(), digits).All() {
		if digit != buns.Hole && whole.At(c) != buns.Hole {
			whole.Set(c, digit)
		}
	}
	return Variant{v.withPicture(whole).Fit(board)}
}

// states returns the symbols of the cells that are not holes.
func (v Variant) states() string { return v.Symbols()[:v.States()] }

// with returns the rules with some words in place of their own. A word such as
// "wrap=" takes that one away. Words that make no valid rules change nothing.
func (v Variant) with(changes ...string) Variant {
	words := strings.Fields(v.String())
	for _, change := range changes {
		key, value, valued := strings.Cut(change, "=")
		words = slices.DeleteFunc(words, func(word string) bool { return strings.HasPrefix(word, key) })
		if !valued || value != "" {
			words = append(words, change)
		}
	}
	changed, err := buns.ParseRules(strings.Join(words, " "))
	if err != nil {
		return v
	}
	return Variant{changed}
}

// withStates lowers the aim to the states that there are.
func (v Variant) withStates(states int) Variant {
	aim := strings.Map(func(c rune) rune {
		if '0' <= c && c <= '9' {
			return min(c, '0'+rune(states-1))
		}
		return c
	}, v.Aim())
	return v.with("aim="+aim, fmt.Sprint("states=", states))
}

func (v Variant) withPicture(picture puzzle.Grid) Variant { return v.with("aim=" + picture.String()) }

// blankPicture has only the holes that fill up the shape.
func (v Variant) blankPicture(size puzzle.Size) puzzle.Grid {
	return translate(v.Blank(size), "", digits)
}

// withShape drops the rules that belong to the shape before: its reach, and a picture.
func (v Variant) withShape(shape puzzle.Shape) Variant {
	if shape == v.Outline().Shape {
		return v
	}
	if !v.Picture().IsZero() {
		v = v.with("aim=")
	}
	return v.with("reach=", "wrap=", "shape="+string(shape))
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

// like returns the rules for more puzzles like one. No rule word places holes,
// so a board with holes gets a picture as its aim, which does.
func like(p puzzle.Puzzle) face.Variant {
	rules, _ := buns.RulesOf(p)
	v, board := Variant{rules}, rules.Cells(p.Board().Grid)
	if !hasHoles(p.Board()) || v.Aim() == buns.AimSame {
		return v
	}
	return v.withPicture(translate(v.Targets(board)[0], v.states(), digits))
}
