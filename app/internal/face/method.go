package face

import "crosswise/solver/puzzle"

// A Method shows a puzzle's solver at work, on a small board that the reader
// can change.
type Method struct {
	// Idea goes above the board, and Ending below the drawings.
	Idea, Ending string
	// Examples are boards to start from. The first is shown at first.
	Examples []Example
	// Change returns a new board, after a touch on a cell. A right click goes
	// back. Prompt tells the reader what it does.
	Change func(b puzzle.Board, c puzzle.Cell, back bool) puzzle.Board
	Prompt string
	// Work runs the solver on a valid puzzle. It runs on the page's own thread,
	// so the boards must keep it to milliseconds.
	Work func(puzzle.Puzzle) Working
}

// An Example is a board with a name.
type Example struct {
	Name  string
	Board puzzle.Board
}

// A Working is what a solver makes of one board.
type Working struct {
	// Scene is the board itself, and Verdict the outcome in a sentence.
	Scene    Scene
	Verdict  string
	Drawings []Drawing
}

// A Drawing is one thing that a solver works with.
type Drawing struct {
	// Picture is SVG markup that describes itself to a screen reader. It is as
	// wide as a phone, or half that if Small.
	Picture string
	Small   bool
	Caption string
	// Steps are numbered below the caption.
	Steps []string
}
