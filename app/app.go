// Package app is the page of Crosswise: the shell, and the wiring from each
// route to its screen.
//
// The shell is the one go-app component at the root. It owns what outlives a
// screen, which is the saved data and the workers, and hands each screen the
// few services that it needs. Screens, the play layer and the faces of the
// puzzles are the packages below, and none of them knows the shell.
package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/platform/loader"
	"crosswise/app/internal/platform/workers"
	"crosswise/app/internal/say"
)

// Run is the main function of the WebAssembly: the page where there is a
// document, and a worker where there is none. It never returns.
func Run() {
	if !dom.Document().Truthy() {
		workers.Serve()
	}
	dom.Guard()
	say.Use(loader.Words())
	s := newShell()
	app.RouteWithRegexpFunc("", func() app.Composer { return s })
	app.RunWhenOnBrowser()
}
