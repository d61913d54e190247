package rooks

import (
	"fmt"
	"slices"

	"crosswise/solver/puzzle"
)

// lookAhead is the most that may be left of the budget for a hint to go
// through the ways of spending it. A player could not check more.
const lookAhead = 3

// An account sets a position against the budget of its puzzle. It uses only
// what a player sees, and never the solver's answer.
type account struct {
	position puzzle.Grid
	spare    int // rooks still to place
	allowed  int
	// sunk is spent for good: the lines in use, and the clashes that no rook can
	// come between. The other clashes are loose.
	sunk  Budget
	loose []Pair
}

func (g *game) accountOf(position puzzle.Grid, most int) account {
	a := account{position: position, spare: g.spare(position), allowed: Allowance(g.rooks, most)}
	budget := BudgetOf(position)
	a.sunk.Lines = budget.Lines
	for _, clash := range budget.Clashes {
		if a.spare == 0 || len(clash.between()) == 0 {
			a.sunk.Clashes = append(a.sunk.Clashes, clash)
		} else {
			a.loose = append(a.loose, clash)
		}
	}
	return a
}

// left is what may still be spent.
func (a account) left() int { return a.allowed - a.sunk.Spent() }

// between returns the squares between two rooks.
func (p Pair) between() []puzzle.Cell {
	squares := slices.Collect(Line{p.A, p.B, p.A.Col == p.B.Col}.Cells())
	return squares[1 : len(squares)-1]
}

// crossings returns the empty squares where two lines cross, each of them in
// use or about to be.
func (a account) crossings(opened ...Line) []puzzle.Cell {
	lines := make([]uint8, len(a.position.Cells))
	for _, line := range slices.Concat(a.sunk.Lines, opened) {
		for c := range line.Cells() {
			lines[a.position.Index(c)]++
		}
	}
	var crossings []puzzle.Cell
	for i, n := range lines {
		if n == 2 && a.position.Cells[i] == Empty {
			crossings = append(crossings, a.position.Cell(i))
		}
	}
	return crossings
}

// neighbours says which colours a rook on one of some squares is sure to see,
// if new rooks go nowhere else.
func (a account) neighbours(of puzzle.Cell, squares []puzzle.Cell) (white, black bool) {
	for _, step := range steps {
		for _, way := range [2]int{-1, 1} {
			c := shifted(of, step, way)
			for a.position.Contains(c) && a.position.At(c) == Empty && !slices.Contains(squares, c) {
				c = shifted(c, step, way)
			}
			if a.position.Contains(c) {
				white, black = white || a.position.At(c) == White, black || a.position.At(c) == Black
			}
		}
	}
	return white, black
}

// clashFree drops the crossings where a rook would clash in either colour. That
// opens new views, so it goes on in rounds, and returns what each one dropped.
func (a account) clashFree(crossings []puzzle.Cell) (kept []puzzle.Cell, rounds [][]puzzle.Cell) {
	for {
		var kept, dropped []puzzle.Cell
		for _, c := range crossings {
			if white, black := a.neighbours(c, crossings); white && black {
				dropped = append(dropped, c)
			} else {
				kept = append(kept, c)
			}
		}
		if len(dropped) == 0 {
			return kept, rounds
		}
		crossings, rounds = kept, append(rounds, dropped)
	}
}

// neededLines returns the idle lines that are opened by every way of spending
// the rest of the budget with room for the rooks.
func (a account) neededLines() []Line {
	_, idle := linesOf(a.position)
	needed := slices.Clone(idle)
	var try func(opened, rest []Line)
	try = func(opened, rest []Line) {
		room, usedUp := a.crossings(opened...), len(opened) == a.left()
		if usedUp && len(room) >= a.spare {
			room, _ = a.clashFree(room)
		}
		if len(room) >= a.spare {
			needed = slices.DeleteFunc(needed, func(l Line) bool { return !slices.Contains(opened, l) })
			return
		}
		for i := 0; i < len(rest) && !usedUp && len(needed) > 0; i++ {
			try(append(opened, rest[i]), rest[i+1:])
		}
	}
	try(nil, idle)
	return needed
}

// usedUp says that nothing is left of the budget.
func (a account) usedUp() string { return fmt.Sprintf("%v use up the budget", a.sunk) }

// overspent says how the budget shows that the maximum is out of reach, if it does.
func (a account) overspent() string {
	if a.left() < 0 {
		return fmt.Sprintf("%v are spent for good, and the budget is %d.", a.sunk, a.allowed)
	}
	if a.left() > 0 || a.spare > longGame {
		return ""
	}
	if free, _ := a.clashFree(a.crossings()); len(free) < a.spare {
		return fmt.Sprintf("%s, and leave %s without a clash for %s.", a.usedUp(), puzzle.Quantity(len(free), "crossing"), puzzle.Quantity(a.spare, "rook"))
	}
	return ""
}
