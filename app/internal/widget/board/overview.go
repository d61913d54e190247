package board

import (
	"encoding/binary"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/say"
)

// overview stands in for the grid when cells are too small to touch: a canvas
// with one pixel for each, or under a layout a dot.
func (b *Board) overview() app.UI {
	size, side := b.ground(), 1
	if b.Layout != nil {
		side = dotSide
	}
	return app.Canvas().Class("overview").DataSet("placed", b.Layout != nil).Width(side*size.Cols).Height(side*size.Rows).
		TabIndex(0).Role("button").Aria("label", say.Text("ui.overview"))
}

func (b *Board) drawOverview(canvas app.Value) {
	if b.Layout != nil {
		b.drawDots(canvas)
		return
	}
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
