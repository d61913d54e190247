package rooks

import (
	"slices"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// lookAhead is the most that may be left of the budget for a hint to go
// through the ways of spending it. A player could not check more.
const lookAhead = 3

// An account compares what a position has spent with the budget. It uses only
// what a player sees, and never the solver's answer.
type account struct {
	position puzzle.Grid
	spare    int // rooks still to place
	most     int // the pairs that win
	budget   int
	// These are as [Committed] returns them.
	spent Budget
	loose []Pair
}

func (g *game) accountOf(position puzzle.Grid, most int) account {
	a := account{position: position, spare: g.spare(position), most: most, budget: Allowance(g.rooks, most)}
	a.spent, a.loose = Committed(position, a.spare)
	return a
}

// left is what may still be spent.
func (a account) left() int { return a.budget - a.spent.Spent() }

// between returns the squares between two rooks.
func (p Pair) between() []puzzle.Cell {
	squares := slices.Collect(Line{p.A, p.B, p.A.Col == p.B.Col}.Cells())
	return squares[1 : len(squares)-1]
}

// crossings returns the empty squares where two lines cross, each of them in
// use or about to be.
func (a account) crossings(opened ...Line) []puzzle.Cell {
	lines := make([]uint8, len(a.position.Cells))
	for _, line := range slices.Concat(a.spent.Lines, opened) {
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

// clashFree drops the crossings that are sure to see both colours. A dropped one
// stays empty and blocks no view, so this repeats; rounds has what each pass dropped.
func (a account) clashFree(crossings []puzzle.Cell) (free []puzzle.Cell, rounds [][]puzzle.Cell) {
	for {
		var kept, dropped []puzzle.Cell
		for _, c := range crossings {
			if v := viewFrom(a.position, c, crossings); v.sees(White) && v.sees(Black) {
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

// neededLines returns the unused lines without which the rooks do not fit,
// however the rest of the budget is spent.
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

// linesStep says what a line is, and shows one.
func (a account) linesStep() puzzle.Step {
	lines := a.spent.Lines
	step := puzzle.Step{Text: words.New("rooks.step-lines", "lines", len(lines)), Primer: true}
	if a.position.Count(Wall) > 0 {
		step.Text = words.New("rooks.step-lines-walls", "lines", len(lines))
	}
	if len(lines) > 0 {
		step.Cells = slices.Collect(slices.MaxFunc(lines, func(a, b Line) int { return a.length() - b.length() }).Cells())
	}
	return step
}

// budgetSteps explain the lines, the clashes if there are any, and the budget.
func (a account) budgetSteps() []puzzle.Step {
	steps := []puzzle.Step{a.linesStep()}
	if fixed := a.spent.Clashes; len(fixed) > 0 {
		steps = append(steps, puzzle.Step{Text: words.New("rooks.step-fixed-clashes", "clashes", len(fixed)), Cells: rooksOf(fixed), Primer: true})
	}
	if loose := rooksOf(a.loose); len(loose) > 0 {
		steps = append(steps, puzzle.Step{Text: words.New("rooks.step-loose-clashes", "rooks", len(loose)), Cells: loose, Primer: true})
	}
	budget := words.New("rooks.step-budget", "pairs", a.most, "budget", a.budget)
	if len(a.spent.Clashes)+len(a.loose) > 0 {
		budget = words.New("rooks.step-budget-clashes", "pairs", a.most, "budget", a.budget)
	}
	return append(steps, puzzle.Step{Text: budget, Primer: true})
}

// freeSquares returns where new rooks may go once the budget is all spent, and
// the steps that show it.
func (a account) freeSquares() ([]puzzle.Cell, []puzzle.Step) {
	all := a.crossings()
	free, rounds := a.clashFree(all)
	steps := append(a.budgetSteps(), puzzle.Step{Text: words.New("rooks.step-crossings", "budget", a.budget, "squares", len(all)), Cells: all})
	for i, dropped := range rounds {
		text := words.New("rooks.step-sees-both", "squares", len(dropped))
		if i > 0 {
			text = words.New("rooks.step-sees-both-next")
		}
		steps = append(steps, puzzle.Step{Text: text, Cells: dropped})
	}
	return free, steps
}

// overspent returns the budget's proof that the position cannot win, if it has one.
func (a account) overspent() []puzzle.Step {
	if a.left() < 0 {
		return append(a.budgetSteps(), puzzle.Step{Text: words.New("rooks.step-overspent", "spent", a.spent.Spent(), "clashes", len(a.spent.Clashes), "over", -a.left())})
	}
	if a.left() > 0 || a.spare > longGame {
		return nil
	}
	if free, steps := a.freeSquares(); len(free) < a.spare {
		return append(steps, puzzle.Step{Text: words.New("rooks.step-no-room", "squares", len(free), "rooks", a.spare), Cells: free})
	}
	return nil
}
