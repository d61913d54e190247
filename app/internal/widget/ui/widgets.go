package ui

import (
	_ "embed" // for the icons
	"fmt"
	"html"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
)

// Icons are the sprites of buttons.
//
//go:embed icons.svg
var Icons string

// A listener is any of go-app's elements.
type listener[E any] interface {
	On(event string, h app.EventHandler, scope ...any) E
}

// On gives an element a handler, whose effect is drawn before the next event.
// go-app keeps an element's first closure until it is given another key, and
// screens reuse each other's elements, so each closure's key is its own address.
func On[E listener[E]](element E, event string, h app.EventHandler) E {
	own := &h
	return element.On(event, func(ctx app.Context, e app.Event) {
		(*own)(ctx, e)
		dom.RedrawNow(ctx)
	}, fmt.Sprintf("%p", own))
}

// An Action is something that a button or a key does. The redraw after a move
// on a board is a frame late, so Run must be harmless when it has just become Off.
type Action struct {
	Name string
	Run  func()
	Off  bool
}

// Button stays focusable while it is off, so that Undo keeps the focus when it
// reaches the first move.
func (a Action) Button() app.HTMLButton {
	return On(app.Button().Type("button").Aria("disabled", a.Off).Text(a.Name), "click", func(app.Context, app.Event) {
		if !a.Off {
			a.Run()
		}
	})
}

// IconButton is a Button with sprites beside its name.
func (a Action) IconButton(sprites string) app.HTMLButton {
	return a.Button().Body(Icon(sprites), app.Span().Text(a.Name))
}

// IconOnly is a Button whose name is only read aloud, or shown as a tooltip.
func (a Action) IconOnly(sprites string) app.HTMLButton {
	return a.Button().Aria("label", a.Name).Title(a.Name).Body(Icon(sprites))
}

// Button returns a button that is never off.
func Button(name string, run func()) app.HTMLButton { return Action{Name: name, Run: run}.Button() }

// Glyph returns a small button that shows only an icon.
func Glyph(name, sprites string, run func()) app.HTMLButton {
	return Action{Name: name, Run: run}.IconOnly(sprites).Class("glyph")
}

// Once marks a button on which the second half of a double tap is dropped. One
// that goes away, changes its name or leads to another screen needs no mark.
func Once(b app.HTMLButton) app.HTMLButton { return b.DataSet("once", true) }

// Stepper marks a button that steps through something. A double tap on it counts
// once, and yet every tap of a brisk run counts.
func Stepper(b app.HTMLButton) app.HTMLButton { return b.DataSet("stepper", true) }

// Repeatable marks a button that stays in its place even when it leads to
// another screen, so that every tap of a quick run counts.
func Repeatable(b app.HTMLButton) app.HTMLButton { return b.DataSet("repeatable", true) }

// Remove returns the × of an item in a list.
func Remove(name string, run func()) app.HTMLButton { return Once(Glyph(name, "close", run)) }

// Toggle returns a button that shows whether it is on.
func Toggle(name string, on bool, run func()) app.HTMLButton {
	return Button(name, run).Aria("pressed", on)
}

// Tool returns a Toggle with a picture and a caption, which may be shorter
// than its name, or empty.
func Tool(name, caption, sprites string, on bool, run func()) app.HTMLButton {
	return Toggle("", on, run).Aria("label", name).Title(name).Body(Icon(sprites), app.Span().Text(caption))
}

// Icon draws a stack of sprites.
func Icon(sprites string) app.UI { return app.Raw(face.Icon(sprites)) }

// Link returns a link to a route.
func Link(name string, to route.Route) app.HTMLA { return app.A().Href("#" + to.Fragment()).Text(name) }

// Place returns a link for a dialog, which closes even if it leads to here.
func Place(host Host, name string, to route.Route) app.HTMLA {
	return On(Link(name, to).Class("button"), "click", func(app.Context, app.Event) { host.Close() })
}

// Div returns a div.
func Div(class string, body ...app.UI) app.HTMLDiv { return app.Div().Class(class).Body(body...) }

// Text returns a paragraph.
func Text(class, words string) app.HTMLP { return app.P().Class(class).Text(words) }

// Form returns the body of a dialog whose foot stays in view while the rest scrolls.
func Form(controls app.UI, foot ...app.UI) app.HTMLDiv {
	return Div("form", Div("controls", controls), Div("submit", foot...))
}

// Group returns controls that belong together.
func Group(class, label string, body ...app.UI) app.HTMLDiv {
	return Div(class, body...).Role("group").Aria("label", label)
}

// Nothing holds an absent element's place. go-app matches children by their
// position, so a gap would rebuild those after it, and drop the focus.
func Nothing() app.UI { return app.Text("") }

// When returns an element if it is present.
func When(present bool, element app.UI) app.UI {
	if !present {
		return Nothing()
	}
	return element
}

// Each draws the items of a slice.
func Each[T any](items []T, view func(int, T) app.UI) []app.UI {
	views := make([]app.UI, len(items))
	for i, item := range items {
		views[i] = view(i, item)
	}
	return views
}

// Progress returns a bar for a share of work, which is unknown at 0.
func Progress(label string, done float64) app.UI {
	if done == 0 {
		return app.Raw(`<progress aria-label="` + html.EscapeString(label) + `"></progress>`)
	}
	return app.Progress().Aria("label", label).Value(done)
}

// Working returns the progress of a job, beside the button that stops it.
func Working(label string, done float64, stop func()) app.UI {
	return Div("working", Progress(label, done), Button(say.Text("ui.stop"), stop))
}

// Bullets returns a list of sentences.
func Bullets(items []string) app.UI {
	return app.Ul().Class("bullets").Body(Each(items, func(_ int, item string) app.UI { return app.Li().Text(item) })...)
}

// Unreadable tells of the saved records that cannot be read, if there are any.
func Unreadable(count int, dismiss func()) app.UI {
	return When(count > 0, Div("notice",
		Text("", say.Text("ui.unreadable", "n", count)),
		Once(Button(say.Text("ui.dismiss"), dismiss)),
	))
}
