package play

import (
	"testing"
	"time"
)

func TestTheClockStandsWhilePaused(t *testing.T) {
	w := newWorld()
	s := w.open(linkTo(t, "buns", donuts, 0))
	for i, c := range []struct {
		event func()
		want  time.Duration // after one more second
	}{
		{func() {}, time.Second},
		{func() { s.Pause(true) }, time.Second},
		{func() { s.Hide(true); s.Hide(false) }, time.Second},
		{func() { s.Hide(true); s.Pause(false) }, time.Second},
		{func() { s.Hide(false) }, 2 * time.Second},
	} {
		c.event()
		w.now = w.now.Add(time.Second)
		if got := s.Tick(); got != c.want {
			t.Fatalf("after event %d the clock shows %v, want %v", i, got, c.want)
		}
	}
}
