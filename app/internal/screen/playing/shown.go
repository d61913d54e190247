package playing

import (
	"slices"

	"crosswise/app/internal/core/journey"
	"crosswise/app/internal/face"
)

// This file decides how much the screen shows. A journey begins with next to
// nothing, and a link from outside opens with everything, whatever its board.

func (s *screen) inJourney() bool {
	return !s.Linked && s.place.Number > 0 && s.place.Pack.Journey != nil
}

func (s *screen) inFirstLesson() bool { return s.inJourney() && s.place.Number == 1 }

// introducesHint reports whether this is a level that says what a hint costs: a
// journey's first with no finger to follow, or any of another pack until one is won.
func (s *screen) introducesHint() bool {
	if s.place.Number == 0 || s.wonBefore || s.now.Link.NoHelp {
		return false
	}
	if s.place.Pack.Journey != nil {
		return s.place.Number == 2 && s.hidesSome() // With every tool on show, there is no room.
	}
	won, _ := s.place.Pack.Progress()
	return won == 0
}

// isChallenge reports whether the player has come to win this very board, and
// not to have it solved, swapped or sent on.
func (s *screen) isChallenge() bool { return s.inJourney() || !s.Linked && s.now.Link.Date != "" }

// shows reports whether a counter, a tool or the clock is on the screen.
func (s *screen) shows(f journey.Feature) bool {
	return !s.inJourney() || s.allTools || journey.Taught(s.face.Kind, s.place.Number, f)
}

// hidesSome reports whether the journey has yet to teach something.
func (s *screen) hidesSome() bool {
	return s.inJourney() && !s.allTools && !journey.TaughtAll(s.face.Kind, s.place.Number)
}

// figures returns the counters that are on the screen.
func (s *screen) figures() []face.Figure {
	return slices.DeleteFunc(slices.Clone(s.drawing.scene.Figures), func(f face.Figure) bool { return !s.shows(journey.Feature(f.ID)) })
}

// showsTool reports whether a tool has a button. One that a key has chosen
// does, and so does the plain tap once there is a choice.
func (s *screen) showsTool(i int) bool {
	taught := func(t face.Tool) bool { return s.shows(journey.Feature(t.ID)) }
	if i == 0 {
		return s.tool != 0 || slices.ContainsFunc(s.face.Tools[1:], taught)
	}
	return i == s.tool || taught(s.face.Tools[i])
}
