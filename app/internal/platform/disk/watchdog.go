package disk

import (
	"time"

	"crosswise/app/internal/core/scope"
)

// The database is late after so many beats without an answer. Beats are counted,
// and not time, since a page that was frozen or busy could not have heard one.
const (
	beat     = time.Second / 2
	patience = 8
)

// A watchdog notices a database that has stopped answering. A request waits
// behind another tab's transaction for as long as that lasts, and never fails.
type watchdog struct {
	page scope.Owner
	late func()

	waiting int // requests
	silence int // beats since the last answer
	alarm   scope.Alarm
}

func (w *watchdog) asked() {
	w.waiting++
	w.alarm.Set(w.page, beat, w.check)
}

func (w *watchdog) answered() { w.waiting, w.silence = w.waiting-1, 0 }

func (w *watchdog) check() {
	if w.waiting == 0 {
		return
	}
	w.alarm.Set(w.page, beat, w.check)
	w.silence++
	if w.silence == patience {
		w.late()
	}
}
