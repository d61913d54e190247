package paper

import (
	"cmp"
	"fmt"
	"html"
	"image"
	"math"
	"strings"

	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// Bounds on a picture's boards, in pixels. They keep its canvas small enough
// for a phone, and quick to compress.
const (
	widestCell  = 96
	longestSide = 4096
	mostArea    = 2560 * 2560
	narrowest   = 560 // leaves room for the text
	largestFont = 40
)

// A Picture is a puzzle in colour, above what it takes to solve it.
//
// A browser needs minutes to draw many thousands of sprites, and a moment to
// copy as many squares of pixels. So a picture comes in parts: a backdrop, a
// strip with one tile for each different cell, and where the tiles go.
type Picture struct {
	Size image.Point
	// Cell is the side of a tile. Places has the corners of each tile's copies.
	Cell   int
	Places [][]image.Point

	sprites  string
	title    string
	backdrop strings.Builder
	tiles    []string       // stacks of sprites
	tileOf   map[string]int // the inverse of tiles

	margin, font int
}

// NewPicture lays out a puzzle as it is set, or with the answer in best.
func NewPicture(link solver.Link, name string, best puzzle.Result, answered bool) *Picture {
	f, board := faces.Of(link.Puzzle), link.Puzzle.Board()
	scene := f.Blank(board)
	if answered && !best.Grid.IsZero() {
		scene = f.Solution(link.Puzzle, best.Grid)
	}
	size, boards, in := scene.Extent(), 1, f.Ink.InsetsOf(board)
	if !in.Target.Grid.IsZero() {
		boards++
	}
	p := &Picture{sprites: face.Sprites + f.Sprites, title: cmp.Or(link.Title, name), tileOf: map[string]int{}}
	p.Cell = min(widestCell, longestSide/max(boards*size.Rows, size.Cols), int(math.Sqrt(mostArea/float64(boards*size.Rows*size.Cols))))
	width := max(narrowest, p.Cell*size.Cols)
	p.font = min(width/32, largestFont)
	p.margin = p.font
	p.Size = image.Pt(width+2*p.margin, p.margin)

	p.backdrop.WriteString(`<rect width="100%" height="100%" fill="#fff"/>`)
	p.write(say.Isolate(p.title), p.font*4/3, "bold")
	p.write(say.Facts(say.By(link.Author), facts(link)), p.font, "normal")
	p.place(f, scene)
	if answered {
		p.write(say.Text("paper.answer", "verdict", verdict(link.Puzzle, best)), p.font, "bold")
	}
	p.write(say.Message(f.Ink.Task(board, best)), p.font, "bold")
	p.write(say.Message(f.Ink.Rules), p.font*5/6, "normal")
	if boards > 1 {
		p.write(say.Text("paper.target"), p.font, "bold")
		p.place(f, f.Blank(in.Target))
	}
	if reach := in.Reach; !reach.IsZero() {
		p.write(say.Text("paper.reach"), p.font, "bold")
		cell := 2 * p.font
		p.backdrop.WriteString(reach.SVG(say.Text("paper.reach"), box(p.margin, p.Size.Y, cell*reach.Size.Cols, cell*reach.Size.Rows)))
		p.Size.Y += cell * reach.Size.Rows
	}
	p.Size.Y += p.margin
	return p
}

// write adds a paragraph at the foot of the picture.
func (p *Picture) write(text string, font int, weight string) {
	start, direction := p.margin, "ltr"
	if say.RightToLeft() {
		start, direction = p.Size.X-p.margin, "rtl"
	}
	for _, line := range wrap(text, 2*(p.Size.X-2*p.margin)/font) {
		fmt.Fprintf(&p.backdrop, `<text x="%d" y="%d" font-size="%d" font-weight="%s" direction="%s">%s</text>`,
			start, p.Size.Y+font, font, weight, direction, xmlText(line))
		p.Size.Y += font * 4 / 3
	}
	p.Size.Y += font / 4
}

// place adds a board at the foot of the picture.
func (p *Picture) place(f *face.Face, s face.Scene) {
	size := image.Pt(s.Extent().Cols, s.Extent().Rows).Mul(p.Cell)
	corner := image.Pt((p.Size.X-size.X)/2, p.Size.Y+p.font/3)
	fmt.Fprintf(&p.backdrop, `<svg %s viewBox="0 0 %d %d">%s</svg>`, box(corner.X, corner.Y, size.X, size.Y), face.Unit*s.Extent().Cols, face.Unit*s.Extent().Rows, f.Ground(s))
	for place := range s.Places() {
		stack := s.Look(place.Cell).Sprites
		if stack == "" {
			continue
		}
		tile, known := p.tileOf[stack]
		if !known {
			tile = len(p.tiles)
			p.tileOf[stack], p.tiles, p.Places = tile, append(p.tiles, stack), append(p.Places, nil)
		}
		p.Places[tile] = append(p.Places[tile], corner.Add(place.Corner().Mul(p.Cell).Div(face.Unit)))
	}
	p.Size.Y = corner.Y + size.Y + p.font*2/3
}

// SVG returns the whole picture as a file.
func (p *Picture) SVG() string {
	var tiles strings.Builder
	for i, stack := range p.tiles {
		fmt.Fprintf(&tiles, `<defs><g id="t%d">%s</g></defs>`, i, sprite(stack, 0, 0, p.Cell))
		for _, at := range p.Places[i] {
			fmt.Fprintf(&tiles, `<use href="#t%d" x="%d" y="%d"/>`, i, at.X, at.Y)
		}
	}
	return p.file(p.Size, p.backdrop.String()+tiles.String())
}

// Backdrop returns an SVG file of all but the tiles.
func (p *Picture) Backdrop() string { return p.file(p.Size, p.backdrop.String()) }

// Strip returns an SVG file of the tiles, side by side.
func (p *Picture) Strip() string {
	var tiles strings.Builder
	for i, stack := range p.tiles {
		tiles.WriteString(sprite(stack, i*p.Cell, 0, p.Cell))
	}
	return p.file(image.Pt(max(1, len(p.tiles))*p.Cell, p.Cell), tiles.String())
}

func (p *Picture) file(size image.Point, content string) string {
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="system-ui, sans-serif"><title>%s</title><defs>%s</defs>%s</svg>`,
		size.X, size.Y, xmlText(p.title), p.sprites, content)
}

// xmlText escapes text, and drops the characters that would spoil an XML file.
func xmlText(text string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xfffe || r == 0xffff {
			return -1
		}
		return r
	}, text))
}

func sprite(stack string, x, y, side int) string {
	return strings.Replace(face.Icon(stack), "<svg ", "<svg "+box(x, y, side, side)+" ", 1)
}

func box(x, y, width, height int) string {
	return fmt.Sprintf(`x="%d" y="%d" width="%d" height="%d"`, x, y, width, height)
}
