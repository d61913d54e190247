// Package rules shows how a puzzle is played.
package rules

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/scope"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
)

// List returns the demos, one below another, and then the notes. They are drawn
// with some switches on.
func List(f *face.Face, r face.Rules, on []string) app.UI { return list(f, r, on, false) }

// Aside is a List for beside a board, which it does not keep waiting.
func Aside(f *face.Face, r face.Rules, on []string) app.UI { return list(f, r, on, true) }

func list(f *face.Face, r face.Rules, on []string, lazy bool) app.UI {
	return ui.Div("rules",
		ui.When(len(r.Demos) > 0, &demos{Game: f.Kind.Name, Demos: r.Demos, On: on, Lazy: lazy}),
		app.Div().Class("notes").Body(ui.Each(say.Each(r.Notes), func(_ int, note string) app.UI { return ui.Text("", note) })...),
	)
}

// Reel returns the demos for a low space, where they take turns. As stills they
// scroll sideways, which a keyboard must be able to do.
func Reel(f *face.Face, r face.Rules, on []string) app.UI {
	return ui.Group("reel", say.Text("shell.help"), &demos{Game: f.Kind.Name, Demos: r.Demos, On: on, Lazy: true}).TabIndex(0)
}

// demos is a component so that go-app draws it again only when a field changes,
// and not at every move.
type demos struct {
	app.Compo
	Game  string
	Demos []face.Demo
	On    []string
	// Lazy demos are drawn once their place is on the screen. They have more
	// elements than most boards, and the style sheet hides either the reel or the aside.
	Lazy bool

	seen bool
	life *scope.Scope
}

func (d *demos) OnMount(ctx app.Context) {
	d.life = dom.ScopeOf(ctx)
	if d.Lazy {
		dom.OnceInSight(d.life, d.JSValue(), func() { d.seen = true })
	}
}

func (d *demos) OnDismount() { d.life.End() }

func (d *demos) Render() app.UI {
	if d.Lazy && !d.seen {
		return app.Div()
	}
	return app.Div().Body(app.Raw(faces.Named(d.Game).Demos(d.Demos, d.On)))
}
