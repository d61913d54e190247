package rooks

import (
	"slices"

	"crosswise/solver/puzzle"
)

// A view is the first rook or wall on either side of a square, in its row and in
// its column. It is the zero piece where there is none.
type view [2][2]piece

// TapOrder returns what a square can hold, in the order for a player to go
// through: nothing, the colour that makes more pairs there, and the other colour.
// White wins a tie. What the square holds now makes no difference.
func TapOrder(position puzzle.Grid, c puzzle.Cell) string {
	v := viewFrom(position, c, nil)
	if v.count(White) > v.count(Black) {
		return ".BW"
	}
	return ".WB"
}

// A piece is a square with its mark.
type piece struct {
	cell puzzle.Cell
	mark byte
}

// viewFrom looks along a square's lines. Besides walls, the blocked squares stop
// the view: those are where rooks may yet come.
func viewFrom(position puzzle.Grid, from puzzle.Cell, blocked []puzzle.Cell) view {
	look := func(down, right int) piece {
		for c := from; ; {
			c.Row, c.Col = c.Row+down, c.Col+right
			if !position.Contains(c) || slices.Contains(blocked, c) {
				return piece{}
			}
			if mark := position.At(c); mark != Empty {
				return piece{c, mark}
			}
		}
	}
	return view{{look(0, -1), look(0, 1)}, {look(-1, 0), look(1, 0)}}
}

func (v view) count(rook byte) (n int) {
	for _, end := range [...]piece{v[0][0], v[0][1], v[1][0], v[1][1]} {
		if end.mark == rook {
			n++
		}
	}
	return n
}

func (v view) sees(rook byte) bool { return v.count(rook) > 0 }

// partners returns a rook for each pair that a new one would add, and two of them
// that it would come between, if any.
func (v view) partners(rook byte) (all, between []puzzle.Cell) {
	for _, ends := range v {
		if ends[0].mark == rook || ends[1].mark == rook {
			continue // a pair made on the other side replaces one that was there
		}
		var line []puzzle.Cell
		for _, end := range ends {
			if isRook(end.mark) {
				line = append(line, end.cell)
			}
		}
		all = append(all, line...)
		if len(line) == 2 {
			between = line
		}
	}
	return all, between
}
