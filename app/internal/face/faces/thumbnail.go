package faces

import "crosswise/solver/puzzle"

// Thumbnail returns a small picture of a puzzle before the first move.
func Thumbnail(p puzzle.Puzzle) string {
	f := Of(p)
	return f.Thumbnail(f.Blank(p.Board()))
}
