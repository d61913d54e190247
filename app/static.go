package app

import (
	"fmt"
	"strings"

	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/screen/home"
	"crosswise/app/internal/widget/ui"
)

// This file has the parts of the site that are made when it is built.

// loading is what web/loader.js shows its progress in.
const loading = `<div id="loading"><p id="loading-text">Loading the games…</p><progress id="loading-bar" aria-labelledby="loading-text"></progress>` +
	`<p class="stalled">The loader has not arrived. Reload the page to try again.</p>` +
	`<button id="loading-retry" hidden>Try again</button></div>`

// Splash returns the element that stands in for the page until the
// WebAssembly has arrived. It needs Sprites in the same document.
func Splash() string {
	return `<div class="shell"><header class="bar"><h1 class="brand">` + logo + name + `</h1></header>` + home.Splash(loading) + `</div>`
}

// Sprites returns the hidden drawings that the pieces on the page refer to.
func Sprites() string {
	var svg strings.Builder
	for _, f := range faces.All() {
		svg.WriteString(f.Sprites)
	}
	return `<svg class="sprites" aria-hidden="true"><defs>` + ui.Icons + face.Sprites + svg.String() + `</defs></svg>`
}

// Styles returns the CSS of each puzzle: its colours and its animations.
func Styles() string {
	var css strings.Builder
	themed := func(light, dark string) string { return fmt.Sprintf("var(--light, %s) var(--dark, %s)", light, dark) }
	for _, f := range faces.All() {
		fmt.Fprintf(&css, "[data-kind=%q] { --accent: %s; --ground: %s; --ground-odd: %s; }\n%s\n", f.Kind.Name,
			themed(f.Light.Accent, f.Dark.Accent), themed(f.Light.Ground, f.Dark.Ground), themed(f.Light.GroundOdd, f.Dark.GroundOdd), f.Style)
	}
	return css.String()
}

// Games returns the title and the fragment of each game, in the menu's order.
func Games() [][2]string {
	var games [][2]string
	for _, f := range faces.All() {
		games = append(games, [2]string{f.Title, f.Kind.Name})
	}
	return games
}
