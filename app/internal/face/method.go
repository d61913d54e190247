package face

import (
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A Method shows a puzzle's solver at work, on a small board that the reader
// can change.
type Method struct {
	Problem Problem
	// Algebra, if there is any, is the plain way, and comes before all the rest.
	Algebra *Algebra
	// Idea goes above the board, and Ending below the drawings.
	Idea, Ending words.Message
	// Examples are boards to start from. The first is shown at first.
	Examples []Example
	// Change returns a new board, after a touch on a cell. A right click goes
	// back. Prompt tells the reader what it does.
	Change func(b puzzle.Board, c puzzle.Cell, back bool) puzzle.Board
	Prompt words.Message
	// Work runs the solver and draws with some switches on. It runs on the
	// page's own thread, so the boards must keep it to milliseconds.
	Work func(p puzzle.Puzzle, on []string) Working
}

// A Problem is the contest problem that a puzzle began as.
type Problem struct {
	// Task says what to find, and Format how the input and output are written.
	Task, Format, Source words.Message
	Sample               puzzle.Board
}

// An Example is a board with a name.
type Example struct {
	Name  words.Message
	Board puzzle.Board
}

// NewExample returns an example of the classic rules, from rows with "/" between them.
func NewExample(name words.Message, rows string, count int) Example {
	return Example{name, puzzle.Board{Grid: puzzle.MustGrid(rows), Count: count}}
}

// A Working is what a solver makes of one board.
type Working struct {
	// Scene is the board itself, and Verdict the outcome in a sentence.
	Scene    Scene
	Verdict  words.Message
	Drawings []Drawing
}

// A Drawing is one thing that a solver works with.
type Drawing struct {
	// Scene is drawn small. Diagram, in its place, is SVG markup as wide as a
	// phone, which describes itself to a screen reader.
	Scene   Scene
	Diagram string
	Caption words.Message
	Steps   []words.Message // are numbered below the caption
}
