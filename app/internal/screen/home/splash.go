package home

import (
	"fmt"
	"html"
	"strings"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
)

// Splash returns the main element of the page before the program has arrived.
// The loader's markup stands where today's puzzles will.
func Splash(loading string) string {
	var cards strings.Builder
	for _, f := range faces.All() {
		fmt.Fprintf(&cards, `<li class="card game" data-kind="%s">%s<div class="name"><h2><a class="cover" href="#%s">%s</a></h2><p class="soft small">%s</p></div><p class="aim soft">%s</p></li>`,
			f.Kind.Name, sample(f), route.Resume{Kind: f.Kind}.Fragment(), html.EscapeString(f.Title()), html.EscapeString(say.Message(f.Alias)), aimInEveryManner(f))
	}
	return `<main class="page home splash"><div class="card today">` + loading + `</div><ul class="games">` + cards.String() + `</ul></main>`
}

// aimInEveryManner returns the markup of a game's aim, with a second wording if
// a switch changes it. The style sheet shows the one that applies.
func aimInEveryManner(f *face.Face) string {
	message := f.Explain(f.Sample.Board).Aim
	markup := html.EscapeString(aim(f))
	for _, one := range f.Switches {
		if other := say.InManner(one.Key, message); other != aim(f) {
			markup = fmt.Sprintf(`<span data-without="%s">%s</span><span data-with="%[1]s">%[3]s</span>`, one.Key, markup, html.EscapeString(other))
		}
	}
	return markup
}
