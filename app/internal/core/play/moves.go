package play

import (
	"crosswise/app/internal/core/game"
	"crosswise/solver/puzzle"
)

// Move makes a move, or returns why it cannot be made.
func (s *Session) Move(m puzzle.Move) error {
	s.problem = puzzle.Legal(s.game.Puzzle(), s.position, m)
	s.afterStep(s.game.Move(m))
	return s.problem
}

// Cross pencils a cross in a cell or rubs it out, if the cell takes marks.
func (s *Session) Cross(c puzzle.Cell) error {
	crossed := s.game.Cross(c)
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
	s.offered = puzzle.Grid{}
	if take && !offered.IsZero() {
		s.game.Adopt(offered)
		s.afterStep(true)
	}
}

// Undo hides a proof that is on show, or else takes back a step. With no step
// left it undoes New, and returns the link of the game to go back to.
func (s *Session) Undo() (link string) {
	switch {
	case s.solve == Refuted:
		s.solve = Idle
	case s.game.CanUndo():
		s.game.Undo()
		s.changed()
	default:
		return s.travel(-1)
	}
	s.settle()
	return ""
}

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
	s.follow()
	s.save()
}

// follow copies the game's new position, and drops the hint and the Solve that
// were for the old one.
func (s *Session) follow() {
	s.lastChange = game.Differences(s.position, s.game.Position())
	s.copyGame()
	s.problem = nil
	s.dropHint()
	s.withdrawSolve()
}

// copyGame takes the copies of the game's cells that snapshots share.
func (s *Session) copyGame() {
	s.position, s.crossed, s.supposed = s.game.Position().Clone(), s.game.Crossed(), s.game.Supposed()
}
