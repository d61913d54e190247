// Package home is the screen that offers the games.
package home

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
	"crosswise/app/internal/faces"
	"crosswise/app/internal/loader"
	"crosswise/app/internal/route"
	"crosswise/app/internal/ui"
)

type screen struct{}

// New returns the home screen.
func New() ui.Screen { return screen{} }

func (screen) Head() ui.Head { return ui.Head{} }

func (screen) View() ui.Layout {
	return ui.Column("",
		app.Ul().Class("games").Body(ui.Each(faces.All(), func(_ int, f *face.Face) app.UI {
			return app.Li().Class("card game").DataSet("kind", f.Kind.Name).Body(
				app.Raw(f.Picture(f.Draw(f.Sample), "")),
				app.Div().Body(
					app.H2().Body(ui.Link(f.Title, route.Resume{Kind: f.Kind}).Class("cover")),
					ui.Div("row",
						ui.Link("Daily", route.Daily{Kind: f.Kind}).Class("button").Aria("label", "Daily "+f.Title),
						ui.Link("Learn", route.Learn{Kind: f.Kind}).Class("button").Aria("label", "Learn "+f.Title),
					),
				),
			)
		})...),
		loader.InstallButton(),
		ui.Text("soft small", loader.OfflineText()).Role("status"),
	)
}

// Splash returns the main element of the page before the program has arrived,
// around the loader's markup.
func Splash(loading string) string {
	var cards strings.Builder
	for _, f := range faces.All() {
		fmt.Fprintf(&cards, `<li class="card game" data-kind="%[1]s">%[2]s<div><h2><a class="cover" href="#%[1]s">%[3]s</a></h2></div></li>`,
			f.Kind.Name, f.Picture(f.Draw(f.Sample), ""), f.Title)
	}
	return `<main class="page">` + loading + `<ul class="games">` + cards.String() + `</ul></main>`
}
