package game

import (
	"slices"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// Result returns the win that is on the board as it travels, with the moves
// since the player last began afresh.
func (g *Game) Result(win Win) solver.Result {
	r := solver.Result{Link: g.link, Time: win.Time, Help: win.Help, Answer: g.position.Clone()}
	position := g.position.Clone()
	for depth, u := range slices.Backward(g.undos) {
		if act := g.steps[depth].act; act == Restarted || act == Switched {
			break
		}
		for i, cell := range slices.Backward(u.cells) {
			r.Moves = append(r.Moves, puzzle.Move{Cell: position.Cell(cell), Mark: position.Cells[cell]})
			position.Cells[cell] = u.marks[i]
		}
	}
	slices.Reverse(r.Moves)
	return r
}

// Revisit goes along the history to where a win came, and reports whether the
// history still holds it.
func (g *Game) Revisit(win Win) bool {
	for g.CanRedo() {
		g.Redo()
	}
	for ; g.CanUndo(); g.Undo() {
		if g.isAt(win) {
			return true
		}
	}
	return false
}

func (g *Game) isAt(win Win) bool {
	switch {
	case g.Last() != Moved:
		return false
	case win.path == 0: // of an earlier version, so any answer stands for it
		return g.Puzzle().Check(g.position).Fault == nil
	}
	return g.Moves() == win.Moves && g.path() == win.path
}
