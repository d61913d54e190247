package puzzle

// A Move puts a mark in a cell of a position.
type Move struct {
	Cell Cell
	Mark byte
}

// A Hint is advice in two stages: a reason to think about, then the moves.
// Making the moves of one hint after another always wins.
type Hint struct {
	// Idea is a fixed name for the kind of reasoning, such as "what-if".
	Idea string
	// Wrong says that no best answer extends the position, and that the hint
	// is about what to take back.
	Wrong bool
	// Unproven says that the hint only points the way to a known answer: its
	// Reason does not show that the move is the only good one.
	Unproven bool

	// Reason is the first stage, in plain words. It calls Cells "ringed".
	Reason string
	Cells  []Cell
	// Steps walk through a reason that is too long to see at once.
	Steps []Step

	// Moves are the second stage, and Action says them in a sentence. There
	// are none if the game is won or cannot be.
	Moves  []Move
	Action string

	// Guide is for the next call of Hint on the same puzzle.
	Guide Guide
}

// A Step is one link in a chain of reasoning.
type Step struct {
	Text  string
	Cells []Cell
	// Moves are supposed, not made: they are shown on top of the position
	// and of the earlier steps' moves.
	Moves []Move
}

// A Guide is what is already known of a puzzle, from Solve or an earlier hint.
// It saves work, and keeps hints heading for one answer where the best is
// unproven. The zero Guide knows nothing.
type Guide struct {
	Answer Grid // a valid answer
	Bound  int  // as in a Result; it counts only beside an Answer
}
