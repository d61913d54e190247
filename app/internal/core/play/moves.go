package play

import (
	"slices"

	"crosswise/app/internal/core/game"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// Move makes a move, or returns why it cannot be made.
func (s *Session) Move(m puzzle.Move) error {
	s.problem = puzzle.Legal(s.game.Puzzle(), s.position, m)
	s.afterStep(s.game.Move(m))
	return s.problem
}

// Cross pencils a cross in a cell or rubs it out, if the cell takes marks and has none.
func (s *Session) Cross(c puzzle.Cell) error {
	unmarked := s.position.Contains(c) && s.position.At(c) == s.start.At(c)
	crossed := unmarked && s.game.Cross(c)
	s.afterStep(crossed)
	if !crossed {
		return puzzle.ErrNoMove
	}
	return nil
}

// Try begins a trial, whose moves are only supposed.
func (s *Session) Try() { s.afterStep(!s.won && s.game.Try()) }

// Keep ends a trial, and lets its moves stand.
func (s *Session) Keep() { s.afterStep(s.game.Keep()) }

// TakeBack ends a trial, and takes its moves back.
func (s *Session) TakeBack() { s.afterStep(s.game.TakeBack()) }

// Restart goes back to the start, as a step that can be undone.
func (s *Session) Restart() {
	if s.canRestart() {
		s.game.Restart()
		s.afterStep(true)
	}
}

// canRestart is false where a restart would change nothing. Help is such a
// change, since a restart lets a player earn a win without it.
func (s *Session) canRestart() bool {
	g := s.game
	untouched := g.AtStart() && g.Moves() == 0 && !g.Trying() && g.Unaided() && !g.Revealing()
	return !untouched || len(s.crossed) > 0
}

// AnswerOffer settles whether a link's position replaces the player's own.
func (s *Session) AnswerOffer(take bool) {
	offered := s.offered
	s.offered = solver.Link{}
	if take && !offered.Position.IsZero() {
		s.game.Adopt(offered.Position, offered.Crosses...)
		s.afterStep(true)
	}
}

// Undo hides a proof that is on show, or else takes back a step. Straight after
// New it undoes that, and returns the link of the game to go back to. Once the
// new game has been played it stops at its start, and [Session.PreviousGame] leads on.
func (s *Session) Undo() (link string) {
	switch t := s.trail(); {
	case s.solve == Refuted:
		s.solve = Idle
		s.settle()
	case !s.whereNewLed(t):
		s.UndoEarlier()
	case t.Stops[t.At].Played:
		s.undoEnded = true
		s.DismissHint()
	default:
		return s.PreviousGame()
	}
	return ""
}

// UndoEarlier takes back a step, even one from before New led to this game.
func (s *Session) UndoEarlier() {
	if s.game.CanUndo() {
		s.game.Undo()
		s.changed()
		s.settle()
	}
}

// PreviousGame undoes New, and returns the link of the game to go back to, if any.
func (s *Session) PreviousGame() (link string) { return s.travel(-1) }

// Redo is the inverse of Undo.
func (s *Session) Redo() (link string) {
	link = s.travel(+1)
	if link == "" && s.game.CanRedo() {
		s.game.Redo()
		s.changed()
		s.settle()
	}
	return link
}

// afterStep ends an event that has, or has not, added a step to the game.
func (s *Session) afterStep(added bool) {
	if added {
		s.stepped()
		s.settle()
	}
}

// stepped follows a new step, after which nothing can be redone.
func (s *Session) stepped() {
	s.forgetRedo()
	s.changed()
}

// changed follows every change that the player makes to the game.
func (s *Session) changed() {
	s.countTime()
	s.game.Played, s.game.Shelved = s.env.Now(), false
	s.notePlayed()
	s.follow()
	s.save()
}

// follow copies the game's new position, and drops the hint and the Solve that
// were for the old one.
func (s *Session) follow() {
	position, crossed := s.position, s.crossed
	s.copyGame()
	s.lastChange = game.Differences(position, s.position)
	if len(s.lastChange) == 0 {
		s.lastChange = inOnlyOne(crossed, s.crossed)
	}
	s.problem, s.undoEnded = nil, false
	s.dropHint()
	s.withdrawSolve()
}

// copyGame takes the copies of the game's cells that snapshots share.
func (s *Session) copyGame() {
	s.position, s.crossed, s.supposed = s.game.Position().Clone(), s.game.Crossed(), s.game.Supposed()
}

// inOnlyOne returns the cells that are in one of two sets, but not in both.
func inOnlyOne(a, b []puzzle.Cell) []puzzle.Cell {
	both, count := slices.Concat(a, b), map[puzzle.Cell]int{}
	for _, c := range both {
		count[c]++
	}
	return slices.DeleteFunc(both, func(c puzzle.Cell) bool { return count[c] > 1 })
}
