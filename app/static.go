package app

import (
	"fmt"
	"html"
	"strings"

	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/app/internal/screen/home"
	"crosswise/app/internal/screen/lightsout"
	"crosswise/app/internal/widget/ui"
)

// This file has the parts of the site that are made when it is built.

// Splash returns the element that stands in for the page until the
// WebAssembly has arrived. It needs Sprites in the same document. web/loader.js
// shows its progress there, and web/support.js one of the reasons to give up.
func Splash() string {
	text := func(name string) string { return html.EscapeString(SiteText(name)) }
	loading := fmt.Sprintf(`<div id="loading"><p id="loading-text" data-failed="%s" data-too-old="%s" data-no-wasm="%s">%s</p>`+
		`<progress id="loading-bar" aria-labelledby="loading-text"></progress><p class="stalled">%s</p><button id="loading-retry" hidden>%s</button></div>`,
		text("failed"), text("too-old"), text("no-wasm"), text("loading"), text("stalled"), text("retry"))
	return `<div class="shell"><header class="bar"><h1 class="brand">` + logo + text("name") + `</h1></header>` + home.Splash(loading) + `</div>`
}

// SiteText returns a message of the catalogue's area "site".
func SiteText(name string) string { return say.Text("site." + name) }

// Sprites returns the hidden drawings that the pieces on the page refer to.
func Sprites() string {
	var svg strings.Builder
	for _, f := range faces.All() {
		svg.WriteString(f.Sprites)
	}
	return `<svg class="sprites" aria-hidden="true"><defs>` + ui.Icons + face.Sprites + lightsout.Sprites() + svg.String() + `</defs></svg>`
}

// Styles returns the CSS of each puzzle: its colours, its animations, and which
// wording the loading screen shows for its switches.
func Styles() string {
	var css strings.Builder
	themed := func(light, dark string) string { return fmt.Sprintf("var(--light, %s) var(--dark, %s)", light, dark) }
	for _, f := range faces.All() {
		fmt.Fprintf(&css, "[data-kind=%q] { --accent: %s; --ground: %s; --ground-odd: %s; }\n%s\n", f.Kind.Name,
			themed(f.Light.Accent, f.Dark.Accent), themed(f.Light.Ground, f.Dark.Ground), themed(f.Light.GroundOdd, f.Dark.GroundOdd), f.Style)
		for _, one := range f.Switches {
			fmt.Fprintf(&css, "[data-on~=%q] [data-without=%[1]q], :root:not([data-on~=%[1]q]) [data-with=%[1]q] { display: none; }\n", one.Key)
		}
	}
	return css.String()
}
