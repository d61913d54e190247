package buns

import (
	"context"
	"fmt"
	"slices"

	"crosswise/solver/puzzle"
)

// terms are the words of a hint that depend on the rules.
type terms struct {
	miss      string // a cell that misses the aim
	swap      string // what a press does to a cell
	won, left string
}

func (r Rules) terms() terms {
	if r.clearsDonuts() {
		return terms{"donut", "swap", "Every donut is a bun already.", "a donut is left"}
	}
	t := terms{"wrong cell", "swap", "The board meets its aim already.", "some cell misses the aim"}
	if r.States() > 2 {
		t.swap = "change"
	}
	return t
}

// advice puts a way to win into words.
type advice struct {
	chaser // of the board as it stands
	terms
	engine   engine
	position puzzle.Grid   // the presses made
	way      puzzle.Result // the presses to make, at least one
	target   puzzle.Grid   // where the way ends

	// undone are the cells that the way takes past their last count of presses.
	undone []puzzle.Cell
	chased bool // whether the player seems to be chasing
}

func newAdvice(now variant, e engine, position puzzle.Grid, way puzzle.Result) advice {
	a := advice{chaser: now.chaser(), terms: now.rules.terms(), engine: e, position: position, way: way}
	a.target = now.rules.After(now.grid, way.Grid)
	for c, mark := range way.Grid.All() {
		if mark != Unpressed && now.times(mark)+now.times(position.At(c)) >= len(now.choices) {
			a.undone = append(a.undone, c)
		}
	}
	a.chased = now.chasesByRows() && slices.ContainsFunc(now.rules.Targets(now.grid), func(target puzzle.Grid) bool {
		return looksChased(position, now.grid, target)
	})
	return a
}

func (a advice) hint(ctx context.Context) puzzle.Hint {
	next := a.grid.Cell(slices.IndexFunc(a.way.Grid.Cells, func(mark byte) bool { return a.times(mark) > 0 }))
	var h puzzle.Hint
	switch {
	case a.onlyLastRowLeft():
		h = a.lastRow()
	case len(a.undone) > 0 && !a.chased:
		h, next = a.takeBack(), a.undone[0]
	case a.way.Value == 1:
		h = a.lastPress(next)
	default:
		h = a.onward(ctx, next)
	}

	times := a.times(a.way.Grid.At(next))
	h.Moves = []puzzle.Move{puzzle.Press(a.variant, a.position, next, times)}
	h.Action = fmt.Sprintf("Press %v%s.", next, howOften(times, a.position.At(next) != Unpressed))
	if left := a.way.Value - times; left > 0 {
		h.Action += fmt.Sprintf(" That leaves %s.", puzzle.Quantity(left, "press"))
	} else {
		h.Action += " That wins."
	}
	return h
}

func howOften(times int, again bool) string {
	switch {
	case times == 1 && again:
		return " again"
	case times == 1:
		return ""
	case again:
		return fmt.Sprintf(" %d more times", times)
	}
	return fmt.Sprintf(" %d times", times)
}

func (a advice) proven() bool { return a.way.Status == puzzle.Solved }

// opening begins a reason with the length of the way, and whether it is proven.
func (a advice) opening() string {
	name, end := "shortest", ""
	if !a.proven() {
		name = "best known"
	}
	if a.rules.aim == AimSame {
		state := a.target.Cells[slices.IndexFunc(a.target.Cells, func(symbol byte) bool { return symbol != Hole })]
		end = ", and makes every cell " + stateName(state)
	}
	opening := fmt.Sprintf("The %s way from here takes %s%s.", name, puzzle.Quantity(a.way.Value, "press"), end)
	if a.chased && len(a.undone) > 0 {
		return "Chasing is a longer way, not a wrong one. " + opening
	}
	return opening
}

// takeBack rings the presses that the way undoes. If the way is a shortest one,
// no best answer holds all the presses made: it would be a shorter way.
func (a advice) takeBack() puzzle.Hint {
	which, how := "your press on the ringed cell", "pressing a cell again undoes it"
	if len(a.undone) > 1 {
		which = fmt.Sprintf("your presses on the %d ringed cells", len(a.undone))
	}
	if states := a.rules.States(); states > 2 {
		how = fmt.Sprintf("%d presses of one cell are the same as none", states)
	}
	return puzzle.Hint{
		Idea:     IdeaTakeBack,
		Wrong:    a.proven(),
		Unproven: !a.proven(),
		Reason:   fmt.Sprintf("%s It takes back %s: %s.", a.opening(), which, how),
		Cells:    a.undone,
	}
}

func (a advice) lastPress(press puzzle.Cell) puzzle.Hint {
	return puzzle.Hint{
		Idea:   IdeaLastPress,
		Reason: fmt.Sprintf("You are 1 press from winning. Which cell %ss just what is ringed?", a.swap),
		Cells:  a.reach(press),
	}
}

// onward gives the best reason that there is for the way's first press.
func (a advice) onward(ctx context.Context, press puzzle.Cell) puzzle.Hint {
	if c, forced := a.forcedBy(press); forced {
		return a.forced(c)
	}
	if a.chasesByRows() || a.pressesAsClassic() {
		return a.topRow()
	}
	if l, ok := a.engine.(*linear); ok && a.rules.States() == 2 {
		cells := l.parityCells(ctx, press)
		if countable := len(cells) <= max(a.grid.Rows+a.grid.Cols, 16); cells != nil && countable {
			return a.parity(cells)
		}
	}
	return a.point(press.Row)
}

// forced rings a cell that the way's first press is the last to change. No
// other press of the way reaches that cell, so it misses the target.
func (a advice) forced(c puzzle.Cell) puzzle.Hint {
	why := fmt.Sprintf("Of the cells that can %s the ringed %s, it presses only the last in reading order.", a.swap, a.miss)
	if a.chasesByRows() {
		why = fmt.Sprintf("It presses nothing more in or above the ringed %s's row, so only one cell can still %s that %[1]s.", a.miss, a.swap)
	}
	return puzzle.Hint{Idea: IdeaChase, Unproven: !a.proven(), Reason: a.opening() + " " + why, Cells: []puzzle.Cell{c}}
}

// parity rings cells of which only the way's first press swaps an odd number.
func (a advice) parity(cells []puzzle.Cell) puzzle.Hint {
	misses := 0
	for _, c := range cells {
		misses += a.rules.gap(a.grid.At(c), a.target.At(c))
	}
	return puzzle.Hint{
		Idea: IdeaParity,
		Reason: fmt.Sprintf("%s The ringed cells hold %s, an odd number. Only one cell of the board swaps an odd number of them, so it must be pressed.",
			a.opening(), puzzle.Quantity(misses, a.miss)),
		Cells: cells,
	}
}

// point rings a row, and says how many presses the way has in it.
func (a advice) point(row int) puzzle.Hint {
	h, presses := puzzle.Hint{Idea: IdeaPoint, Unproven: true}, 0
	for col, mark := range a.way.Grid.Row(row) {
		if mark != Hole {
			h.Cells, presses = append(h.Cells, puzzle.Cell{Row: row, Col: col}), presses+a.times(mark)
		}
	}
	h.Reason = fmt.Sprintf("%s It has %s in the ringed row.", a.opening(), puzzle.Quantity(presses, "press"))
	return h
}

func (a advice) topRow() puzzle.Hint {
	h := a.point(0)
	h.Idea = IdeaTopRow
	if a.grid.Rows > 1 {
		h.Reason += fmt.Sprintf(" Settle that row first: the %ss then show every press below it.", a.miss)
	}
	return h
}
