package dom

import (
	"image"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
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
func DownloadPNG(name string, m Mosaic, done func(error)) {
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
	rasterise(m.Strip, then(func(strip app.Value) {
		rasterise(m.Backdrop, then(func(canvas app.Value) {
			m.lay(canvas, strip, then(func(app.Value) {
				Await(func() app.Value { return canvas.Call("convertToBlob") }, then(func(png app.Value) {
					canvas.Set("width", 0) // gives its memory back at once
					download(name, png)
					done(nil)
				}))
			}))
		}))
	}))
}

// rasterise draws an SVG on a canvas of its size.
func rasterise(svg string, done func(canvas app.Value, err error)) {
	picture := app.Window().Get("Image").New()
	picture.Set("src", objectURL(newBlob("image/svg+xml", svg)))
	Await(func() app.Value { return picture.Call("decode") }, func(_ app.Value, err error) {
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
func (m Mosaic) lay(canvas, strip app.Value, done func(app.Value, error)) {
	const turn = 30 * time.Millisecond
	pen := canvas.Call("getContext", "2d")
	go func() {
		done(canvas, Try(func() {
			began := time.Now()
			for tile, places := range m.Places {
				for _, at := range places {
					pen.Call("drawImage", strip, tile*m.Tile, 0, m.Tile, m.Tile, at.X, at.Y, m.Tile, m.Tile)
					if time.Since(began) > turn {
						pen.Call("getImageData", 0, 0, 1, 1) // or the browser would put the copying off
						time.Sleep(time.Millisecond)
						began = time.Now()
					}
				}
			}
		}))
	}()
}
