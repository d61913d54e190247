package board

import (
	"encoding/binary"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/say"
)

// overview stands in for the grid when cells are too small to touch: a canvas
// with one pixel for each.
func (b *Board) overview() app.UI {
	return app.Canvas().Class("overview").Width(b.Size.Cols).Height(b.Size.Rows).
		TabIndex(0).Role("button").Aria("label", say.Text("ui.overview"))
}

func (b *Board) drawOverview(canvas app.Value) {
	pixels := make([]byte, 4*b.Size.Rows*b.Size.Cols)
	for i := range len(pixels) / 4 {
		if tint := b.Look(b.Size.Cell(i)).Tint; tint != 0 {
			binary.BigEndian.PutUint32(pixels[4*i:], tint<<8|0xff)
		}
	}
	image := app.Window().Get("ImageData").New(b.Size.Cols, b.Size.Rows)
	app.CopyBytesToJS(image.Get("data"), pixels)
	canvas.Call("getContext", "2d").Call("putImageData", image, 0, 0)
}
