package dom

import (
	"image"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/scope"
	"crosswise/solver/vision"
	"crosswise/solver/words"
)

// IsPicture reports whether a File says that it is a picture.
func IsPicture(file app.Value) bool { return strings.HasPrefix(file.Get("type").String(), "image/") }

// PastedPicture returns the picture that a paste event brings, or nil. A
// spreadsheet copies its cells both as text and as a picture, and means the text.
func PastedPicture(e app.Value) app.Value {
	data := e.Get("clipboardData")
	file := data.Get("files").Index(0)
	if !file.Truthy() || !IsPicture(file) {
		return nil
	}
	if text := data.Call("getData", "text").String(); strings.ContainsAny(strings.TrimSpace(text), "\t\n") {
		return nil
	}
	return file
}

// A Picture is a file that has been decoded, and shrunk to what vision needs.
type Picture struct {
	Pixels *image.NRGBA
	// Address shows the same pixels, until Release.
	Address string
}

// Release gives back what the browser holds of the picture.
func (p Picture) Release() { app.Window().Get("URL").Call("revokeObjectURL", p.Address) }

// ReadPicture has the browser decode and shrink a File, which it does off the page's
// thread. A file that is too large is refused first.
func ReadPicture(owner scope.Owner, file app.Value, done func(Picture, error)) {
	const million = 1_000_000
	if file.Get("size").Int() > vision.MaxBytes {
		done(Picture{}, words.Error("scan.too-many-bytes", "most", vision.MaxBytes/million))
		return
	}
	await := func(start func() app.Value, next func(app.Value)) {
		Await(owner, start, func(v app.Value, err error) {
			if err != nil {
				done(Picture{}, words.Error("scan.not-a-picture"))
				return
			}
			next(v)
		})
	}
	element := app.Window().Get("Image").New()
	await(func() app.Value { return load(element, file) }, func(app.Value) {
		size := image.Pt(element.Get("naturalWidth").Int(), element.Get("naturalHeight").Int())
		if size.X*size.Y > vision.MaxPixels {
			done(Picture{}, words.Error("scan.too-many-pixels", "most", vision.MaxPixels/million))
			return
		}
		if longest := max(size.X, size.Y); longest > vision.Side {
			size = image.Pt(max(1, size.X*vision.Side/longest), max(1, size.Y*vision.Side/longest))
		}
		options := map[string]any{"resizeWidth": size.X, "resizeHeight": size.Y, "resizeQuality": "medium"}
		await(func() app.Value { return app.Window().Call("createImageBitmap", file, options) }, func(bitmap app.Value) {
			pixels := image.NewNRGBA(image.Rectangle{Max: size})
			await(func() app.Value { return paint(bitmap, pixels) }, func(blob app.Value) {
				done(Picture{pixels, app.Window().Get("URL").Call("createObjectURL", blob).String()}, nil)
			})
		})
	})
}

// load returns a promise that an image element knows the size of a file. Browsers
// decode no pixels until an image is drawn.
func load(element, file app.Value) app.Value {
	executor := app.FuncOf(func(_ app.Value, settle []app.Value) any {
		element.Set("onload", settle[0])
		element.Set("onerror", settle[1])
		return nil
	})
	defer executor.Release()
	element.Set("src", objectURL(file))
	return app.Window().Get("Promise").New(executor)
}

// paint copies a bitmap into some pixels, and returns a promise of them as a file.
func paint(bitmap app.Value, pixels *image.NRGBA) app.Value {
	size := pixels.Rect.Size()
	canvas := app.Window().Get("OffscreenCanvas").New(size.X, size.Y)
	pen := canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	pen.Set("fillStyle", "white") // behind whatever is transparent
	pen.Call("fillRect", 0, 0, size.X, size.Y)
	pen.Call("drawImage", bitmap, 0, 0, size.X, size.Y)
	bitmap.Call("close")
	app.CopyBytesToGo(pixels.Pix, pen.Call("getImageData", 0, 0, size.X, size.Y).Get("data"))
	return canvas.Call("convertToBlob", map[string]any{"type": "image/jpeg", "quality": 0.92})
}
