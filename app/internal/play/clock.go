package play

import "time"

// asleep is a gap between ticks that no timer would leave on a waking device.
const asleep = time.Minute

// Tick adds the time that has passed to the game, and returns the total. The
// clock counts while the game is in sight and not won, if it is ticked at
// least once a minute.
func (s *Session) Tick() time.Duration {
	if !s.counted.IsZero() {
		now := s.env.Clock.Now()
		if gap := now.Sub(s.counted); !s.won && 0 < gap && gap < asleep {
			s.game.Elapsed += gap
		}
		s.counted = now
	}
	return s.game.Elapsed
}

// Hide says whether the game is out of sight. Hiding saves the time, even that
// before a first move, but it brings no deleted game back.
func (s *Session) Hide(hidden bool) {
	running := !s.counted.IsZero()
	switch {
	case hidden && running:
		s.Tick()
		s.counted = time.Time{}
		if !s.deleted {
			s.save()
		}
	case !hidden && !running:
		s.counted = s.env.Clock.Now()
	}
}
