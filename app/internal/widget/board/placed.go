package board

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

// A view knows only the squares of the ground. On a plain grid those are the
// cells. This file is for a board with a Layout, whose cells stand anywhere on
// them. Such a board is small enough to be in the page whole.

// ground returns the size of the view.
func (b *Board) ground() puzzle.Size { return face.Scene{Size: b.Size, Layout: b.Layout}.Extent() }

func squareAt(p image.Point) puzzle.Cell {
	return puzzle.Cell{Row: p.Y / face.Unit, Col: p.X / face.Unit}
}

// under returns the squares under the middles of some cells.
func (b *Board) under(cells []puzzle.Cell) (squares []puzzle.Cell) {
	if b.Layout == nil {
		return cells
	}
	for _, c := range cells {
		squares = append(squares, squareAt(b.Layout.PlaceOf(c).Middle))
	}
	return squares
}

// covered returns squares that, if they are in view, show some cells whole.
func (b *Board) covered(cells ...puzzle.Cell) (squares []puzzle.Cell) {
	if b.Layout == nil {
		return cells
	}
	for _, c := range cells {
		corner := b.Layout.PlaceOf(c).Corner()
		squares = append(squares, squareAt(corner), squareAt(corner.Add(image.Pt(face.Unit-1, face.Unit-1))))
	}
	return squares
}

// nearestPlaced returns the cell nearest to a point of the port, and whether the point is on it.
func (b *Board) nearestPlaced(p point) (puzzle.Cell, bool) {
	p = p.Minus(b.view.origin()).Times(face.Unit / b.view.cell())
	return b.Layout.Nearest(image.Pt(int(p.X), int(p.Y)))
}

// cellAt returns the cell at a point of the port, or one that is off the board.
func (b *Board) cellAt(p point) puzzle.Cell {
	if b.Layout == nil {
		return b.view.at(p)
	}
	if c, on := b.nearestPlaced(p); on {
		return c
	}
	return puzzle.Cell{Row: -1, Col: -1}
}

// strokePlaced paints the cells that a line passes over. A stroke begins with the nearest.
func (b *Board) strokePlaced(from, to point, first bool) {
	way := to.Minus(from)
	steps := math.Ceil(1 + 4*math.Hypot(way.X, way.Y)/b.view.cell())
	for i := 0.0; i <= steps && b.Paint != nil; i++ {
		begins := first && i == 0
		if c, on := b.nearestPlaced(from.Plus(way.Times(i / steps))); begins || on && c != b.cursor {
			b.tell(c, func() { b.Paint(c, begins) })
		}
	}
}

// layers returns what is drawn beneath the cells, and over them.
func (b *Board) layers(v view) (beneath, over app.UI) {
	layer := func(class, content string) app.UI {
		return app.Raw(fmt.Sprintf(`<svg class="layer %s" aria-hidden="true" viewBox="0 0 %d %d">%s</svg>`, class, face.Unit*v.size.Cols, face.Unit*v.size.Rows, content))
	}
	switch {
	case v.tiny():
		return ui.Nothing(), ui.Nothing()
	case b.Layout == nil:
		return ui.Nothing(), ui.When(b.Flash != "", layer("over", b.Flash))
	}
	var preview string
	if b.pointing {
		preview = b.Layout.Preview(b.pointed)
	}
	return layer("beneath", b.Layout.Backdrop()), layer("over", preview+b.Flash)
}

// place writes all the cells if their places are new, and otherwise touches those that have changed.
func (g *grid) place(places []face.Place, cells map[puzzle.Cell]cell) {
	was := *g
	g.places, g.cells = places, cells
	if slices.Equal(was.places, places) {
		for i, p := range places {
			if now, before := cells[p.Cell], was.cells[p.Cell]; now != before {
				now.replace(before, g.placed.Index(i))
			}
		}
		return
	}
	var out strings.Builder
	for i, p := range places {
		if i == 0 || p.Cell.Row != places[i-1].Cell.Row {
			fmt.Fprintf(&out, `<div role="row" aria-rowindex="%d">`, p.Cell.Row+1)
		}
		g.writeCell(&out, p.Cell)
		if i == len(places)-1 || p.Cell.Row != places[i+1].Cell.Row {
			out.WriteString("</div>")
		}
	}
	g.element.Set("innerHTML", out.String())
	g.placed = g.element.Call("querySelectorAll", `[role="gridcell"]`)
	for i, p := range places {
		style := g.placed.Index(i).Get("style")
		style.Call("setProperty", "--x", float64(p.Corner().X)/face.Unit)
		style.Call("setProperty", "--y", float64(p.Corner().Y)/face.Unit)
	}
}

// dotSide is that of a placed cell on the overview's canvas, in pixels.
const dotSide = 8

func (b *Board) drawDots(canvas app.Value) {
	pen := canvas.Call("getContext", "2d")
	pen.Call("clearRect", 0, 0, canvas.Get("width"), canvas.Get("height"))
	for _, p := range b.Layout.Places {
		pen.Set("fillStyle", fmt.Sprintf("#%06x", b.Look(p.Cell).Dot()))
		pen.Call("beginPath")
		pen.Call("arc", float64(p.Middle.X*dotSide)/face.Unit, float64(p.Middle.Y*dotSide)/face.Unit, 0.45*dotSide, 0, 2*math.Pi)
		pen.Call("fill")
	}
}
