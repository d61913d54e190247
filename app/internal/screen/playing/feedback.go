package playing

import (
	"time"

	"crosswise/app/internal/core/sound"
	"crosswise/app/internal/platform/dom"
)

// How long the device vibrates for a move and for a win.
const (
	moveBuzz = 8 * time.Millisecond
	winBuzz  = 60 * time.Millisecond
)

func (s *screen) buzz() {
	switch {
	case !s.Prefs.Vibration().Get():
	case s.now.Won:
		dom.Vibrate(winBuzz)
	default:
		dom.Vibrate(moveBuzz)
	}
}

func (s *screen) standing() sound.Standing {
	return sound.Standing{Steps: s.now.Steps, Score: s.drawing.scene.Score, Won: s.now.Victory != nil}
}

// sound plays the voice of the player's event, given how the game stood before it.
func (s *screen) sound(was sound.Standing) {
	if s.Prefs.Sound().Get() {
		s.Speaker.Play(s.face.Voices.Between(was, s.standing()))
	}
}
