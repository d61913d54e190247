package buns

import (
	"context"
	"slices"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// An adviser makes a hint from a way to win.
type adviser struct {
	chaser   // of the board as it stands
	engine   engine
	position puzzle.Grid   // the presses made
	way      puzzle.Result // the presses to make, at least one
	target   puzzle.Grid   // where the way ends

	undone  []puzzle.Cell // where the way takes back presses that were made
	chasing bool          // whether the player seems to be chasing
}

func newAdviser(now problem, e engine, position puzzle.Grid, way puzzle.Result) adviser {
	a := adviser{chaser: now.chaser(), engine: e, position: position, way: way}
	a.target = now.after(way.Grid).grid
	for c, mark := range way.Grid.All() {
		if mark != Unpressed && now.times(mark)+now.times(position.At(c)) >= len(now.choices) {
			a.undone = append(a.undone, c)
		}
	}
	a.chasing = now.chasesByRows() && slices.ContainsFunc(now.rules.Targets(now.grid), func(target puzzle.Grid) bool {
		return looksChased(position, now.grid, target)
	})
	return a
}

func (a adviser) hint(ctx context.Context) puzzle.Hint {
	next := a.grid.Cell(slices.IndexFunc(a.way.Grid.Cells, func(mark byte) bool { return a.times(mark) > 0 }))
	var h puzzle.Hint
	switch {
	case len(a.undone) > 0 && !a.chasing:
		h, next = a.takeBack(), a.undone[0]
	case a.way.Value == 1:
		h = a.lastPress(next)
	case a.onlyLastRowLeft():
		h = a.lastRow()
	default:
		h = a.onward(ctx, next)
	}

	times := a.times(a.way.Grid.At(next))
	h.Moves = []puzzle.Move{puzzle.Press(a.problem, a.position, next, times)}
	h.Action = words.Join(
		words.New("buns.press", "cell", a.name(next), "n", times, "again", a.position.At(next) != Unpressed),
		words.New("buns.presses-left", "n", a.way.Value-times),
	)
	return h
}

func (a adviser) proven() bool { return a.way.Status == puzzle.Solved }

// wording chooses among the forms of a message: one that speaks of donuts, one
// in which cells flip between two states, and one for more states.
func (a adviser) wording() string {
	switch {
	case a.rules.clearsDonuts():
		return "classic"
	case a.rules.States() == 2:
		return "flips"
	}
	return "numbers"
}

// reason returns some steps, after those that introduce the way they speak of.
func (a adviser) reason(steps ...puzzle.Step) []puzzle.Step {
	var opening []puzzle.Step
	if a.chasing && len(a.undone) > 0 {
		opening = append(opening, step(words.New("buns.chasing-is-longer")))
	}
	way := words.New("buns.way", "proven", a.proven(), "n", a.way.Value)
	return slices.Concat(opening, []puzzle.Step{step(words.Join(way, a.chosenState()))}, steps)
}

// chosenState says which state the way ends in, if the rules leave that open.
func (a adviser) chosenState() words.Message {
	if a.rules.aim != AimSame {
		return words.Message{}
	}
	first := slices.IndexFunc(a.target.Cells, func(symbol byte) bool { return symbol != Hole })
	return words.New("buns.chosen-state", "state", string(a.target.Cells[first]))
}

// takeBack shows the presses that the way undoes. If the way is a shortest one,
// no best answer holds all the presses made: it would be a shorter way.
func (a adviser) takeBack() puzzle.Hint {
	n := len(a.undone)
	return puzzle.Hint{
		Idea:     ideaTakeBack,
		Wrong:    a.proven(),
		Unproven: !a.proven(),
		Advice:   words.New("buns.take-back", "switch", a.anySwitch(a.undone...), "proven", a.proven(), "n", n),
		Cells:    a.undone,
		Steps: a.reason(step(words.Join(
			words.New("buns.way-takes-back", "switch", a.anySwitch(a.undone...), "n", n),
			words.New("buns.presses-cancel", "switch", a.anySwitch(a.undone...), "n", a.rules.States()),
		), a.undone...)),
	}
}

func (a adviser) lastPress(press puzzle.Cell) puzzle.Hint {
	left := a.Reach(press)
	win := words.New("buns.last-press-here", "wording", a.wording(), "n", len(left))
	if len(left) < len(a.reach.of(press)) { // some go up by more than one
		win = words.New("buns.last-press-fits", "n", len(left))
	}
	return puzzle.Hint{
		Idea:   ideaLastPress,
		Advice: words.New("buns.last-press", "wording", a.wording(), "n", len(left)),
		Cells:  left,
		Steps: []puzzle.Step{
			step(words.Join(a.chosenState(), words.New("buns.only-these-left", "wording", a.wording(), "n", len(left))), left...),
			step(win, press),
		},
	}
}

// onward gives the best reason that there is for the way's first press.
func (a adviser) onward(ctx context.Context, press puzzle.Cell) puzzle.Hint {
	if c, forced := a.forcedBy(press); forced {
		return a.forced(press, c)
	}
	if l, ok := a.engine.(*linear); ok && a.rules.States() == 2 {
		cells := l.parityCells(ctx, press)
		if countable := len(cells) <= max(a.grid.Rows+a.grid.Cols, 16); cells != nil && countable {
			return a.parity(press, cells)
		}
	}
	if hasRows := !a.rules.Wired() && a.rules.shape != puzzle.Ring; hasRows {
		return a.point(press.Row)
	}
	return a.pointAt(press)
}

// forced explains the way's first press by a cell that no later press can
// change. That cell is wrong now, since no other press of the way reaches it.
func (a adviser) forced(press, wrong puzzle.Cell) puzzle.Hint {
	h := puzzle.Hint{Idea: ideaChase, Unproven: !a.proven()}
	if a.chasesByRows() {
		h.Advice, h.Cells = words.New("buns.press-below", "proven", a.proven(), "wording", a.wording()), []puzzle.Cell{press}
		h.Steps = a.reason(
			step(words.New("buns.way-is-below"), a.row(wrong.Row)...),
			step(words.New("buns.only-from-below", "wording", a.wording()), wrong),
		)
	} else {
		changers := a.reachedFrom.of(wrong)
		h.Advice, h.Cells = words.New("buns.press-this", "switch", a.anySwitch(press), "proven", a.proven()), []puzzle.Cell{press}
		h.Steps = a.reason(
			step(words.New("buns.must-change", "wording", a.wording()), wrong),
			step(words.New("buns.changers", "switch", a.anySwitch(changers...), "wording", a.wording(), "n", len(changers)), changers...),
		)
		if len(changers) > 1 {
			h.Steps = append(h.Steps, step(words.New("buns.way-uses-one"), press))
		}
	}
	if a.rules.States() > 2 {
		is, wanted := a.grid.At(wrong), a.target.At(wrong)
		count := words.New("buns.count-up", "is", string(is), "wanted", string(wanted), "n", a.rules.gap(is, wanted))
		h.Steps = append(h.Steps, step(count, wrong))
	}
	return h
}

// parity explains a press by some cells, of which only that press flips an odd
// number.
func (a adviser) parity(press puzzle.Cell, cells []puzzle.Cell) puzzle.Hint {
	wrong := 0
	for _, c := range cells {
		wrong += a.rules.gap(a.grid.At(c), a.target.At(c))
	}
	return puzzle.Hint{
		Idea:   ideaParity,
		Advice: words.New("buns.must-press", "switch", a.anySwitch(press)),
		Cells:  []puzzle.Cell{press},
		Steps: []puzzle.Step{
			step(words.Join(a.chosenState(), words.New("buns.odd-group", "wording", a.wording(), "n", wrong)), cells...),
			step(words.New("buns.even-flips", "wording", a.wording()), cells...),
			step(words.New("buns.one-odd-press"), press),
		},
	}
}

// point shows a row, and says how many presses the way has in it, and last where.
func (a adviser) point(row int) puzzle.Hint {
	cells, presses := a.row(row), a.count(puzzle.Grid{Cells: a.way.Grid.Row(row)})
	places := slices.DeleteFunc(a.row(row), func(c puzzle.Cell) bool { return a.times(a.way.Grid.At(c)) == 0 })
	h := puzzle.Hint{
		Idea:     ideaPoint,
		Unproven: true,
		Advice:   words.New("buns.try-row", "n", presses),
		Cells:    cells,
		Steps: a.reason(
			step(words.New("buns.way-in-row", "n", presses), cells...),
			step(words.New("buns.way-places", "n", len(places)), places...),
		),
	}
	if a.chasesByRows() { // every press below the top row is forced, so this is the top row
		h.Idea, h.Advice = ideaTopRow, words.New("buns.try-top-row", "n", presses)
		h.Steps = append(h.Steps, step(words.New("buns.then-work-down", "wording", a.wording())))
	}
	return h
}

// pointAt shows one press of the way, on a board whose rows tell nothing.
func (a adviser) pointAt(press puzzle.Cell) puzzle.Hint {
	return puzzle.Hint{
		Idea:     ideaPoint,
		Unproven: true,
		Advice:   words.New("buns.press-this", "switch", a.anySwitch(press), "proven", false),
		Cells:    []puzzle.Cell{press},
		Steps:    a.reason(step(words.New("buns.way-here", "n", a.times(a.way.Grid.At(press))), press)),
	}
}

// row returns the cells of a row that are not holes.
func (a adviser) row(row int) (cells []puzzle.Cell) {
	for col, symbol := range a.grid.Row(row) {
		if symbol != Hole {
			cells = append(cells, puzzle.Cell{Row: row, Col: col})
		}
	}
	return cells
}
