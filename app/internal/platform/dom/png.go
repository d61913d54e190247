package dom

import (
	"image"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/scope"
)

// A Mosaic is an image made of square tiles on a backdrop.
type Mosaic struct {
	// Backdrop and Strip are SVG files. Strip has the tiles side by side.
	Backdrop, Strip string
	Tile            int             // the side of one
	Places          [][]image.Point // where each one goes
}

// DownloadPNG has the browser draw a mosaic, and offers that. The page goes on
// answering meanwhile.
func DownloadPNG(owner scope.Owner, name string, m Mosaic, done func(error)) {
	// then goes on with a value, or ends the whole work with an error.
	then := func(next func(app.Value)) func(app.Value, error) {
		return func(v app.Value, err error) {
			if err == nil {
				err = Try(func() { next(v) })
			}
			if err != nil {
				done(err)
			}
		}
	}
	rasterise(owner, m.Strip, then(func(strip app.Value) {
		rasterise(owner, m.Backdrop, then(func(canvas app.Value) {
			m.lay(owner, canvas, strip, then(func(app.Value) {
				Await(owner, func() app.Value { return canvas.Call("convertToBlob") }, then(func(png app.Value) {
					canvas.Set("width", 0) // gives its memory back at once
					download(name, png)
					done(nil)
				}))
			}))
		}))
	}))
}

// rasterise draws an SVG on a canvas of its size.
func rasterise(owner scope.Owner, svg string, done func(canvas app.Value, err error)) {
	picture := app.Window().Get("Image").New()
	picture.Set("src", objectURL(newBlob("image/svg+xml", svg)))
	Await(owner, func() app.Value { return picture.Call("decode") }, func(_ app.Value, err error) {
		var canvas app.Value
		if err == nil {
			err = Try(func() {
				canvas = app.Window().Get("OffscreenCanvas").New(picture.Get("width"), picture.Get("height"))
				// This keeps the canvas off the graphics card, where small copies are dear.
				canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true}).Call("drawImage", picture, 0, 0)
			})
		}
		done(canvas, err)
	})
}

// lay copies the tiles to their places, and lets the browser in between turns.
func (m Mosaic) lay(owner scope.Owner, canvas, strip app.Value, done func(app.Value, error)) {
	const longestTurn = 30 * time.Millisecond
	pen, tile, left := canvas.Call("getContext", "2d"), 0, slices.Clone(m.Places)
	var turn func()
	turn = func() {
		err := Try(func() {
			for began := time.Now(); tile < len(left) && time.Since(began) < longestTurn; {
				if len(left[tile]) == 0 {
					tile++
					continue
				}
				at := left[tile][0]
				left[tile] = left[tile][1:]
				pen.Call("drawImage", strip, tile*m.Tile, 0, m.Tile, m.Tile, at.X, at.Y, m.Tile, m.Tile)
			}
			pen.Call("getImageData", 0, 0, 1, 1) // or the browser would put the copying off
		})
		if err == nil && tile < len(left) {
			owner.Later(time.Millisecond, turn)
			return
		}
		owner.Do(func() { done(canvas, err) })
	}
	turn()
}
