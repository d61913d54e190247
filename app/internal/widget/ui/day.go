package ui

import (
	"time"

	"crosswise/app/internal/core/scope"
	"crosswise/app/internal/platform/dom"
)

// OnNewDay makes a change each time that the player's date changes. It looks
// every so often: one timer set for midnight would be late after the device has
// slept, or has changed its time zone.
func OnNewDay(owner scope.Owner, change func()) {
	const often = 2 * time.Second
	today := dom.Today()
	var look func()
	look = func() {
		if now := dom.Today(); !now.Equal(today) {
			today = now
			owner.Do(change)
		}
		owner.Later(often, look)
	}
	owner.Later(often, look)
}
