package face

import (
	"fmt"

	"crosswise/solver/puzzle"
)

// A Gesture is a tap on a cell, or a swipe from it.
type Gesture struct {
	Row, Col int
	// Down and Right are the way of a swipe, each -1, 0 or 1. A tap has neither.
	Down, Right int
}

func (g Gesture) swipes() bool { return g.Down != 0 || g.Right != 0 }

// after returns the position that a gesture leads to, as it would in play.
func (f *Face) after(p puzzle.Puzzle, position puzzle.Grid, g Gesture) puzzle.Grid {
	c, next := puzzle.Cell{Row: g.Row, Col: g.Col}, position.Clone()
	if g.swipes() {
		next.Set(c, f.Swipe(position.At(c), g.Down, g.Right))
	} else {
		next.Set(c, f.Tools[0].Apply(Tap{Position: position, Cell: c, Choices: p.Choices(c)}))
	}
	return next
}

// NextGesture returns what to do in the first lesson: tap any stray move away,
// and then make FirstMove.
func (f *Face) NextGesture(p puzzle.Puzzle, position puzzle.Grid) Gesture {
	first := puzzle.Cell{Row: f.FirstMove.Row, Col: f.FirstMove.Col}
	for c, mark := range puzzle.Start(p).All() {
		if c != first && position.At(c) != mark {
			return Gesture{Row: c.Row, Col: c.Col}
		}
	}
	return f.FirstMove
}

// Finger returns the markup of a hand that makes the gesture, to lay over a
// scene. It is drawn where the gesture ends. The style sheet moves
// it there, and knows that a swipe covers a fifth of the board each way.
func (g Gesture) Finger(s Scene) string {
	width, height, middle := Unit*s.Extent().Cols, Unit*s.Extent().Rows, s.PlaceOf(puzzle.Cell{Row: g.Row, Col: g.Col}).Middle
	x, y, right, down := middle.X, middle.Y, g.Right*width/5, g.Down*height/5
	svg := fmt.Sprintf(`viewBox="0 0 %d %d"`, width, height)
	return fmt.Sprintf(`<div class="finger" aria-hidden="true" data-down="%d" data-right="%d">`, g.Down, g.Right) +
		fmt.Sprintf(`<svg class="trail" %s><path d="M%d %dl%d %d"/></svg>`, svg, x, y, right, down) +
		fmt.Sprintf(`<svg class="hand" %s><g transform="translate(%d %d)"><use href="#s-hand"/></g></svg></div>`, svg, x+right, y+down)
}
