// Package app is the page of Crosswise.
//
// One go-app component, the shell, holds what outlives a screen: the saves,
// the workers and the open dialog. Each screen is a plain struct that draws
// itself from its state. Handlers only change state, and the shell is redrawn
// after each. Whatever needs no browser lives in the packages below, where it
// is tested without one.
package app

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/dom"
	"crosswise/app/internal/face"
	"crosswise/app/internal/work"
)

// Run is the main function of the WebAssembly: the page where there is a
// document, and a worker where there is none. It never returns.
func Run() {
	if !dom.Document().Truthy() {
		work.Serve()
	}
	dom.Guard()
	s := newShell()
	app.RouteWithRegexpFunc("", func() app.Composer { return s })
	app.RunWhenOnBrowser()
}

// Splash returns the element that stands in for the page until the
// WebAssembly has arrived. It needs Sprites in the same document.
func Splash() string {
	var cards strings.Builder
	for _, f := range face.All() {
		fmt.Fprintf(&cards, `<li class="card game" data-kind="%[1]s">%[2]s<div><h2><a class="cover" href="#%[1]s">%[3]s</a></h2><p>%[4]s</p></div></li>`,
			f.Kind.Name, samplePicture(f, ""), f.Title, f.Aim)
	}
	return `<div class="shell"><header class="bar"><span class="brand">` + logo + `<span>Crosswise</span></span></header>` +
		`<main class="page"><h1>` + headline + `</h1><p class="lead">` + tagline + `</p>` +
		`<ul class="games">` + cards.String() + `</ul>` +
		`<div id="loading"><p id="loading-text">Loading the games…</p><progress id="loading-bar" aria-labelledby="loading-text"></progress>` +
		`<p class="stalled">The loader has not arrived. Reload the page to try again.</p>` +
		`<button id="loading-retry" hidden>Try again</button></div></main></div>`
}

// Sprites returns the hidden drawings that the pieces on the page refer to.
func Sprites() string { return `<svg class="sprites" aria-hidden="true">` + face.Sprites + `</svg>` }
