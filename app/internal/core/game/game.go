// Package game keeps a game in progress. A game is a puzzle and a list of
// steps, of which the first few are done: undo and redo move that boundary.
// Restart, Solve, a pencil cross and each end of a trial are steps too, so
// they are saved and undone like any move.
package game

import (
	"cmp"
	"math"
	"time"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// Notes are all that a game remembers beside its steps.
type Notes struct {
	Round
	// Played is when the player last changed the game. Of two copies of a
	// game, the one played later gives the position.
	Played time.Time
	Wins   Wins
	// Previous is, in a save of the first version, the link of the game that
	// New replaced with this one.
	Previous string
	// Shelved keeps the game off the list of games in progress.
	Shelved bool
	// Unsolvable says that the puzzle is a pack's level, and is proven to have no solution.
	Unsolvable bool
}

// A Round is the time and the help that a game has taken, which no Undo and no
// Restart takes back. A game has one round, unless a board that was won comes
// again as another date's daily puzzle.
type Round struct {
	// FirstWin is the Number that the round's first win has, or will have.
	FirstWin int
	Elapsed  time.Duration
	Helped   bool
}

// With returns the later of two rounds, or one with all that two copies have taken.
func (r Round) With(other Round) Round {
	switch {
	case r.FirstWin < other.FirstWin:
		return other
	case r.FirstWin > other.FirstWin:
		return r
	}
	return Round{r.FirstWin, max(r.Elapsed, other.Elapsed), r.Helped || other.Helped}
}

// never is a depth that no game reaches.
const never = math.MaxInt / 2

// A Game is a puzzle being played.
type Game struct {
	Notes

	link         solver.Link // without a position
	id, fragment string
	start        puzzle.Grid
	steps        []step
	undos        []undo // one for each step that is done
	state

	// unaidedFrom is the depth from which help no longer counts: that of the
	// first Restart since the last help. So Undo and Redo both keep it true.
	unaidedFrom int
	// unscored says that the last move is new, and no win has been added for it.
	unscored bool
}

// New returns a game at the start of a link's puzzle.
func New(link solver.Link) *Game {
	g := &Game{id: ID(link.Puzzle), start: puzzle.Start(link.Puzzle)}
	g.state = state{position: g.start.Clone(), crosses: make([]bool, len(g.start.Cells))}
	g.Label(link)
	return g
}

// ID returns what identifies a puzzle, whatever link it came in.
func ID(p puzzle.Puzzle) string { return solver.Link{Puzzle: p}.Fragment() }

// Label takes the labels that a link to the same puzzle has. A game that was
// won begins a new round for a daily that is still to be won.
func (g *Game) Label(link solver.Link) {
	newDaily := link.Date != "" && link.Date != g.link.Date && len(g.Wins.OfDaily(link.Date)) == 0
	roundIsWon := g.Wins.next() > g.FirstWin
	if newDaily && roundIsWon {
		g.Round = Round{FirstWin: g.Wins.next()}
		g.Restart()
	}
	// NoHelp is the last link's alone, or a setter who tried it would lose Solve for good.
	g.link.Puzzle, g.link.NoHelp = link.Puzzle, link.NoHelp
	g.link.Level = cmp.Or(link.Level, g.link.Level)
	g.link.Date = cmp.Or(link.Date, g.link.Date)
	if link.Title != "" || link.Author != "" {
		g.link.Title, g.link.Author = link.Title, link.Author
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
// and reports whether there were any. A single move must be [puzzle.Legal].
// Several are a hint's or a plan's, and may pass a limit on their way.
func (g *Game) Move(moves ...puzzle.Move) bool {
	if len(moves) == 1 && puzzle.Legal(g.Puzzle(), g.position, moves[0]) != nil {
		return false
	}
	next := g.position.Clone()
	for _, m := range moves {
		if puzzle.Allows(g.Puzzle(), m) {
			next.Set(m.Cell, m.Mark)
		}
	}
	if next.Equal(g.position) {
		return false
	}
	g.add(stepBetween(Moved, g.position, next))
	g.unscored = true
	return true
}

// Restart goes back to the start, and rubs out the crosses.
func (g *Game) Restart() {
	g.add(step{act: Restarted})
	g.unaidedFrom = min(g.unaidedFrom, g.Depth())
}

// WithoutSteps returns the game at its start, with nothing to undo or redo.
// Like a Restart, it keeps the wins, the clock and the help.
func (g *Game) WithoutSteps() *Game {
	bare := New(g.link)
	bare.Notes = g.Notes
	return bare
}

// Help notes that the player has had a hint, or has seen a solution.
func (g *Game) Help() { g.Helped, g.unaidedFrom = true, never }

// Unaided reports whether the player has had no help since the last Restart.
func (g *Game) Unaided() bool { return g.Depth() >= g.unaidedFrom }

// Reveal shows a solution by going to a position, which may be the present one.
func (g *Game) Reveal(position puzzle.Grid) {
	g.Help()
	g.add(stepBetween(Revealed, g.position, position))
}

// Adopt goes to a position that was reached elsewhere, so it counts as help. Its
// crosses, if it has any, replace the player's own as a second step.
func (g *Game) Adopt(position puzzle.Grid, crosses ...puzzle.Cell) {
	g.Help()
	g.add(stepBetween(Adopted, g.position, position))
	if len(crosses) == 0 {
		return
	}
	wanted := make([]bool, len(g.crosses))
	for _, c := range crosses {
		wanted[g.position.Index(c)] = true
	}
	change := step{act: crossed}
	for i, cross := range g.crosses {
		if cross != wanted[i] {
			change.cells = append(change.cells, i)
		}
	}
	g.addIf(len(change.cells) > 0, change)
}

// Try begins a trial, and reports false if one is under way already.
func (g *Game) Try() bool { return g.addIf(!g.Trying(), step{act: tried}) }

// Keep ends a trial and lets its moves stand. It reports false if there is none.
func (g *Game) Keep() bool { return g.addIf(g.Trying(), step{act: kept}) }

// TakeBack is Keep, but with all as it was when the trial began.
func (g *Game) TakeBack() bool { return g.addIf(g.Trying(), step{act: TookBack}) }

func (g *Game) addIf(possible bool, s step) bool {
	if possible {
		g.add(s)
	}
	return possible
}

// Trying reports whether a trial is under way.
func (g *Game) Trying() bool { return g.trial != nil }

// Supposed returns the cells whose mark or cross is not as when the trial began.
func (g *Game) Supposed() (cells []puzzle.Cell) {
	if !g.Trying() {
		return nil
	}
	for i, mark := range g.position.Cells {
		if mark != g.trial.position.Cells[i] || g.crosses[i] != g.trial.crosses[i] {
			cells = append(cells, g.position.Cell(i))
		}
	}
	return cells
}

// Cross puts a pencil cross in a cell, or rubs it out. It reports false for a
// cell that can take no mark.
func (g *Game) Cross(c puzzle.Cell) bool {
	return g.position.Contains(c) && g.addIf(g.Puzzle().Choices(c) != "", step{act: crossed, cells: []int{g.position.Index(c)}})
}

// Crossed returns the cells that have a pencil cross.
func (g *Game) Crossed() (cells []puzzle.Cell) {
	for i, cross := range g.crosses {
		if cross {
			cells = append(cells, g.position.Cell(i))
		}
	}
	return cells
}

// Last returns what last set the position, or "" at the very beginning. A
// cross, Try and Keep set none, so they leave it as it is.
func (g *Game) Last() Act { return g.last }

// Moves counts the moves since the player last began afresh, without those
// that were taken back. For a [puzzle.Presser] it counts presses. An adopted
// position counts as the shortest way to it.
func (g *Game) Moves() int { return g.moves }

// Revealing reports whether Solve was used since the player last began afresh.
func (g *Game) Revealing() bool { return g.revealing }
