package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
)

// redraws is the scope of every handler. go-app keeps an element's first
// handler until the scope changes, and screens reuse each other's elements.
var redraws int

// An action is something that a button or a key does. Redraws lag events by
// up to a frame, so run must be harmless even when it has just become off.
type action struct {
	name string
	run  func()
	off  bool
}

// button stays focusable while it is off, so that Undo keeps the focus when
// it reaches the first move.
func (a action) button() app.HTMLButton {
	return app.Button().Type("button").Aria("disabled", a.off).Text(a.name).
		OnClick(func(app.Context, app.Event) {
			if !a.off {
				a.run()
			}
		}, redraws)
}

func button(name string, run func()) app.HTMLButton { return action{name: name, run: run}.button() }

// toggle returns a button that shows whether it is the one chosen.
func toggle(name string, on bool, run func()) app.HTMLButton {
	return button(name, run).Aria("pressed", on)
}

// iconToggle returns a toggle with a picture, whose name shows if it has room.
func iconToggle(name, sprites string, on bool, run func()) app.UI {
	return toggle("", on, run).Aria("label", name).Title(name).Body(app.Raw(face.Icon(sprites)), app.Span().Text(name))
}

func link(name, fragment string) app.HTMLA { return app.A().Href("#" + fragment).Text(name) }

func div(class string, body ...app.UI) app.HTMLDiv { return app.Div().Class(class).Body(body...) }

func text(class, words string) app.HTMLP { return app.P().Class(class).Text(words) }

func group(class, label string, body ...app.UI) app.UI {
	return div(class, body...).Role("group").Aria("label", label)
}

// title returns a screen's heading, which takes the focus on arrival.
func title(words string) app.UI { return app.H1().TabIndex(-1).Text(words) }

// nothing holds an absent element's place. go-app matches children by their
// position, so a gap would rebuild those after it, and drop the focus.
func nothing() app.UI { return app.Text("") }

func when(present bool, element app.UI) app.UI {
	if !present {
		return nothing()
	}
	return element
}

func each[T any](items []T, view func(int, T) app.UI) []app.UI {
	views := make([]app.UI, len(items))
	for i, item := range items {
		views[i] = view(i, item)
	}
	return views
}

// numberField returns a field for a whole number. It sets 0 for anything else.
func numberField(label string, value int, set func(int)) app.UI {
	return app.Label().Class("field").Body(
		app.Span().Text(label),
		app.Input().Type("number").Attr("inputmode", "numeric").Min(1).Value(value).DataSet("value", value).
			OnChange(func(ctx app.Context, _ app.Event) {
				n, _ := strconv.Atoi(ctx.JSSrc().Get("value").String())
				set(n)
				ctx.Defer(func(ctx app.Context) { // a number that was refused must not stay
					ctx.JSSrc().Set("value", ctx.JSSrc().Get("dataset").Get("value"))
				})
			}, redraws),
	)
}

// textBox returns a box for pasted text, which fill sets through its ID.
func textBox(id, label, example string, changed func(string)) app.UI {
	return app.Label().Class("field").Body(
		app.Span().Text(label),
		app.Textarea().ID(id).Rows(8).Placeholder(example).Spellcheck(false).
			Attr("autocapitalize", "off").Attr("autocomplete", "off").Attr("wrap", "off").
			OnInput(func(ctx app.Context, _ app.Event) { changed(ctx.JSSrc().Get("value").String()) }, redraws),
	)
}

// filePicker returns a button that asks for a file.
func filePicker(label string, picked func(file app.Value)) app.UI {
	return app.Label().Class("button").Body(
		app.Text(label),
		app.Input().Type("file").Class("spoken").OnChange(func(ctx app.Context, _ app.Event) {
			if file := ctx.JSSrc().Get("files").Index(0); file.Truthy() {
				picked(file)
			}
			ctx.JSSrc().Set("value", "") // so that the same file can be picked again
		}, redraws),
	)
}

// progress returns a bar for a share of work, which is unknown at 0.
func progress(label string, done float64) app.UI {
	if done == 0 {
		return app.Raw(`<progress aria-label="` + label + `"></progress>`)
	}
	return app.Progress().Aria("label", label).Value(done)
}
