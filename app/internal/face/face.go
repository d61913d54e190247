// Package face says how each puzzle looks and reads to a player: its pieces,
// its tools, its words and its course. The rules stay in package solver. A
// cell is drawn as a stack of sprites, which serve the screen and the exports
// alike.
package face

import (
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

// ByPresses reports whether an answer is a set of presses, which is shown as
// marks for the player to follow rather than played out.
func (f *Face) ByPresses() bool { return f.Kind.Goal == puzzle.Fewest }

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

func board(rows string, count int) puzzle.Board {
	return puzzle.Board{Grid: puzzle.MustGrid(rows), Count: count}
}
