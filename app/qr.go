package app

import (
	"fmt"

	"rsc.io/qr"
)

// qrCode returns an SVG, or "" for more text than a phone could scan.
func qrCode(text string) string {
	const most, margin = 1000, 4
	if len(text) > most {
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
	return fmt.Sprintf(`<svg class="qr" role="img" aria-label="QR code of the link" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="%[2]s"/></svg>`, code.Size+2*margin, path)
}
