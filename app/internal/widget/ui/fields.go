package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/input"
	"crosswise/app/internal/platform/dom"
)

// NumberField returns a field for a whole number. It sets 0 for anything else.
// It is a text field, since a browser's own drops the digits of other scripts.
func NumberField(label string, value int, set func(int)) app.UI {
	change := func(ctx app.Context, n int) {
		set(n)
		dom.AfterRedraw(ctx, func() { // a number that was refused must not stay
			ctx.JSSrc().Set("value", ctx.JSSrc().Call("getAttribute", "aria-valuenow"))
		})
	}
	field := app.Input().Role("spinbutton").Attr("inputmode", "numeric").Attr("autocomplete", "off").Value(value).Aria("valuenow", value)
	field = On(field, "change", func(ctx app.Context, _ app.Event) { change(ctx, input.Number(valueOf(ctx))) })
	return labelled(label, On(field, "keydown", func(ctx app.Context, e app.Event) {
		if step, ok := numberSteps[e.Get("key").String()]; ok {
			e.PreventDefault()
			change(ctx, max(1, input.Number(valueOf(ctx))+step))
		}
	}))
}

var numberSteps = map[string]int{"ArrowUp": 1, "ArrowDown": -1}

// TextField returns a field for one line, which Fill sets through its ID.
func TextField(id, label string, most int, changed func(string)) app.UI {
	field := app.Input().ID(id).Dir("auto").MaxLength(most).Attr("autocomplete", "off")
	return labelled(label, On(field, "input", func(ctx app.Context, _ app.Event) { changed(valueOf(ctx)) }))
}

// TextBox returns a box for pasted text, which Fill sets through its ID.
func TextBox(id, label, example string, changed func(string)) app.UI {
	box := app.Textarea().ID(id).Rows(8).Placeholder(example).Spellcheck(false).
		Attr("autocapitalize", "off").Attr("autocomplete", "off").Attr("wrap", "off")
	return labelled(label, On(box, "input", func(ctx app.Context, e app.Event) {
		text := valueOf(ctx)
		if plain := input.Unmirrored(text); plain != text && !e.Get("isComposing").Truthy() {
			caret := ctx.JSSrc().Get("selectionEnd")
			ctx.JSSrc().Set("value", plain)
			ctx.JSSrc().Call("setSelectionRange", caret, caret)
		}
		changed(text)
	}))
}

func labelled(label string, field app.UI) app.UI {
	return app.Label().Class("field").Body(app.Span().Text(label), field)
}

func valueOf(field app.Context) string { return field.JSSrc().Get("value").String() }

// Fill sets the text of a field that the player types in. go-app would trim a
// value as it is typed, so such fields are left to themselves.
func Fill(host Host, id, text string) {
	host.After(func() {
		if field := dom.Find("#" + id); field.Truthy() {
			field.Set("value", text)
		}
	})
}
