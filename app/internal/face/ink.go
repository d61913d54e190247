package face

import (
	"fmt"
	"html"
	"strings"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// Ink is how a puzzle goes on paper, where nothing can be tapped or asked.
type Ink struct {
	// Rules hold for every board of the kind.
	Rules words.Message
	// Key says how to read an answer, unless that is plain.
	Key words.Message
	// Task returns what else it takes to solve a board: its count, its target
	// and its variant. The result may be zero.
	Task func(puzzle.Board, puzzle.Result) words.Message
	// Draw returns a board, with an answer on it unless that is zero.
	Draw func(b puzzle.Board, answer puzzle.Grid) LineArt
	// Insets, if set, returns the drawings that a task refers to.
	Insets func(puzzle.Board) Insets
}

// Insets are drawn beside a board. Each is zero where it is not needed.
type Insets struct {
	Target puzzle.Board // what the board must come to look like
	Reach  LineArt      // what a move changes
}

// InsetsOf returns the insets of a board.
func (ink Ink) InsetsOf(b puzzle.Board) Insets {
	if ink.Insets == nil {
		return Insets{}
	}
	return ink.Insets(b)
}

// LineArt is a grid in black on white, which survives a photocopier and leaves
// room for a pencil.
type LineArt struct {
	Size  puzzle.Size // that of the Layout, if there is one
	Stamp func(puzzle.Cell) Stamp
	// Layout, if set, takes the place of the grid. Stamps then draw their own edges.
	Layout *Layout
}

// A Stamp is SVG path data for a cell of 100 units, to be outlined and to be
// filled.
type Stamp struct{ Line, Fill string }

// Hatching is the stamp of a cell that takes no part.
var Hatching = Stamp{Line: "M0 33l33-33M0 67l67-67M0 100l100-100M33 100l67-67M67 100l33-33"}

// With returns two stamps in one cell.
func (s Stamp) With(other Stamp) Stamp { return Stamp{s.Line + other.Line, s.Fill + other.Fill} }

// Circle returns the path data of a circle. It is four curves, since a PDF would
// spell each of two arcs as eight.
func Circle(x, y, radius int) string {
	const handle = 0.5523 // of the radius: the length that brings a curve nearest to a quarter circle
	k := handle * float64(radius)
	return fmt.Sprintf("M%[1]d %[2]dc0-%.1[4]f %.1[5]f-%[3]d %[3]d-%[3]ds%[3]d %.1[5]f %[3]d %[3]ds-%.1[5]f %[3]d-%[3]d %[3]ds-%[3]d-%.1[5]f-%[3]d-%[3]dz",
		x-radius, y, radius, k, float64(radius)-k)
}

// IsZero reports whether there is nothing to draw.
func (a LineArt) IsZero() bool { return a.Stamp == nil }

// SVG draws the art as a few paths, however large it is. The attributes go on
// the svg element as they are.
func (a LineArt) SVG(description, attributes string) string {
	if a.Layout != nil {
		return a.placed(description, attributes)
	}
	var grid strings.Builder
	stamps := stamping{}
	width, height := Unit*a.Size.Cols, Unit*a.Size.Rows
	for row := 1; row < a.Size.Rows; row++ {
		fmt.Fprintf(&grid, "M0 %dh%d", Unit*row, width)
	}
	for col := 1; col < a.Size.Cols; col++ {
		fmt.Fprintf(&grid, "M%d 0v%d", Unit*col, height)
	}
	for i := range a.Size.Rows * a.Size.Cols {
		c := a.Size.Cell(i)
		if stamp := a.Stamp(c); stamp != (Stamp{}) {
			stamps.put(stamp, Unit*c.Col, Unit*c.Row)
		}
	}
	return fmt.Sprintf(`<svg role="img" aria-label="%s" viewBox="-4 -4 %d %d" %s><g fill="none" stroke="#000" stroke-linejoin="round">`+
		`<rect width="%d" height="%d" fill="#fff" stroke-width="4"/><path stroke-width="1.5" d="%s"/></g>%s</svg>`,
		html.EscapeString(description), width+8, height+8, attributes, width, height, grid.String(), stamps.svg())
}
