package share

import (
	"fmt"
	"html"

	"crosswise/app/internal/say"

	"rsc.io/qr"
)

// longestCode is the most characters in a QR code. More would not fit a phone's
// screen at a size that scans.
const longestCode = 1000

// qrCode returns an SVG, or "" for more than longestCode characters. A module
// is a whole number of pixels, and never so few that a decoder loses it.
func qrCode(text string) string {
	const margin, comfortable = 4, 200 // modules; pixels across
	if len(text) > longestCode {
		return ""
	}
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return ""
	}
	var path []byte
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				path = fmt.Appendf(path, "M%d %dh1v1h-1z", x+margin, y+margin)
			}
		}
	}
	modules := code.Size + 2*margin
	return fmt.Sprintf(`<svg class="qr" role="img" aria-label="%[4]s" width="%[3]d" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="%[2]s"/></svg>`, modules, path, modules*max(3, comfortable/modules), html.EscapeString(say.Text("share.qr-code")))
}
