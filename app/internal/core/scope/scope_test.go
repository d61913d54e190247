package scope

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"crosswise/app/job"
)

// queue is a dispatcher that is late.
type queue []func()

func (q *queue) add(change func()) { *q = append(*q, change) }

func (q *queue) run() {
	for _, change := range *q {
		change()
	}
	*q = nil
}

func TestAChangeOnItsWayIsDroppedWithItsScope(t *testing.T) {
	var late queue
	var ran []string
	screen := New(late.add)
	first, second := screen.Child(), screen.Child()
	ask := func() {
		screen.Do(func() { ran = append(ran, "screen") })
		first.Do(func() { ran = append(ran, "first") })
		second.Do(func() { ran = append(ran, "second") })
	}

	ask()
	first.End()
	late.run()
	ask()
	screen.End()
	screen.Child().Do(func() { ran = append(ran, "born too late") })
	late.run()
	if want := []string{"screen", "second"}; !slices.Equal(ran, want) {
		t.Errorf("%q ran, want %q", ran, want)
	}
}

func TestATimerEndsWithItsScope(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, ticks := New(nil), make(chan bool, 2)
		s.Later(time.Second, func() {
			ticks <- true
			s.Later(time.Second, func() { ticks <- true })
			s.End()
		})
		time.Sleep(time.Minute)
		if len(ticks) != 1 {
			t.Errorf("%d timers fired, want only the first", len(ticks))
		}
	})
}

// workers go on replying after a stop, as one whose message is in the post would.
type workers struct {
	replies []func(job.Reply)
	stopped []int
}

func (w *workers) Start(_ job.Request, onReply func(job.Reply)) func() {
	number := len(w.replies)
	w.replies = append(w.replies, onReply)
	return func() { w.stopped = append(w.stopped, number) }
}

func TestJobsEndWithTheirScope(t *testing.T) {
	s, all, heard := New(nil), &workers{}, 0
	start := func() func() { return s.Runner(all).Start(job.Request{}, func(job.Reply) { heard++ }) }
	start()
	all.replies[0](job.Reply{Final: true})
	start()()
	start()
	s.End()
	all.replies[2](job.Reply{})
	start()
	if heard != 1 || len(all.replies) != 3 || !slices.Equal(all.stopped, []int{1, 2}) {
		t.Errorf("heard %d replies of %d jobs, and stopped %v; want 1 of 3, and 1 and 2", heard, len(all.replies), all.stopped)
	}
}

func TestAScopeKeepsNothingOfAnEndedChild(t *testing.T) {
	page := New(nil)
	page.Child().End()
	if len(page.endings) > 0 {
		t.Error("the page holds on to a screen that has gone")
	}
}

func TestAnAlarmRingsOnceHoweverOftenItIsSet(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var alarm Alarm
		s, rings := New(nil), 0
		for want := 1; want <= 2; want++ {
			alarm.Set(s, time.Second, func() { rings++ })
			alarm.Set(s, time.Second, func() { rings++ })
			time.Sleep(time.Minute)
			if rings != want {
				t.Errorf("it rang %d times, want %d", rings, want)
			}
		}
	})
}
