package main

import (
	"bytes"
	_ "embed"
	"slices"
	"strings"

	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// gallery has a drawing on each line. In a drawing '.' is the
// background, '#' the first colour, and digits the further ones.
//
//go:embed pictures.txt
var gallery string

// longestSide keeps a board easy to tap on a phone.
const longestSide = 7

// A picture is a grid of states, as digits.
type picture struct {
	drawing string // the same in every frame
	puzzle.Grid
}

func (p picture) states() int { return int(slices.Max(p.Cells)-'0') + 1 }

// pictures returns every picture of the gallery in every frame: with no margin,
// or one of a line on opposite sides or all round.
func pictures() (all []picture) {
	for drawing := range strings.FieldsSeq(gallery) {
		g := puzzle.MustGrid(strings.NewReplacer(".", "0", "#", "1").Replace(drawing))
		for _, margin := range []puzzle.Size{{}, {Rows: 1, Cols: 1}, {Rows: 1}, {Cols: 1}} {
			framed := puzzle.NewGrid(puzzle.Size{Rows: g.Rows + 2*margin.Rows, Cols: g.Cols + 2*margin.Cols}, '0')
			for row := range g.Rows {
				copy(framed.Row(row + margin.Rows)[margin.Cols:], g.Row(row))
			}
			if max(framed.Rows, framed.Cols) <= longestSide {
				all = append(all, picture{drawing, framed})
			}
		}
	}
	return all
}

// A use makes a board of a picture. It returns any rule words that it needs.
type use func(picture) (board puzzle.Grid, words string)

// asBoard uses a picture as the board.
func asBoard(p picture) (puzzle.Grid, string) {
	if p.states() > 2 {
		return p.Grid, ""
	}
	return recoloured(p, buns.Bun, buns.Donut), ""
}

// asAim uses a picture as the aim, to be reached from an empty board.
func asAim(p picture) (puzzle.Grid, string) {
	return recoloured(p, buns.Bun, buns.Bun), "aim=" + p.String()
}

// asShape uses a picture as the shape of a board of donuts, among holes.
func asShape(p picture) (puzzle.Grid, string) { return recoloured(p, buns.Hole, buns.Donut), "" }

func recoloured(p picture, background, colour byte) puzzle.Grid {
	cells := bytes.ReplaceAll(p.Cells, []byte{'0'}, []byte{background})
	return puzzle.Grid{Size: p.Size, Cells: bytes.ReplaceAll(cells, []byte{'1'}, []byte{colour})}
}
