// Package disk keeps a store's records in the browser.
package disk

import (
	"errors"

	"crosswise/app/internal/dom"
	"crosswise/app/internal/save"
)

// Open returns the store of this browser. It blocks, so no callback may call it.
func Open(dispatch func(func()), changed func()) *save.Store {
	d := &dom.Disk{}
	store := save.New(d)
	run := func(change func()) { change() }
	d.OnRecord = func(key, text string) { run(func() { store.Load(key, text) }) }
	d.OnHealth = func(err error) {
		switch {
		case errors.Is(err, dom.ErrFull):
			err = save.ErrFull
		case err != nil:
			err = save.ErrBlocked
		}
		if !errors.Is(err, store.Health) {
			run(func() { store.Health = err })
		}
	}
	d.Open()
	run = func(change func()) { dispatch(func() { change(); changed() }) }
	return store
}
