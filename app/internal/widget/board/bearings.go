package board

import (
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

// rulers number the rows and columns of a large board, along the port's edges.
// Screen readers have the numbers from the grid.
func rulers(v view) app.UI {
	if !v.zoomable() || v.tiny() {
		return ui.Nothing()
	}
	every := 1
	if v.cell() < fingerCell {
		every = 5
	}
	ruler := func(class string, s span) string {
		var numbers strings.Builder
		for n := s.from + 1; n <= s.to; n++ {
			if n%every == 0 {
				fmt.Fprintf(&numbers, `<i data-number="%s"></i>`, say.Number(n))
			} else {
				numbers.WriteString("<i></i>")
			}
		}
		return fmt.Sprintf(`<div class="ruler %s"><div>%s</div></div>`, class, &numbers)
	}
	window := v.window()
	return app.Raw(`<div aria-hidden="true">` + ruler("across", window.cols()) + ruler("down", window.rows()) + "</div>")
}

// ways are the sides of the port.
var ways = [...]string{"up", "left", "right", "down"}

// beyond sorts the cells that are out of view by the side that they lie furthest beyond.
func (v view) beyond(cells []puzzle.Cell) (sides [len(ways)][]puzzle.Cell) {
	if !v.measured() || v.whole() {
		return sides
	}
	for _, c := range cells {
		middle := v.origin().Plus(point{X: float64(c.Col) + 0.5, Y: float64(c.Row) + 0.5}.Times(v.cell()))
		past := middle.Minus(v.port())
		furthest, distance := -1, 0.0
		for side, d := range [len(ways)]float64{-middle.Y, -middle.X, past.X, past.Y} {
			if d > distance {
				furthest, distance = side, d
			}
		}
		if furthest >= 0 {
			sides[furthest] = append(sides[furthest], c)
		}
	}
	return sides
}

// signposts point to the ringed cells that are out of view, and lead to the nearest.
func (b *Board) signposts(v view) app.UI {
	sides := v.beyond(b.under(b.Ringed))
	return ui.Div("signposts", ui.Each(sides[:], func(side int, cells []puzzle.Cell) app.UI {
		if len(cells) == 0 {
			return ui.Nothing()
		}
		return ui.Glyph(say.Text("ui.ringed-beyond", "n", len(cells), "way", ways[side]), "back", func() {
			b.change(func(v *view) { v.show(v.nearestFirst(cells)) })
		}).DataSet("way", ways[side])
	})...)
}

// nearestFirst sorts cells by their distance from the middle of the port.
func (v view) nearestFirst(cells []puzzle.Cell) []puzzle.Cell {
	middle := v.at(v.middle())
	distance := func(c puzzle.Cell) int {
		rows, cols := c.Row-middle.Row, c.Col-middle.Col
		return rows*rows + cols*cols
	}
	return slices.SortedFunc(slices.Values(cells), func(a, b puzzle.Cell) int { return distance(a) - distance(b) })
}
