package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/platform/dom"
)

// NumberField returns a field for a whole number. It sets 0 for anything else.
func NumberField(label string, value int, set func(int)) app.UI {
	field := app.Input().Type("number").Attr("inputmode", "numeric").Min(1).Value(value).DataSet("value", value)
	return labelled(label, On(field, "change", func(ctx app.Context, _ app.Event) {
		n, _ := strconv.Atoi(ctx.JSSrc().Get("value").String())
		set(n)
		dom.AfterRedraw(ctx, func() { // a number that was refused must not stay
			ctx.JSSrc().Set("value", ctx.JSSrc().Get("dataset").Get("value"))
		})
	}))
}

// TextField returns a field for one line, which Fill sets through its ID.
func TextField(id, label string, most int, changed func(string)) app.UI {
	return labelled(label, On(app.Input().ID(id).MaxLength(most).Attr("autocomplete", "off"), "input", typed(changed)))
}

// TextBox returns a box for pasted text, which Fill sets through its ID.
func TextBox(id, label, example string, changed func(string)) app.UI {
	box := app.Textarea().ID(id).Rows(8).Placeholder(example).Spellcheck(false).
		Attr("autocapitalize", "off").Attr("autocomplete", "off").Attr("wrap", "off")
	return labelled(label, On(box, "input", typed(changed)))
}

func labelled(label string, field app.UI) app.UI {
	return app.Label().Class("field").Body(app.Span().Text(label), field)
}

func typed(changed func(string)) app.EventHandler {
	return func(ctx app.Context, _ app.Event) { changed(ctx.JSSrc().Get("value").String()) }
}

// Fill sets the text of a field that the player types in. go-app would trim a
// value as it is typed, so such fields are left to themselves.
func Fill(host Host, id, text string) {
	host.After(func() {
		if field := dom.Find("#" + id); field.Truthy() {
			field.Set("value", text)
		}
	})
}
