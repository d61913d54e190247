// Package ui is what screens are made with: the contract between a screen and
// the shell, the two layouts, and the widgets.
//
// A screen is a plain struct. Handlers change its state, the shell is redrawn
// after each, and View only draws.
package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/scope"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/job"
)

// A Screen is what a route leads to.
type Screen interface {
	Head() Head
	View() Layout
}

// A Head is what the bar above a screen shows.
type Head struct {
	// Title is the heading. Without one, the bar shows the product's name.
	Title, Subtitle string
	// Kind names the puzzle whose accent colours the screen, if any.
	Kind string
	// Back is where the bar leads, if not home.
	Back route.Route
	// Help, if set, is run by a "How to play" button.
	Help func()
	// Bare leaves out the links to the games.
	Bare bool
	// Menu goes above what the menu offers everywhere.
	Menu []Action
}

// A Dialog is shown over the screen. It may be a Printer too.
type Dialog interface {
	Title() string
	View() app.UI
}

// What a screen may also be.
type (
	// A Syncer is told when the saved data has changed behind its back.
	Syncer interface{ Sync() }
	// A Keyed screen has actions for keys, named in lower case. "u" and "y"
	// also stand for Ctrl+Z and Ctrl+Y.
	Keyed interface{ Shortcuts() map[string]Action }
	// A Printer returns the markup that is printed in place of the screen.
	Printer interface{ Paper() string }
	// A FileTaker can have a file dropped on it.
	FileTaker interface{ TakeFile(file app.Value) }
)

// A Host is what the shell does for one screen, or one dialog. Whatever is
// deferred through it is dropped once that screen or dialog has gone.
type Host interface {
	scope.Owner
	// After runs a function once the next redraw is in the document.
	After(func())
	// Jobs runs work in the workers.
	Jobs() job.Runner

	// Visit goes to a route, as a link would. Redirect does so in place of the
	// present entry of the history. Neither is for a screen's constructor.
	Visit(route.Route)
	Redirect(route.Route)
	// Preview visits a puzzle or a pack that is made on this screen. From there
	// the bar leads back here.
	Preview(route.Shared)
	// Rename changes the address, and keeps the screen.
	Rename(route.Route)

	// Open shows a dialog in place of any other, and returns the dialog's own Host.
	Open(Dialog) Host
	Close()

	// Speak has a screen reader say something.
	Speak(text string)
}

// Listen calls f for each event of a type on a target, for as long as an owner
// lasts. It redraws nothing, unless f calls Do.
func Listen(owner scope.Owner, target app.Value, event string, f func(app.Value)) {
	owner.OnEnd(dom.Listen(target, event, f))
}
