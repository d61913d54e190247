// Package play is one game being played. A [Session] takes events, such as a
// move, Undo or Solve, and gives a [Snapshot] to draw. It owns the game, the
// search, the plan, the hint, the clock, saving and the undoing of New. It
// knows no browser and no one puzzle: jobs, storage and time come through an
// [Env], and the rules from package puzzle.
//
// Every event, and every reply of a job, changes some state and then calls
// settle, which draws the conclusions and starts or stops jobs to match.
// Nothing that settle calls leads back to it.
package play

import (
	"slices"
	"time"

	"crosswise/app/internal/core/game"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// An Env is all that a Session needs of the world.
type Env struct {
	Games   Games
	Trails  Trails
	Primers Primers
	Jobs    job.Runner
	Now     func() time.Time
	// Today returns the player's local date, as "2006-01-02".
	Today func() string
	// InPack reports whether a game is a level of one of the player's packs or journeys.
	InPack func(id string) bool
}

// Games are the saved games.
type Games interface {
	// Game returns a copy. Lost says that its record cannot be read.
	Game(id string) (g *game.Game, lost bool)
	PutGame(*game.Game)
	// Current reports whether the saved game is still the one that g came from or was saved as.
	Current(g *game.Game) bool
	Summaries() []game.Summary
}

// A Session is a game on show.
type Session struct {
	env Env
	// onNews is called after a job's reply has been taken in.
	onNews func()

	game    *game.Game
	stored  bool // the store has had the game
	deleted bool // from the store, since the player last changed it
	inPack  bool
	lost    bool        // the puzzle has a save that cannot be read
	offered solver.Link // whose position, if it has one, waits for a yes or no

	start             puzzle.Grid
	position          puzzle.Grid // a copy of the game's, which never changes
	crossed, supposed []puzzle.Cell
	lastChange        []puzzle.Cell
	won               bool
	win               game.Win // that is on the board, if won
	undoEnded         bool     // Undo has been stopped at the start of the game
	problem           error    // why the last event did nothing

	inSight, paused bool // the clock runs only in sight, and not paused

	counted   time.Time     // up to when the clock has counted; zero while it is stopped
	savedTime time.Duration // the clock when the game was last saved
	solving
	hinting
}

// Open begins a session on a link's puzzle, with its saved game if it has one.
// The clock is stopped until Hide(false).
func Open(env Env, link solver.Link, onNews func()) *Session {
	s := &Session{env: env, onNews: onNews}
	s.game, s.lost = load(env.Games, link)
	s.inPack = s.game.Link().Date == "" && env.InPack(s.game.ID())
	s.start, s.plan = puzzle.Start(link.Puzzle), newPlan(link.Puzzle)
	newCrosses := len(link.Crosses) > 0 && !slices.Equal(link.Crosses, s.game.Crossed())
	bringsPosition := !link.Position.IsZero() && (newCrosses || !link.Position.Equal(s.game.Position()))
	switch {
	case !bringsPosition:
	case s.game.Begun():
		s.offered = link
	default:
		s.game.Adopt(link.Position, link.Crosses...)
		s.game.Played = env.Now()
	}
	s.copyGame()
	s.save()
	s.settle()
	return s
}

// load returns the saved game of a link's puzzle, or a new one.
func load(games Games, link solver.Link) (g *game.Game, lost bool) {
	g, lost = games.Game(game.ID(link.Puzzle))
	if g == nil {
		return game.New(link), lost
	}
	g.Label(link)
	return g, false
}

// Close ends the session. Its jobs stop, and its time is saved.
func (s *Session) Close() {
	s.search.Stop()
	s.hintJob.Stop()
	s.Hide(true)
}

// Sync takes over what another tab, or an import, has done to the game.
func (s *Session) Sync() {
	if s.env.Games.Current(s.game) {
		s.deleted = false
		return
	}
	theirs, _ := s.env.Games.Game(s.game.ID())
	s.deleted = s.stored && theirs == nil
	if theirs == nil {
		return
	}
	s.countTime()
	theirs.Round, s.stored = theirs.With(s.game.Round), true
	moved := theirs.Depth() != s.game.Depth() || !theirs.Position().Equal(s.position)
	s.game = theirs
	if moved {
		s.follow()
	} else {
		s.copyGame()
	}
	s.settle()
}

func (s *Session) save() {
	s.env.Games.PutGame(s.game)
	s.savedTime = s.game.Elapsed
	s.stored, s.deleted = s.game.Touched() || s.game.Elapsed > 0, false
}

// settle shows what Solve has found, looks for a win, and starts or stops the search.
func (s *Session) settle() {
	s.advanceSolve()
	s.judge()
	s.steerSearch()
}

// judge looks for a win, which comes with a move, or with the proof that a position is best.
func (s *Session) judge() {
	s.countTime() // the time up to now counts as the game stood
	s.won = s.game.Won(s.best)
	if !s.won {
		return
	}
	before := s.game.Wins
	s.win = s.game.Score(s.best, s.env.Today(), s.inPack)
	if !slices.Equal(before, s.game.Wins) {
		s.save()
	}
}
