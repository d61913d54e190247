package playing

import (
	"strings"

	"crosswise/app/internal/face"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

// countActions are the menu's way to the report on a board's solutions. It
// gives none of them away, so it does not count as help.
func (s *screen) countActions() []ui.Action {
	if _, ok := s.now.Link.Puzzle.(puzzle.Presser); !ok {
		return nil
	}
	return []ui.Action{{Name: "Count the solutions", Run: func() {
		s.send(func() {
			s.session.DismissHint()
			s.counted = true
		})
	}}}
}

// count keeps the report on the board's solutions while it is wanted.
func (s *screen) count() {
	var best puzzle.Result
	if s.counted || s.now.Marks != nil {
		best = s.now.Best
	}
	s.solutions.Follow(s.now.Link.Puzzle, best)
}

// withCount adds the number of solutions to a status, while that is wanted.
func (s *screen) withCount(status string) string {
	if s.counted && s.now.Best.Status == puzzle.Unsolvable {
		return "This board has no solution."
	}
	return strings.TrimSpace(status + " " + s.solutions.Count())
}

// cellLook draws the board, or on it the quiet pattern that is on show.
func (s *screen) cellLook() func(puzzle.Cell) face.Look {
	if !s.solutions.Showing() {
		return s.sight.scene.Look
	}
	return s.face.Draw(face.State{Board: s.now.Link.Puzzle.Board(), Position: s.now.Position, Presses: s.solutions.Pattern(), On: s.Prefs.On()}).Look
}
