// Package loader is what web/loader.js offers the page: workers, languages,
// offline use, updates and installing.
package loader

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
)

func script() app.Value { return app.Window().Get("crosswise") }

// Watch calls changed whenever any of the loader's answers has.
func Watch(changed func()) {
	dom.Listen(app.Window(), "crosswise-change", func(app.Value) { changed() })
}

// StartWorker starts the page's own program in a Worker.
func StartWorker() app.Value { return script().Call("startWorker") }

// FirstVisit reports whether the page has come from the network.
func FirstVisit() bool { return !dom.Find("html").Call("hasAttribute", "data-returning").Bool() }

// OfflineReady reports whether the whole app is stored on the device.
func OfflineReady() bool { return script().Get("offline").String() == "ready" }

// OfflineText says how offline use stands.
func OfflineText() string {
	switch {
	case OfflineReady():
		return say.Text("shell.offline-ready")
	case script().Get("offline").String() == "pending":
		return say.Text("shell.offline-pending")
	}
	return say.Text("shell.offline-unavailable")
}

// UpdateReady reports whether another version is stored whole.
func UpdateReady() bool { return script().Get("updateReady").Bool() }

// Update reloads the page on the other version.
func Update() { script().Call("applyUpdate") }

// Installable reports whether the browser offers to install the app.
func Installable() bool { return script().Get("installable").Bool() }

// Install shows the browser's own prompt for that.
func Install() { script().Call("install") }
