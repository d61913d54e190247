package ui

import (
	"fmt"
	"time"

	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/solver/words"
)

// Fork dates a draft, to tell it from a copy that was edited apart. It is "" for
// a draft that has none.
func Fork(forked bool, edited time.Time) string {
	if !forked {
		return ""
	}
	hour, minute := dom.ClockOf(edited)
	return say.Text("drafts.fork", "day", say.Date(dom.DayOf(edited), words.DayMonth), "hour", hour, "minute", fmt.Sprintf("%02d", minute))
}
