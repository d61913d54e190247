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
	"crosswise/solver/words"
)

// This file has the parts of the site that are made when it is built.

// StandIn returns the element that the page shows before any script has run.
func StandIn() string { return splash(`class="shell stand-in"`, home.Splash(progress("loading"))) }

// Screens returns what web/screens.js shows without the WebAssembly: a loading
// screen for each game, one for any other address, and the dialog for a crash.
// They need Sprites in the same document. It is not safe for concurrent use.
func Screens(language words.Language) string {
	say.Use(language)
	defer say.Use(words.English)
	var screens strings.Builder
	screens.WriteString(splash(`class="shell" data-screen="#home"`, home.Splash(progress("loading"))))
	for _, f := range faces.All() {
		screens.WriteString(splash(fmt.Sprintf(`class="shell" data-screen="%s" data-kind="%[1]s"`, f.Kind.Name), gameSplash(f)))
	}
	return screens.String() + fmt.Sprintf(`<dialog id="crash" data-screen="#crash" role="alertdialog" aria-labelledby="crash-title" aria-describedby="crash-text">`+
		`<h2 id="crash-title">%s</h2><p id="crash-text">%s</p><button class="primary">%s</button> <button>%s</button></dialog>`,
		siteText("crash-title"), siteText("crash"), siteText("reload"), siteText("home"))
}

// splash puts a main element below the bar of a loading screen.
func splash(attributes, main string) string {
	return `<div ` + attributes + `><header class="bar"><h1 class="brand">` + logo + siteText("name") + `</h1></header>` + main + `</div>`
}

// gameSplash returns the main element that names a game, and plays its rules.
func gameSplash(f *face.Face) string {
	return fmt.Sprintf(`<main class="page coming"><h1>%s</h1>%s<div class="rules"><h2>%s</h2>%s<p class="notes">%s</p></div></main>`,
		html.EscapeString(f.Title()), progress("coming"), html.EscapeString(say.Text("shell.help")),
		f.Demos(f.Explain(f.Sample.Board).Demos, nil), siteText("variant"))
}

// progress returns the bar below a message, and each reason that web/support.js
// may give for stopping. The style sheet shows the one that applies.
func progress(message string) string {
	var markup strings.Builder
	fmt.Fprintf(&markup, `<div id="loading"><p id="loading-text">%s</p><progress id="loading-bar" aria-labelledby="loading-text"></progress><p class="stalled">%s</p>`,
		siteText(message), siteText("stalled"))
	for _, reason := range []string{"too-old", "no-wasm", "failed"} {
		fmt.Fprintf(&markup, `<p role="alert" data-reason="%s">%s</p>`, reason, siteText(reason))
	}
	return markup.String() + `<button data-reason="failed">` + siteText("retry") + `</button></div>`
}

// siteText returns a message of the area "site" as markup.
func siteText(name string) string { return html.EscapeString(say.Text("site." + name)) }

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
