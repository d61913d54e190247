package face

import (
	"fmt"
	"html"
	"image"
	"iter"
	"math"
	"slices"
	"strings"

	"crosswise/solver/puzzle"
)

// Unit is the side of a cell in the units of sprites, pictures and layouts.
const Unit = 100

// A Layout says where cells stand that do not stand in rows and columns. They
// keep their row and column as their name. A cell with no place is not drawn.
// A Layout never changes, and nil stands for the plain grid.
type Layout struct {
	// Name says what the whole is, such as "Ring of 8".
	Name string
	// Size is the ground's, in cells.
	Size puzzle.Size
	// Places are in reading order.
	Places []Place
	// Track is the path data of a line that runs beneath the cells.
	Track string
	// Wires has the cells that each press changes, where the eye could not guess
	// them. Each comes as often as it goes up by one.
	Wires map[puzzle.Cell][]puzzle.Cell
}

// A Place is where one cell stands.
type Place struct {
	Cell   puzzle.Cell
	Middle image.Point
	// Number, unless it is 0, is written beside the cell.
	Number int
}

// Corner returns the top left corner of the cell's square.
func (p Place) Corner() image.Point { return p.Middle.Sub(image.Pt(Unit/2, Unit/2)) }

// Extent returns the size of the scene's ground.
func (s Scene) Extent() puzzle.Size {
	if s.Layout != nil {
		return s.Layout.Size
	}
	return s.Size
}

// Places yields the cells that are drawn, in reading order.
func (s Scene) Places() iter.Seq[Place] {
	if s.Layout != nil {
		return slices.Values(s.Layout.Places)
	}
	return func(yield func(Place) bool) {
		for i := range s.Size.Rows * s.Size.Cols {
			if !yield(s.PlaceOf(s.Size.Cell(i))) {
				return
			}
		}
	}
}

// PlaceOf returns where a cell stands.
func (s Scene) PlaceOf(c puzzle.Cell) Place {
	if s.Layout != nil {
		return s.Layout.PlaceOf(c)
	}
	return Place{Cell: c, Middle: image.Pt(Unit*c.Col+Unit/2, Unit*c.Row+Unit/2)}
}

// PlaceOf returns where a cell stands, or the first place if it has none.
func (l *Layout) PlaceOf(c puzzle.Cell) Place { return l.Places[l.index(c)] }

func (l *Layout) index(c puzzle.Cell) int {
	i, found := slices.BinarySearchFunc(l.Places, c, func(p Place, c puzzle.Cell) int {
		if p.Cell.Row != c.Row {
			return p.Cell.Row - c.Row
		}
		return p.Cell.Col - c.Col
	})
	if !found {
		return 0
	}
	return i
}

func distance(a, b image.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

// Nearest returns the cell that is nearest to a point, and whether the point is on it.
func (l *Layout) Nearest(to image.Point) (c puzzle.Cell, on bool) {
	least := math.Inf(1)
	for _, p := range l.Places {
		if d := distance(p.Middle, to); d < least {
			c, least = p.Cell, d
		}
	}
	return c, least <= Unit/2
}

// Step returns the cell that lies some columns or else some rows from another.
// Columns follow the reading order, and a single step leads round from its end to
// its start. A row leads to the nearest cell that is lower, or higher.
func (l *Layout) Step(from puzzle.Cell, rows, cols int) puzzle.Cell {
	i, n := l.index(from), len(l.Places)
	switch {
	case cols == 1 || cols == -1:
		return l.Places[(i+cols+n)%n].Cell
	case cols != 0:
		return l.Places[max(0, min(i+cols, n-1))].Cell
	}
	at := l.Places[i]
	for range max(rows, -rows) {
		at = l.beyond(at, rows)
	}
	return at.Cell
}

// beyond returns the nearest place that is lower than one, or for a negative way
// higher. Of two that are as near it takes the right and the left in turn, which
// makes a straight line.
func (l *Layout) beyond(from Place, way int) Place {
	const lean = 5 // more than the rounding of a place
	aim := from.Middle.Add(image.Pt(lean-2*lean*(from.Cell.Row%2), 0))
	best, least := from, math.Inf(1)
	for _, p := range l.Places {
		if d := distance(p.Middle, aim); (p.Middle.Y-from.Middle.Y)*way > 0 && d < least {
			best, least = p, d
		}
	}
	return best
}

// Backdrop returns the SVG elements that lie between the ground and the cells.
func (l *Layout) Backdrop() string {
	return `<path fill="none" stroke="#8c7b63" stroke-opacity=".3" stroke-width="9" d="` + l.Track + `"/>` + l.numbers("#8c7b63")
}

func (l *Layout) numbers(colour string) string {
	var svg strings.Builder
	for _, p := range l.Places {
		if p.Number != 0 {
			fmt.Fprintf(&svg, `<text x="%d" y="%d">%d</text>`, p.Corner().X+5, p.Corner().Y+10, p.Number)
		}
	}
	return `<g fill="` + colour + `" font-size="21" font-weight="bold" text-anchor="middle">` + svg.String() + `</g>`
}

// Preview returns the SVG elements that show what a press would change: a dotted
// wire to each cell, and by how much it goes up. The face has the sprites for that.
func (l *Layout) Preview(press puzzle.Cell) string {
	var wires, badges strings.Builder
	from, times := l.PlaceOf(press).Middle, map[puzzle.Cell]int{}
	for _, c := range l.Wires[press] {
		times[c]++
	}
	for _, c := range slices.Compact(slices.Clone(l.Wires[press])) {
		to := l.PlaceOf(c)
		if length := int(distance(from, to.Middle)); length > Unit {
			gap := to.Middle.Sub(from).Mul(Unit / 2).Div(length)
			start, end := from.Add(gap), to.Middle.Sub(gap)
			fmt.Fprintf(&wires, "M%d %dL%d %d", start.X, start.Y, end.X, end.Y)
		}
		badges.WriteString(usesAt(fmt.Sprint("plus-", times[c]), to))
	}
	return `<path class="wires" d="` + wires.String() + `"/>` + badges.String()
}

// placed is SVG for art with a layout. White discs keep the track out of the cells.
func (a LineArt) placed(description, attributes string) string {
	var discs strings.Builder
	stamps := stamping{}
	for _, p := range a.Layout.Places {
		discs.WriteString(Circle(p.Middle.X, p.Middle.Y, Unit/2-2))
		stamps.put(a.Stamp(p.Cell), p.Corner().X, p.Corner().Y)
	}
	return fmt.Sprintf(`<svg role="img" aria-label="%s" viewBox="0 0 %d %d" %s><path fill="none" stroke="#000" stroke-width="1.5" d="%s"/><path fill="#fff" d="%s"/>%s%s</svg>`,
		html.EscapeString(description), Unit*a.Size.Cols, Unit*a.Size.Rows, attributes, a.Layout.Track, &discs, stamps.svg(), a.Layout.numbers("#000"))
}
