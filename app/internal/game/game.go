// Package game keeps a game in progress. A game is a puzzle and a list of
// steps, of which the first few are done: undo and redo move that boundary,
// and since Restart and Solve are steps too, they can be undone like any move.
package game

import (
	"slices"
	"time"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// An Act says what made a step. The values are stored in saves.
type Act string

// The acts.
const (
	Moved     Act = "move"    // the player, or a hint for them
	Restarted Act = "restart" // back to the start
	Revealed  Act = "solve"   // Solve showed the solution
	Adopted   Act = "adopt"   // a position came from a link or an import
)

// A step is one entry of the undo history.
type step struct {
	Act    Act    `json:"act"`
	Cells  []int  `json:"cells,omitempty"`
	Marks  string `json:"marks,omitempty"`
	before []byte
}

// undo needs the step to have been done.
func (s step) undo(position puzzle.Grid) {
	for i, cell := range s.Cells {
		position.Cells[cell] = s.before[i]
	}
}

// Notes are all that a game remembers beside its steps.
type Notes struct {
	Elapsed time.Duration `json:"elapsed"`
	Played  time.Time     `json:"played"`
	// Helped is set by a hint or Solve, and no undo clears it.
	Helped bool `json:"helped,omitzero"`
	Win    *Win `json:"win,omitzero"`
	// Dailies has the day on which the game was won, by the date whose daily
	// puzzle it was. A small board can be the daily more than once.
	Dailies map[string]string `json:"dailies,omitzero"`
	// Previous is the link of the game that New replaced with this one.
	Previous string `json:"previous,omitzero"`
	// Shelved keeps the game off the list of games in progress.
	Shelved bool `json:"shelved,omitzero"`
}

// A Game is a puzzle being played.
type Game struct {
	Notes

	link            solver.Link // without a position
	id, fragment    string
	start, position puzzle.Grid
	steps           []step
	done            int
}

// New returns a game at the start of a link's puzzle.
func New(link solver.Link) *Game {
	g := &Game{id: ID(link.Puzzle), start: puzzle.Start(link.Puzzle)}
	g.position = g.start.Clone()
	g.Label(link)
	return g
}

// ID returns what identifies a puzzle, whatever link it came in.
func ID(p puzzle.Puzzle) string { return solver.Link{Puzzle: p}.Fragment() }

// Label takes a level and a date from a link to the same puzzle, if it has any.
// A game that was won before starts again for a daily that is still to be won.
func (g *Game) Label(link solver.Link) {
	g.link.Puzzle = link.Puzzle
	if link.Level != puzzle.Unrated {
		g.link.Level = link.Level
	}
	if link.Date != "" && link.Date != g.link.Date {
		g.link.Date = link.Date
		if g.Win != nil && g.Dailies[link.Date] == "" && !g.AtStart() {
			g.Restart()
		}
	}
	g.fragment = g.link.Fragment()
}

// ID returns the ID of the game's puzzle.
func (g *Game) ID() string { return g.id }

// Link returns the link to the game's puzzle.
func (g *Game) Link() solver.Link { return g.link }

// Fragment returns Link as text.
func (g *Game) Fragment() string { return g.fragment }

// Puzzle returns what is being played.
func (g *Game) Puzzle() puzzle.Puzzle { return g.link.Puzzle }

// Position returns the position, which the game's next step changes in place.
func (g *Game) Position() puzzle.Grid { return g.position }

// AtStart reports whether the position is the puzzle's first.
func (g *Game) AtStart() bool { return g.position.Equal(g.start) }

// Move makes the moves that are allowed and change something, as one step,
// and reports whether there were any.
func (g *Game) Move(moves ...puzzle.Move) bool {
	next := g.position.Clone()
	for _, m := range moves {
		if puzzle.Allows(g.Puzzle(), m) {
			next.Set(m.Cell, m.Mark)
		}
	}
	if next.Equal(g.position) {
		return false
	}
	g.jump(Moved, next)
	return true
}

// Restart goes back to the start.
func (g *Game) Restart() { g.jump(Restarted, g.start) }

// Reveal shows a solution by going to a position, which may be the present one.
func (g *Game) Reveal(position puzzle.Grid) {
	g.Helped = true
	g.jump(Revealed, position)
}

// Adopt goes to a position that was reached elsewhere, so it counts as help.
func (g *Game) Adopt(position puzzle.Grid) {
	g.Helped = true
	g.jump(Adopted, position)
}

func (g *Game) jump(act Act, to puzzle.Grid) {
	s := step{Act: act}
	var marks []byte
	for i, mark := range to.Cells {
		if mark != g.position.Cells[i] {
			s.Cells, marks = append(s.Cells, i), append(marks, mark)
		}
	}
	s.Marks = string(marks)
	g.steps = append(g.steps[:g.done], s)
	g.Redo()
}

// Begun reports whether the game has any step, done or undone.
func (g *Game) Begun() bool { return len(g.steps) > 0 }

// CanUndo reports whether any step is done.
func (g *Game) CanUndo() bool { return g.done > 0 }

// Depth returns the number of steps that are done.
func (g *Game) Depth() int { return g.done }

// CanRedo reports whether any step is undone.
func (g *Game) CanRedo() bool { return g.done < len(g.steps) }

// Undo takes back the last step, if there is one.
func (g *Game) Undo() {
	if g.CanUndo() {
		g.done--
		g.steps[g.done].undo(g.position)
	}
}

// Redo does the next step again, if there is one.
func (g *Game) Redo() {
	if !g.CanRedo() {
		return
	}
	s := &g.steps[g.done]
	s.before = make([]byte, len(s.Cells))
	for i, cell := range s.Cells {
		s.before[i], g.position.Cells[cell] = g.position.Cells[cell], s.Marks[i]
	}
	g.done++
}

// Last returns what made the last step done, or "" at the very beginning.
func (g *Game) Last() Act {
	if g.done == 0 {
		return ""
	}
	return g.steps[g.done-1].Act
}

// attempt returns the steps done since the player last began afresh.
func (g *Game) attempt() []step {
	first := g.done
	for first > 0 && g.steps[first-1].Act != Restarted && g.steps[first-1].Act != Adopted {
		first--
	}
	return g.steps[first:g.done]
}

// Moves counts the cells changed in this attempt, each time anew, together
// with those that an adopted position had changed already.
func (g *Game) Moves() int {
	origin, n := g.position.Clone(), 0
	for _, s := range slices.Backward(g.attempt()) {
		n += len(s.Cells)
		s.undo(origin)
	}
	return n + distance(origin, g.start)
}

// Revealing reports whether Solve was used in this attempt.
func (g *Game) Revealing() bool {
	return slices.ContainsFunc(g.attempt(), func(s step) bool { return s.Act == Revealed })
}

// distance counts the cells in which two grids of one size differ.
func distance(a, b puzzle.Grid) int {
	n := 0
	for i, symbol := range a.Cells {
		if symbol != b.Cells[i] {
			n++
		}
	}
	return n
}
