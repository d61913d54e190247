package app

import (
	"time"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/scope"
	"crosswise/app/internal/platform/dom"
)

// An address keeps the address bar in step with the screen. A browser refuses
// changes for a while when they come too fast. The screen does not wait for
// that: the change is tried again, and noted for a reload that comes first.
type address struct {
	page scope.Owner

	fragment string // that the screen stands for
	inBar    string // what the address bar was last known to hold
	// walked says that the page itself has led here, and not a link from outside.
	walked bool
	// owed says that the browser has not taken the fragment yet. newEntry says
	// that it is to be a new entry in the history.
	owed, newEntry bool
	retry          scope.Alarm
}

// owedKey is where an owed fragment is noted, under what the bar holds meanwhile.
const owedKey = "crosswise address"

// start reads the address of a page that has just loaded.
func (a *address) start() {
	a.inBar, a.fragment, a.walked = dom.Fragment(), dom.Fragment(), dom.EntryMarked()
	for _, note := range dom.ThisTab.Take(owedKey) {
		if owed, ok := note[a.inBar]; ok {
			a.set(owed, false)
		}
	}
}

// follow takes what Back or the player has put into the bar, and reports whether
// that calls for another screen.
func (a *address) follow() (moved bool) {
	a.inBar, a.walked = dom.Fragment(), dom.EntryMarked()
	moved, a.fragment = a.inBar != a.fragment, a.inBar
	a.settle()
	return moved
}

// set changes the address, with a new entry in the history or without.
func (a *address) set(fragment string, newEntry bool) {
	if fragment != a.fragment {
		_, fromLink := route.Parse(a.fragment).(route.Shared)
		a.walked = a.walked || newEntry || !fromLink
		a.fragment, a.newEntry = fragment, a.newEntry || newEntry
		a.write()
	}
}

func (a *address) write() {
	if dom.Fragment() != a.inBar {
		return // The player has gone elsewhere, and follow will be called next.
	}
	taken := dom.SetFragment(a.fragment, a.newEntry, a.walked)
	if taken {
		a.inBar = dom.Fragment()
		a.settle()
		return
	}
	a.owed = true
	dom.ThisTab.Put(owedKey, map[string]string{a.inBar: a.fragment})
	a.retry.Set(a.page, time.Second, func() {
		if a.owed {
			a.write()
		}
	})
}

func (a *address) settle() {
	if a.owed {
		dom.ThisTab.Take(owedKey)
	}
	a.owed, a.newEntry = false, false
}
