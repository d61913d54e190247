package face

import (
	"fmt"
	"strings"

	"crosswise/solver/puzzle"
)

// A Scene is a position as the player sees it.
type Scene struct {
	Look func(puzzle.Cell) Look
	// Figures are the counters beside the board.
	Figures func(Score) []Figure
	// Advice says what still stands between the position and a win, where
	// the player may think that nothing does.
	Advice func(best puzzle.Result) string
	// Spare is the number of pieces still to place, where they are counted.
	Spare int
}

// A Look is a cell as it is seen and as it is read aloud.
type Look struct {
	Sprites string // from the bottom up, with spaces between
	Label   string
	Tint    uint32 // 0xRRGGBB where it is too small to draw, or 0 for the ground
}

// A Score is what the counters need beside the position.
type Score struct {
	Moves int
	Best  puzzle.Result // zero while nothing is known
}

// A Figure is one counter.
type Figure struct{ Value, Caption string }

// Blank returns the scene of a board before any move. The board need not be
// a valid puzzle.
func (f *Face) Blank(b puzzle.Board) Scene {
	if f.ByPresses() {
		return f.Draw(b, puzzle.NewGrid(b.Grid.Size, f.Kind.Marks[0]))
	}
	return f.Draw(b, b.Grid)
}

// Solution returns the scene that shows how to reach an answer.
func (f *Face) Solution(b puzzle.Board, answer puzzle.Grid) Scene {
	if f.ByPresses() {
		return f.withPresses(f.Blank(b), answer)
	}
	return f.Draw(b, answer)
}

// Played returns the scene that shows where an answer leads.
func (f *Face) Played(b puzzle.Board, answer puzzle.Grid) Scene {
	if f.ByPresses() {
		return f.withPresses(f.Draw(b, answer), answer)
	}
	return f.Draw(b, answer)
}

func (f *Face) withPresses(s Scene, presses puzzle.Grid) Scene {
	return s.Marking(Press, func(c puzzle.Cell) bool { return presses.At(c) != f.Kind.Marks[0] })
}

// A Marker draws attention to a cell.
type Marker struct {
	sprite, label string
	tint          uint32
	beneath       bool
}

// The markers.
var (
	Ring     = Marker{sprite: "ring", label: "ringed", tint: 0xffb000}
	Flag     = Marker{sprite: "flag", label: "marked", tint: 0xc4170c}
	Press    = Marker{sprite: "press", label: "press here", tint: 0x1f8fff}
	Supposed = Marker{sprite: "supposed", label: "supposed", tint: 0x5b3fc4, beneath: true}
)

// Marking returns the scene with a marker on some cells.
func (s Scene) Marking(m Marker, marked func(puzzle.Cell) bool) Scene {
	plain := s.Look
	s.Look = func(c puzzle.Cell) Look {
		look := plain(c)
		if !marked(c) {
			return look
		}
		if m.beneath {
			return Look{m.sprite + " " + look.Sprites, look.Label + ", " + m.label, m.tint}
		}
		return Look{look.Sprites + " " + m.sprite, look.Label + ", " + m.label, m.tint}
	}
	return s
}

// Among returns a test for being one of some cells.
func Among(cells []puzzle.Cell) func(puzzle.Cell) bool {
	set := make(map[puzzle.Cell]bool, len(cells))
	for _, c := range cells {
		set[c] = true
	}
	return func(c puzzle.Cell) bool { return set[c] }
}

// sides is a set of a cell's four sides, to which lines run from its middle.
type sides uint8

const (
	left sides = 1 << iota
	right
	up
	down
)

// sprites names one sprite for each side in the set.
func (s sides) sprites(prefix string) string {
	var names strings.Builder
	for i, side := range [...]string{"-left ", "-right ", "-up ", "-down "} {
		if s&(1<<i) != 0 {
			names.WriteString(prefix + side)
		}
	}
	return names.String()
}

// counter returns a figure whose caption begins with the noun that it counts.
func counter(n int, noun, rest string) Figure {
	value, caption, _ := strings.Cut(puzzle.Quantity(n, noun), " ")
	return Figure{value, caption + rest}
}

func outOf(n int, total any) string { return fmt.Sprintf("%d / %v", n, total) }
