// Package rules shows how a puzzle is played.
package rules

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
)

// List returns the demos, one below another, and then the notes. They are drawn
// with some switches on.
func List(f *face.Face, r face.Rules, on []string) app.UI {
	return ui.Div("rules",
		ui.When(len(r.Demos) > 0, &demos{Game: f.Kind.Name, Demos: r.Demos, On: on}),
		app.Div().Class("notes").Body(ui.Each(say.Each(r.Notes), func(_ int, note string) app.UI { return ui.Text("", note) })...),
	)
}

// Reel returns the demos for a low space, where they take turns. As stills they
// scroll sideways, which a keyboard must be able to do.
func Reel(f *face.Face, r face.Rules, on []string) app.UI {
	return ui.Group("reel", say.Text("shell.help"), &demos{Game: f.Kind.Name, Demos: r.Demos, On: on}).TabIndex(0)
}

// demos is a component so that go-app draws it again only when a field changes,
// and not at every move.
type demos struct {
	app.Compo
	Game  string
	Demos []face.Demo
	On    []string
}

func (d *demos) Render() app.UI {
	return app.Div().Body(app.Raw(faces.Named(d.Game).Demos(d.Demos, d.On)))
}
