package face

import (
	_ "embed" // for the sprites
	"fmt"
	"html"
	"maps"
	"slices"
	"strings"

	"crosswise/solver/puzzle"
)

// Sprites are those that any face may use, such as the markers.
//
//go:embed sprites.svg
var Sprites string

// Icon returns an SVG of a stack of sprites, for a page that holds them.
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

func usesAt(sprites string, p Place) string {
	return uses(sprites, fmt.Sprintf(` x="%d" y="%d"`, p.Corner().X, p.Corner().Y))
}

// cornerSide is the most rows or columns of a grid that a Picture or a Thumbnail shows.
const cornerSide = 30

// Picture returns an SVG of a scene, for a page that holds the sprites, in the
// page's theme. Without a description it is mere decoration.
func (f *Face) Picture(s Scene, description string) string {
	s = corner(s)
	return f.frame(s, description, pieces(s))
}

// Thumbnail is a Picture for a list. Where sprites would be too small to see,
// it is a few shapes whatever the board's size.
func (f *Face) Thumbnail(s Scene) string {
	const legible = 10
	if max(s.Extent().Rows, s.Extent().Cols) <= legible {
		return f.Picture(s, "")
	}
	s = corner(s)
	return f.frame(s, "", tints(s))
}

func corner(s Scene) Scene {
	s.Size = puzzle.Size{Rows: min(s.Size.Rows, cornerSide), Cols: min(s.Size.Cols, cornerSide)}
	return s
}

func (f *Face) frame(s Scene, description, content string) string {
	role := `aria-hidden="true"`
	if description != "" {
		role = `role="img" aria-label="` + html.EscapeString(description) + `"`
	}
	return fmt.Sprintf(`<svg class="picture" data-kind="%s" %s viewBox="0 0 %d %d">%s</svg>`,
		f.Kind.Name, role, Unit*s.Extent().Cols, Unit*s.Extent().Rows, f.Ground(s)+content)
}

// Ground returns the SVG of an empty board. It has the light colours,
// which the page's style sheet overrides.
func (f *Face) Ground(s Scene) string {
	size := s.Extent()
	var svg strings.Builder
	fmt.Fprintf(&svg, `<rect class="ground" width="%d" height="%d" fill="%s"/>`, Unit*size.Cols, Unit*size.Rows, f.Light.Ground)
	if s.Layout != nil {
		return svg.String() + s.Layout.Backdrop()
	}
	// One dashed line for each row makes the chequering.
	fmt.Fprintf(&svg, `<path class="ground-odd" stroke="%s" stroke-width="100" stroke-dasharray="100" d="`, f.Light.GroundOdd)
	for row := range size.Rows {
		fmt.Fprintf(&svg, "M%d %dH%d", Unit*(1-row%2), Unit*row+Unit/2, Unit*size.Cols)
	}
	return svg.String() + `"/>`
}

func pieces(s Scene) string {
	var svg strings.Builder
	for p := range s.Places() {
		svg.WriteString(usesAt(s.Look(p.Cell).Sprites, p))
	}
	return svg.String()
}

// tints draws one path for each colour.
func tints(s Scene) string {
	paths := map[uint32][]byte{}
	for p := range s.Places() {
		switch look := s.Look(p.Cell); {
		case s.Layout != nil:
			paths[look.Dot()] = fmt.Appendf(paths[look.Dot()], "M%g %ga.5.5 0 1 0 .01 0z", float64(p.Middle.X)/Unit, float64(p.Corner().Y)/Unit)
		case look.Tint != 0:
			paths[look.Tint] = fmt.Appendf(paths[look.Tint], "M%d %dh1v1h-1z", p.Cell.Col, p.Cell.Row)
		}
	}
	var svg strings.Builder
	for _, tint := range slices.Sorted(maps.Keys(paths)) {
		fmt.Fprintf(&svg, `<path transform="scale(100)" fill="#%06x" d="%s"/>`, tint, paths[tint])
	}
	return svg.String()
}
