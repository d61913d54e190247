package play

import "time"

// A gap between ticks as long as asleep means that the device slept, and is not counted.
const asleep = time.Minute

// unsavedTime is the most that the clock runs ahead of the save. Saving when
// the page is hidden is not enough: a reload drops the write that it begins.
const unsavedTime = 3 * time.Second

// Tick adds the time that has passed to the game, and returns the total. The
// clock counts while the game is in sight, not paused and not won, if it is
// ticked at least once a minute.
func (s *Session) Tick() time.Duration {
	s.countTime()
	if s.game.Elapsed-s.savedTime >= unsavedTime {
		s.saveTime()
	}
	return s.game.Elapsed
}

func (s *Session) countTime() {
	if s.counted.IsZero() {
		return
	}
	now := s.env.Now()
	if gap := now.Sub(s.counted); !s.won && 0 < gap && gap < asleep {
		s.game.Elapsed += gap
	}
	s.counted = now
}

// saveTime saves the clock, even before a first move, but brings no deleted game back.
func (s *Session) saveTime() {
	if !s.deleted {
		s.save()
	}
}

// Hide says whether the game is out of sight, as in a tab that is not on show.
func (s *Session) Hide(hidden bool) {
	s.inSight = !hidden
	s.steerClock()
}

// Pause says whether the player has stopped the clock.
func (s *Session) Pause(paused bool) {
	s.paused = paused
	s.steerClock()
}

func (s *Session) steerClock() {
	running, wanted := !s.counted.IsZero(), s.inSight && !s.paused
	switch {
	case running && !wanted:
		s.countTime()
		s.counted = time.Time{}
		s.saveTime()
	case wanted && !running:
		s.counted = s.env.Now()
	}
}
