package say

import (
	"fmt"
	"strings"

	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// Shape gives a puzzle's size, and what sets it apart if it is a variant.
func Shape(p puzzle.Puzzle) string { return Facts(Size(p.Board().Grid.Size), Variant(p)) }

// Variant says in a few words what sets a puzzle apart from the classic game,
// such as "3 states · wraparound". It is empty for a classic one.
func Variant(p puzzle.Puzzle) string {
	rules, ok := buns.RulesOf(p)
	if !ok {
		return ""
	}
	var facts []string
	if n := rules.States(); n > 2 {
		facts = append(facts, fmt.Sprint(n, " states"))
	}
	facts = append(facts, aim(rules), reach(rules))
	if rules.Wraps() {
		facts = append(facts, "wraparound")
	}
	if p.Board().Grid.Count(buns.Hole) > 0 {
		facts = append(facts, "holes")
	}
	return Facts(facts...)
}

func aim(r buns.Rules) string {
	if r.Aim() == buns.AimSame {
		return "all alike"
	}
	// A picture of one state only places the holes.
	digits := strings.NewReplacer("/", "", string(buns.Hole), "").Replace(r.Aim())
	switch {
	case strings.Trim(digits, "0") == "":
		return ""
	case strings.Trim(digits, digits[:1]) != "":
		return "picture"
	case r.States() == 2:
		return "all lit"
	}
	return "all to " + digits[:1]
}

func reach(r buns.Rules) string {
	switch r.Reach() {
	case buns.ReachCross:
		return ""
	case buns.ReachDiagonal:
		return "diagonals"
	case buns.ReachSquare:
		return "blocks"
	case buns.ReachLines:
		return "rows and columns"
	case buns.ReachRook:
		return "rows and columns, not the cell"
	}
	return "own reach"
}
