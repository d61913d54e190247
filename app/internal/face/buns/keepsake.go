package buns

import (
	"crosswise/app/internal/face"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// keepsake draws the picture that a board began as, or the one that it had to
// become: won boards all look alike. Blank cells are left out, so that it stands out.
func keepsake(b puzzle.Board) face.Scene {
	picture, rules := b.Grid, rulesOf(b)
	if aimCode(rules) == aimPicture {
		picture = targetOf(rules, b.Grid)
	}
	if layout := arrangementOf(rules, b.Grid).layout; layout != nil { // its shape is the picture
		return plainScene(picture, layout, style{})
	}
	return face.Scene{Size: b.Grid.Size, Look: func(c puzzle.Cell) face.Look {
		switch symbol := picture.At(c); symbol {
		case buns.Bun, buns.Hole, '0':
			return face.Look{}
		default:
			return looks[symbol]
		}
	}}
}
