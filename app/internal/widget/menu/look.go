package menu

import (
	"maps"
	"strings"

	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/platform/dom"
)

// lookKey is where web/look.js finds the look for the next loading screen.
const lookKey = "crosswise look"

// Apply tells the style sheet, and the browser's own bars, of the preferences.
func Apply(p prefs.Prefs) {
	look := lookOf(p.Theme().Get(), p.On(), p.Language().Get())
	for where, value := range look {
		selector, attribute, _ := strings.Cut(where, " ")
		dom.Find(selector).Call("setAttribute", attribute, value)
	}
	if usual := maps.Equal(look, lookOf(prefs.Automatic, nil, "")); usual {
		dom.EveryTab.Take(lookKey)
	} else {
		dom.EveryTab.Put(lookKey, look)
	}
}

// lookOf returns the value for each "selector attribute" that the preferences decide.
func lookOf(theme prefs.Theme, on []string, language string) map[string]string {
	look := map[string]string{"html data-theme": string(theme), "html data-on": strings.Join(on, " "), "html data-language": language}
	for _, scheme := range []prefs.Theme{prefs.Light, prefs.Dark} {
		media := "not all"
		switch theme {
		case scheme:
			media = "all"
		case prefs.Automatic:
			media = "(prefers-color-scheme: " + string(scheme) + ")"
		}
		look["#bar-"+string(scheme)+" media"] = media
	}
	return look
}
