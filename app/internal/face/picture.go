package face

import (
	_ "embed" // for the sprites
	"fmt"
	"html"
	"strings"

	"crosswise/solver/puzzle"
)

// Sprites is an SVG defs element with every sprite, each drawn on a square of
// 100 units and with an ID of "s-" and its name.
//
//go:embed sprites.svg
var Sprites string

// Icon returns an SVG of a stack of sprites, for a page that holds Sprites.
func Icon(sprites string) string {
	return `<svg viewBox="0 0 100 100" aria-hidden="true">` + uses(sprites, "") + `</svg>`
}

func uses(sprites, place string) string {
	var svg strings.Builder
	for sprite := range strings.FieldsSeq(sprites) {
		svg.WriteString(`<use href="#s-` + sprite + `"` + place + `/>`)
	}
	return svg.String()
}

// Picture returns an SVG of a scene, for a page that holds Sprites. Of a large
// board it shows a corner. Without a description it is mere decoration.
func (f *Face) Picture(size puzzle.Size, s Scene, description string) string {
	role := `aria-hidden="true"`
	if description != "" {
		role = `role="img" aria-label="` + html.EscapeString(description) + `"`
	}
	const most = 30
	size = puzzle.Size{Rows: min(size.Rows, most), Cols: min(size.Cols, most)}
	return fmt.Sprintf(`<svg class="picture" %s viewBox="0 0 %d %d">%s</svg>`, role, 100*size.Cols, 100*size.Rows, f.drawing(size, s))
}

// File returns an SVG of a scene that stands alone.
func (f *Face) File(size puzzle.Size, s Scene, title string) string {
	const longest = 4096 // pixels, which every browser's canvas can hold
	cell := min(96, longest/max(size.Rows, size.Cols))
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d"><title>%s</title>%s%s</svg>`,
		cell*size.Cols, cell*size.Rows, 100*size.Cols, 100*size.Rows, html.EscapeString(title), Sprites, f.drawing(size, s))
}

func (f *Face) drawing(size puzzle.Size, s Scene) string {
	var svg strings.Builder
	fmt.Fprintf(&svg, `<rect width="%d" height="%d" fill="%s"/>`, 100*size.Cols, 100*size.Rows, f.Ground[0])
	// One dashed line for each row makes the chequering.
	fmt.Fprintf(&svg, `<path stroke="%s" stroke-width="100" stroke-dasharray="100" d="`, f.Ground[1])
	for row := range size.Rows {
		fmt.Fprintf(&svg, "M%d %dH%d", 100*(1-row%2), 100*row+50, 100*size.Cols)
	}
	svg.WriteString(`"/>`)
	for i := range size.Rows * size.Cols {
		c := size.Cell(i)
		svg.WriteString(uses(s.Look(c).Sprites, fmt.Sprintf(` x="%d" y="%d"`, 100*c.Col, 100*c.Row)))
	}
	return svg.String()
}
