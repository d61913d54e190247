package buns

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"crosswise/app/internal/face"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// explain puts into the aim's line whatever a player of the classic game could
// not guess.
func explain(b puzzle.Board) face.Rules {
	r := rulesOf(b)
	aim, win := aimText(r)
	press := "A press swaps " + reachText(r) + ": donuts become buns, and buns become donuts."
	order := "The order of presses does not matter, and a second press in one place undoes the first."
	switch n := r.States(); {
	case n > 2:
		press = fmt.Sprintf("A press adds 1 to %s, and after %d comes 0.", reachText(r), n-1)
		order = fmt.Sprintf("The order of presses does not matter, and %d presses in one place are the same as none.", n)
		aim += " " + press
	case r.Reach() != buns.ReachCross:
		aim += " A press swaps " + reachText(r) + "."
	}

	full := []string{press}
	if r.Wraps() {
		aim += " The edges join."
		full = append(full, "The edges join: a press that reaches past one comes in at the opposite edge. No cell changes twice in one press.")
	}
	if b.Grid.Count(buns.Hole) > 0 {
		full = append(full, "A hole cannot be pressed and never changes. It does not stop a press from reaching the cells beyond it.")
	}
	return face.Rules{Aim: aim, Full: append(full, order, "You win when "+win+". Par is the fewest presses possible.")}
}

// aimText returns the aim as an order, and as a condition.
func aimText(r buns.Rules) (order, condition string) {
	digit, uniform := uniformAim(r)
	switch {
	case !uniform && r.States() == 2:
		return "Match the picture: donuts on the pink cells, and buns on the rest.", "the board matches the picture"
	case !uniform:
		return "Match the picture, which each cell also shows in its corner, unless that is 0.", "the board matches the picture"
	case digit == buns.AimSame:
		return "Make all the cells alike, in any way you like.", "all the cells are alike"
	case r.States() > 2:
		return "Turn every cell to " + digit + ".", "every cell shows " + digit
	case digit == "1":
		return "Turn every bun into a donut.", "only donuts are left"
	}
	return "Turn every donut into a bun.", "only buns are left"
}

func reachText(r buns.Rules) string {
	switch r.Reach() {
	case buns.ReachCross:
		return "a cell and its four neighbours"
	case buns.ReachDiagonal:
		return "a cell and its four diagonal neighbours"
	case buns.ReachSquare:
		return "a cell and the eight around it"
	case buns.ReachLines:
		return "a cell’s whole row and column"
	case buns.ReachRook:
		return "every other cell in its row and column (not the pressed cell)"
	}
	return maskText(r.Mask())
}

// maskText lists the cells of a mask, if they are few.
func maskText(mask puzzle.Grid) string {
	const few = 4
	centre, own := puzzle.Cell{Row: mask.Rows / 2, Col: mask.Cols / 2}, "not the pressed cell"
	var places []string
	for c, digit := range mask.All() {
		switch {
		case digit == '0':
		case c == centre:
			own = "the pressed cell too"
		default:
			steps := slices.Concat(distance(c.Row-centre.Row, "up", "down"), distance(c.Col-centre.Col, "left", "right"))
			places = append(places, strings.Join(steps, " and "))
		}
	}
	switch {
	case len(places) == 0:
		return "only the pressed cell"
	case len(places) > few:
		return fmt.Sprintf("a pattern of %d cells around the pressed one (%s)", len(places), own)
	}
	return fmt.Sprintf("the cell %s (%s)", strings.Join(places, ", the cell "), own)
}

func distance(n int, back, forth string) []string {
	switch {
	case n < 0:
		return []string{fmt.Sprint(-n, " ", back)}
	case n > 0:
		return []string{fmt.Sprint(n, " ", forth)}
	}
	return nil
}

var (
	donutWord = regexp.MustCompile(`\bdonut(s?)\b`)
	bunWord   = regexp.MustCompile(`\bbun(s?)\b`)
)

func reword(text string, on []string) string {
	if !slices.Contains(on, Lights) {
		return text
	}
	return bunWord.ReplaceAllString(donutWord.ReplaceAllString(text, "lit cell$1"), "dark cell$1")
}
