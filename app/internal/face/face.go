// Package face says how each puzzle looks and reads to a player: its pieces,
// its tools, its words and its course. The rules stay in package solver. A
// cell is drawn as a stack of sprites, which serve the screen and the exports
// alike.
package face

import (
	"fmt"
	"strings"

	"crosswise/solver/puzzle"
)

// All returns the faces, in the order of the menu.
func All() []*Face { return []*Face{&towersFace, &rooksFace, &bunsFace} }

// Named returns the face of the kind with a name, or nil.
func Named(name string) *Face {
	for _, f := range All() {
		if f.Kind.Name == name {
			return f
		}
	}
	return nil
}

// Of returns a puzzle's face.
func Of(p puzzle.Puzzle) *Face { return Named(p.Kind().Name) }

// A Face is the player's side of one kind of puzzle.
type Face struct {
	Kind  *puzzle.Kind
	Title string
	Aim   string   // the rules in a line
	Rules []string // the rules in full
	// Sample is a game under way, for the home page and the rules card.
	Sample Example
	// Ground is the two colours of the chequered ground in a picture.
	Ground [2]string

	// Side is that of the first puzzle and of a new draft. DailySide is that
	// of the daily puzzle, and can never change.
	Side, DailySide int

	Draw func(puzzle.Board, puzzle.Grid) Scene
	// Reach returns the cells that a move changes, if more than its own.
	Reach func(puzzle.Size, puzzle.Cell) []puzzle.Cell
	// Tools are the ways to move. The first is a plain tap.
	Tools []Tool
	// Pieces are what the editor paints with.
	Pieces []Piece
	Course []Lesson
	Method Method
}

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

// A Tool is a way to move.
type Tool struct {
	Name, Sprites string
	Help          string // for a tool that does not explain itself
	// Key is an arrow key that uses the tool when Shift is held.
	Key string
	// Apply returns the mark that follows one. A right click goes back.
	Apply func(mark byte, back bool) byte
}

// A Piece is a symbol that a board may hold.
type Piece struct {
	Symbol        byte
	Name, Sprites string
}

// An Example is a board with a position on it.
type Example struct {
	Board    puzzle.Board
	Position puzzle.Grid
}

// A Lesson is a tiny board that teaches one idea.
type Lesson struct {
	Title, Text string
	Board       puzzle.Board
}

// Puzzle returns the puzzle on a board that is written in this package.
func (f *Face) Puzzle(b puzzle.Board) puzzle.Puzzle {
	p, err := f.Kind.New(b)
	if err != nil {
		panic(err)
	}
	return p
}

// Lesson returns the place of a board in the course, or -1.
func (f *Face) Lesson(b puzzle.Board) int {
	for i, lesson := range f.Course {
		if lesson.Board.Count == b.Count && lesson.Board.Grid.Equal(b.Grid) {
			return i
		}
	}
	return -1
}

// Blank returns the scene of a board before any move. The board need not be
// a valid puzzle.
func (f *Face) Blank(b puzzle.Board) Scene {
	if f.ByPresses() {
		return f.Draw(b, puzzle.NewGrid(b.Grid.Size, f.Kind.Marks[0]))
	}
	return f.Draw(b, b.Grid)
}

// ByPresses reports whether an answer is a set of presses, which is shown as
// marks for the player to follow rather than played out.
func (f *Face) ByPresses() bool { return f.Kind.Goal == puzzle.Fewest }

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
	Press    = Marker{sprite: "press", label: "press here", tint: 0x29241f}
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

// cycle returns a tool's function that steps through some marks.
func cycle(marks string) func(byte, bool) byte {
	return func(mark byte, back bool) byte {
		step := 1
		if back {
			step = len(marks) - 1
		}
		return marks[(strings.IndexByte(marks, mark)+step)%len(marks)]
	}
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

func outOf(n int, total any) string { return fmt.Sprintf("%d / %v", n, total) }

func board(rows string, count int) puzzle.Board {
	return puzzle.Board{Grid: puzzle.MustGrid(rows), Count: count}
}
