package play

import "crosswise/solver"

// Result returns the win that is on the board, to be sent to others.
func (s *Session) Result() solver.Result { return s.game.Result(s.win) }
