package rooks

import (
	"fmt"
	"slices"

	"crosswise/solver/puzzle"
)

// foresight is the most that may be left of the budget for a hint to go
// through the ways of spending it. A player could not check more.
const foresight = 3

// A reckoning sets a position against the budget of its puzzle. It uses only
// what a player sees, and never the solver's answer.
type reckoning struct {
	position puzzle.Grid
	spare    int // rooks still to place
	allowed  int
	// sunk is spent for good: the lines in use, and the clashes that no rook can
	// come between. The other clashes are loose.
	sunk  Budget
	loose []Pair
}

func (g *game) reckon(position puzzle.Grid, most int) reckoning {
	r := reckoning{position: position, spare: g.spare(position), allowed: Allowance(g.rooks, most)}
	budget := BudgetOf(position)
	r.sunk.Lines = budget.Lines
	for _, clash := range budget.Clashes {
		if r.spare == 0 || len(clash.between()) == 0 {
			r.sunk.Clashes = append(r.sunk.Clashes, clash)
		} else {
			r.loose = append(r.loose, clash)
		}
	}
	return r
}

// left is what may still be spent.
func (r reckoning) left() int { return r.allowed - r.sunk.Spent() }

// between returns the squares between two rooks.
func (p Pair) between() []puzzle.Cell {
	squares := slices.Collect(Line{p.A, p.B, p.A.Col == p.B.Col}.Cells())
	return squares[1 : len(squares)-1]
}

// crossings returns the empty squares where two lines cross, each of them in
// use or about to be.
func (r reckoning) crossings(opened ...Line) []puzzle.Cell {
	lines := make([]uint8, len(r.position.Cells))
	for _, line := range slices.Concat(r.sunk.Lines, opened) {
		for c := range line.Cells() {
			lines[r.position.Index(c)]++
		}
	}
	var crossings []puzzle.Cell
	for i, n := range lines {
		if n == 2 && r.position.Cells[i] == Empty {
			crossings = append(crossings, r.position.Cell(i))
		}
	}
	return crossings
}

// neighbours says which colours a rook on one of some squares is sure to see,
// if new rooks go nowhere else.
func (r reckoning) neighbours(of puzzle.Cell, squares []puzzle.Cell) (white, black bool) {
	for _, step := range steps {
		for _, way := range [2]int{-1, 1} {
			c := shifted(of, step, way)
			for r.position.Contains(c) && r.position.At(c) == Empty && !slices.Contains(squares, c) {
				c = shifted(c, step, way)
			}
			if r.position.Contains(c) {
				white, black = white || r.position.At(c) == White, black || r.position.At(c) == Black
			}
		}
	}
	return white, black
}

// clashFree drops the crossings where a rook would clash in either colour. That
// opens new views, so it goes on in rounds, and returns what each one dropped.
func (r reckoning) clashFree(crossings []puzzle.Cell) (kept []puzzle.Cell, rounds [][]puzzle.Cell) {
	for {
		var kept, dropped []puzzle.Cell
		for _, c := range crossings {
			if white, black := r.neighbours(c, crossings); white && black {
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
func (r reckoning) neededLines() []Line {
	_, idle := linesOf(r.position)
	needed := slices.Clone(idle)
	var try func(opened, rest []Line)
	try = func(opened, rest []Line) {
		room, usedUp := r.crossings(opened...), len(opened) == r.left()
		if usedUp && len(room) >= r.spare {
			room, _ = r.clashFree(room)
		}
		if len(room) >= r.spare {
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
func (r reckoning) usedUp() string { return fmt.Sprintf("%v use up the budget", r.sunk) }

// ruin says how the budget shows that the maximum is out of reach, if it does.
func (r reckoning) ruin() string {
	if r.left() < 0 {
		return fmt.Sprintf("%v are spent for good, and the budget is %d.", r.sunk, r.allowed)
	}
	if r.left() > 0 || r.spare > longGame {
		return ""
	}
	if free, _ := r.clashFree(r.crossings()); len(free) < r.spare {
		return fmt.Sprintf("%s, and leave %s without a clash for %s.", r.usedUp(), puzzle.Quantity(len(free), "crossing"), puzzle.Quantity(r.spare, "rook"))
	}
	return ""
}
