package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"crosswise/app/internal/platform/dom"
)

// maxFile is the size in bytes of the largest file that the page reads: room
// for the largest board in the roomiest spelling.
const maxFile = 4 << 20

// FilePicker returns a button that asks for a file.
func FilePicker(label string, picked func(file app.Value)) app.UI {
	return app.Label().Class("button").Body(app.Text(label), fileInput(app.Input(), picked))
}

// PicturePicker returns a button that asks for a picture, which a phone may take there and then.
func PicturePicker(label, sprites string, picked func(file app.Value)) app.UI {
	return app.Label().Class("button").Body(Icon(sprites), app.Span().Text(label), fileInput(app.Input().Accept("image/*"), picked))
}

func fileInput(input app.HTMLInput, picked func(file app.Value)) app.UI {
	return On(input.Type("file").Class("spoken"), "change", func(ctx app.Context, _ app.Event) {
		if file := ctx.JSSrc().Get("files").Index(0); file.Truthy() {
			picked(file)
		}
		ctx.JSSrc().Set("value", "") // so that the same file can be picked again
	})
}

// ReadText reads a file as text, and redraws when done has had it.
func ReadText(host Host, file app.Value, done func(string, error)) {
	dom.ReadFile(host, file, maxFile, func(data []byte, err error) {
		if err == nil {
			data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
		}
		done(string(data), err)
	})
}
