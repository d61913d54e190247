// Package disk keeps a store's records in IndexedDB, and keeps the store in
// step with the other tabs. localStorage would be simpler, but Chromium writes
// it out many seconds late, so a killed browser loses the last moves.
package disk

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/daily"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/core/scope"
	"crosswise/app/internal/platform/dom"
)

// Storage that fails is tried again after a pause that doubles between these.
const shortestPause, longestPause = time.Second, time.Minute

// Open returns the store of this browser, once it has started with the game of
// an ID, or is late. It blocks, so no callback may call it. From then on, changed
// is called inside the page's Do whenever the store has changed without being asked to.
func Open(page scope.Owner, gameID string, changed func()) *save.Store {
	var store *save.Store
	read, started := make(chan bool, 1), false
	run := func(change func()) {
		if started {
			page.Do(change)
			return
		}
		change()
		select {
		case read <- true:
		default:
		}
	}
	db := &database{watch: watchdog{page: page, late: func() { store.Late() }}}
	store = save.Open(db, run, func() {
		if started {
			changed()
		}
	})

	tell, retry, pause := tabs(store.Sync), scope.Alarm{}, shortestPause
	db.ended = func(wrote bool, err error) {
		switch {
		case err != nil:
			retry.Set(page, pause, func() {
				pause = min(2*pause, longestPause)
				store.Sync()
			})
		case wrote && store.Saved():
			pause = shortestPause
			tell()
		}
	}
	store.WhenWorthKeeping(func() {
		if !AsksToKeep() {
			Keep(page, func(bool) {})
		}
	})
	store.Start(gameID)
	<-read
	started = true
	handOver(page, store)

	// A page in WebKit's back/forward cache hears nothing from other tabs, and
	// a read that it has left half done keeps them all waiting.
	dom.Listen(app.Window(), "pagehide", func(app.Value) { db.abandonRead() })
	dom.Listen(app.Window(), "pageshow", func(app.Value) { store.Sync() })
	dom.Listen(dom.Document(), "visibilitychange", func(app.Value) {
		if !dom.Document().Get("hidden").Bool() {
			store.Sync()
		}
	})
	return store
}

// handOver has a page that closes with changes unsaved leave them in a note. The
// next page to be used adopts them, before the player can change anything there.
func handOver(page scope.Owner, store *save.Store) {
	const prefix = "crosswise unsaved "
	adopt := func(app.Value) {
		for _, texts := range dom.EveryTab.Take(prefix) {
			page.Do(func() { store.Adopt(texts) })
		}
	}
	adopt(nil)
	dom.Listen(app.Window(), "pageshow", adopt)
	dom.Listen(app.Window(), "focus", adopt)
	dom.Listen(app.Window(), "pagehide", func(app.Value) {
		if !store.Saved() {
			dom.EveryTab.Put(prefix+save.NewID(), store.Unsaved())
		}
	})
}

// tabs calls heard when another tab has written, and returns what tells them
// of a write. A message says nothing more: what has changed is read from the database.
func tabs(heard func()) (tell func()) {
	tell = func() {}
	// Firefox has no channels where it blocks cookies, nor anything to tell.
	_ = dom.Try(func() {
		channels := app.Window().Get("BroadcastChannel")
		ours := channels.New(name + "-written")
		// The first version posts its records here, and would misread our messages.
		for _, channel := range []app.Value{ours, channels.New(name)} {
			dom.Listen(channel, "message", func(app.Value) { heard() })
		}
		tell = func() { ours.Call("postMessage", nil) }
	})
	return tell
}

// Export offers all that a store holds to the player, as a file.
func Export(store *save.Store) {
	dom.Download("crosswise-"+daily.Date(dom.Today())+".json", "application/json", string(store.Export()))
}

// Lasting finds whether the browser has promised not to clear the store by itself.
func Lasting(owner scope.Owner, done func(promised bool)) { askStorage(owner, "persisted", done) }

// Keep asks the browser for that promise.
func Keep(owner scope.Owner, done func(promised bool)) { askStorage(owner, "persist", done) }

// AsksToKeep reports whether the browser puts Keep to the player as a question.
// It is then for a button, and not for the middle of a game.
func AsksToKeep() bool { return dom.ThisBrowser() == dom.Firefox }

// askStorage calls a method of navigator.storage, which some browsers lack.
func askStorage(owner scope.Owner, method string, done func(bool)) {
	dom.Await(owner, func() app.Value { return app.Window().Get("navigator").Get("storage").Call(method) },
		func(answer app.Value, err error) { done(err == nil && answer.Truthy()) })
}
