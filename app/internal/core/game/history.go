package game

import (
	"slices"

	"crosswise/solver/puzzle"
)

// An Act says what made a step. The first version of saves stores the values.
type Act string

// The acts that set the position.
const (
	Moved     Act = "move"    // the player, or a hint for them
	Restarted Act = "restart" // back to the start
	Revealed  Act = "solve"   // Solve showed the solution
	Adopted   Act = "adopt"   // a position came from a link
	TookBack  Act = "back"    // a trial was taken back
	Switched  Act = "switch"  // back to the start, between the histories of two devices
)

// The acts that do not.
const (
	tried   Act = "try"
	kept    Act = "keep"
	crossed Act = "cross"
)

// A step is one entry of the history. It holds only what the steps before it
// do not imply: a restart names no cells. Steps never change.
type step struct {
	act   Act
	cells []int  // rising
	marks string // one for each cell, unless the act is crossed
	text  string // as it is stored, which is the same for equal steps
}

func stepBetween(act Act, from, to puzzle.Grid) step {
	s := step{act: act}
	var marks []byte
	for i, mark := range to.Cells {
		if mark != from.Cells[i] {
			s.cells, marks = append(s.cells, i), append(marks, mark)
		}
	}
	s.marks = string(marks)
	return s
}

// Differences returns the cells in which two grids of one size differ.
func Differences(a, b puzzle.Grid) (cells []puzzle.Cell) {
	for i, symbol := range a.Cells {
		if symbol != b.Cells[i] {
			cells = append(cells, a.Cell(i))
		}
	}
	return cells
}

// A state is where some steps lead.
type state struct {
	position puzzle.Grid
	crosses  []bool
	course
}

// A course is the part of a state that is not on the board, such as the count of moves.
type course struct {
	last      Act
	moves     int
	revealing bool
	trial     *state // as it was when the trial began
}

// An undo is what a step changed, with the marks from before it.
type undo struct {
	cells   []int
	marks   []byte
	crosses []int
	course  course
}

// Begun reports whether the game has any step, done or undone.
func (g *Game) Begun() bool { return len(g.steps) > 0 }

// Depth returns the number of steps that are done.
func (g *Game) Depth() int { return len(g.undos) }

// CanUndo reports whether any step is done.
func (g *Game) CanUndo() bool { return g.Depth() > 0 }

// CanRedo reports whether any step is undone.
func (g *Game) CanRedo() bool { return g.Depth() < len(g.steps) }

// add does a new step, in the place of those that are undone.
func (g *Game) add(s step) {
	if !g.Unaided() {
		g.unaidedFrom = never // any Restart that ended the help is among those steps
	}
	g.steps = append(g.steps[:g.Depth()], s.written())
	g.Redo()
}

// Undo takes back the last step, if there is one.
func (g *Game) Undo() {
	if !g.CanUndo() {
		return
	}
	last := g.Depth() - 1
	u := g.undos[last]
	for i, cell := range u.cells {
		g.position.Cells[cell] = u.marks[i]
	}
	g.toggle(u.crosses)
	g.course, g.undos, g.unscored = u.course, g.undos[:last], false
}

// Redo does the next step again, if there is one.
func (g *Game) Redo() {
	if !g.CanRedo() {
		return
	}
	s, u := g.steps[g.Depth()], undo{course: g.course}
	switch s.act {
	case Moved:
		g.moves += g.mark(s, &u)
		g.last = Moved
	case Revealed:
		g.course = course{last: Revealed, moves: g.moves + g.mark(s, &u), revealing: true}
		if len(s.cells) > 0 && g.AtStart() { // to show par after a win
			g.moves = 0
		}
	case Adopted:
		g.mark(s, &u)
		g.course = course{last: Adopted, moves: g.distance()}
	case Restarted, Switched:
		g.restore(state{position: g.start, crosses: make([]bool, len(g.crosses))}, s.act, &u)
	case TookBack:
		if g.Trying() {
			g.restore(*g.trial, s.act, &u)
		}
	case tried:
		g.trial = nil // so that taking the trial back ends it
		g.trial = &state{g.position.Clone(), slices.Clone(g.crosses), g.course}
	case kept:
		g.trial = nil
	case crossed:
		u.crosses = s.cells
		g.toggle(s.cells)
	}
	g.undos = append(g.undos, u)
}

// mark puts a step's marks on the board, and counts the moves that takes.
func (g *Game) mark(s step, u *undo) (moves int) {
	u.cells, u.marks = s.cells, make([]byte, len(s.cells))
	for i, cell := range s.cells {
		u.marks[i], g.position.Cells[cell] = g.position.Cells[cell], s.marks[i]
		moves += g.cost(cell, u.marks[i], s.marks[i])
	}
	return moves
}

// restore goes back to an earlier state.
func (g *Game) restore(to state, act Act, u *undo) {
	g.mark(stepBetween(act, g.position, to.position), u)
	for i, cross := range to.crosses {
		if cross != g.crosses[i] {
			u.crosses = append(u.crosses, i)
		}
	}
	g.toggle(u.crosses)
	g.course = to.course
	g.last = act
}

func (g *Game) toggle(crosses []int) {
	for _, cell := range crosses {
		g.crosses[cell] = !g.crosses[cell]
	}
}

// cost counts the moves that take a cell from one mark to another.
func (g *Game) cost(cell int, from, to byte) int {
	if from == to {
		return 0
	}
	if presser, ok := g.Puzzle().(puzzle.Presser); ok {
		return puzzle.Presses(presser, g.position.Cell(cell), from, to)
	}
	return 1
}

// distance counts the fewest moves from the start to the position.
func (g *Game) distance() int {
	n := 0
	for cell, mark := range g.position.Cells {
		n += g.cost(cell, g.start.Cells[cell], mark)
	}
	return n
}
