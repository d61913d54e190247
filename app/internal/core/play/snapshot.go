package play

import (
	"cmp"
	"time"

	"crosswise/app/internal/core/game"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// A Snapshot is a session as it stands. Later events do not change it.
type Snapshot struct {
	// Summary has the game's ID, its fragment and its wins.
	Summary  game.Summary
	Link     solver.Link
	Position puzzle.Grid
	AtStart  bool
	Changed  []puzzle.Cell // by the last event
	Moves    int
	Steps    int // that are done, moves or not
	Elapsed  time.Duration

	Crossed []puzzle.Cell
	// Trying says that a trial is under way, which has changed Supposed.
	Trying   bool
	Supposed []puzzle.Cell

	CanUndo, CanRedo, CanRestart bool
	// UndoEnded says that Undo has stopped at the start of a game that New led
	// to. EarlierMoves says that the game has moves from before that New.
	UndoEnded, EarlierMoves bool

	// Best is what is known of the whole puzzle.
	Best puzzle.Result
	// Won says that the position wins. Victory is set if the player, and not
	// Solve, brought that about.
	Won     bool
	Victory *Victory

	Solve SolveState
	// Revealed says that the last step was Solve's.
	Revealed bool
	// Marks is set while the presses that win are marked.
	Marks *Marks
	// Searching says that a search runs that the player has asked for, or that
	// is long enough to report its progress. Done is as in puzzle.Progress.
	Searching bool
	Done      float64

	// Thinking says that a hint is on its way.
	Thinking bool
	Hint     *Advice

	// Offered says that a link's position waits for AnswerOffer.
	Offered bool
	// Lost says that an earlier save of the puzzle cannot be read.
	Lost bool
	// Problem is why the last event did nothing.
	Problem error
}

// A Victory is how a game was won.
type Victory struct {
	game.Win
	// OverPar counts the presses beyond a proven par, and Cancelled those that
	// undid each other.
	OverPar, Cancelled int
}

// Marks are the presses that win from the position.
type Marks struct {
	Presses puzzle.Grid
	// Left counts them, and no way takes fewer than Bound.
	Left, Bound int
}

// Snapshot returns what there is to draw.
func (s *Session) Snapshot() Snapshot {
	g, trail := s.game, s.trail()
	canGoBack := g.CanUndo() || s.canTravel(trail, -1)
	now := Snapshot{
		Summary: g.Summary(), Link: g.Link(), Position: s.position, AtStart: g.AtStart(),
		Changed: s.lastChange, Moves: g.Moves(), Steps: g.Depth(), Elapsed: g.Elapsed,
		Crossed: s.crossed, Trying: g.Trying() && !s.won,

		CanUndo:    s.solve == Refuted || canGoBack && !s.undoEnded,
		CanRedo:    g.CanRedo() || s.canTravel(trail, +1),
		CanRestart: s.canRestart(),
		UndoEnded:  s.undoEnded, EarlierMoves: s.undoEnded && g.CanUndo(),

		Best: s.best, Won: s.won,
		Solve: s.solve, Revealed: g.Last() == game.Revealed,
		Searching: s.search.Running() && (s.goal.asked || s.search.Best.Status != ""), Done: s.search.Last.Done,
		Thinking: s.hintJob.Running(), Hint: s.advice,
		Offered: !s.offered.Position.IsZero(), Lost: s.lost, Problem: s.problem,
	}
	if now.Trying {
		now.Supposed = s.supposed
	}
	if s.won && !now.Revealed {
		now.Victory = s.victory()
	}
	if s.marking() {
		now.Marks = &Marks{s.plan.way(s.position), s.plan.left(s.position), s.plan.bound(s.position)}
	}
	return now
}

func (s *Session) victory() *Victory {
	v := &Victory{Win: s.win}
	if s.presser() == nil {
		return v
	}
	v.Moves = cmp.Or(v.Moves, s.game.Moves()) // an old save may lack them
	if v.Moves == s.game.Moves() {            // or the win is another date's, by other presses
		v.Cancelled = v.Moves - s.game.Puzzle().Check(s.position).Value
	}
	if s.best.Status == puzzle.Solved {
		v.OverPar = v.Moves - s.best.Value
	}
	return v
}
