package puzzle

import "crosswise/solver/words"

// A Move puts a mark in a cell of a position.
type Move struct {
	Cell Cell
	Mark byte
}

// A Hint is advice in three stages: what to do, why, and the moves themselves.
// Making the moves of one hint after another always wins.
type Hint struct {
	// Idea is a fixed name for the kind of reasoning, such as "what-if".
	Idea string
	// Wrong says that no best answer can be reached without taking a move back,
	// and that the hint is about that move.
	Wrong bool
	// Unproven says that the hint only follows a known answer: its
	// Steps do not show that the move is the only good one.
	Unproven bool

	// Advice is the conclusion, in one short line. It speaks of Cells, which the
	// player sees ringed.
	Advice words.Message
	Cells  []Cell
	// Steps walk through the reason.
	Steps []Step

	// Moves are the last stage, and Action says them in a sentence. There
	// are none if the game is won or cannot be.
	Moves  []Move
	Action words.Message

	// Guide is for the next call of Hint on the same puzzle.
	Guide Guide
}

// A Step is one link in a chain of reasoning.
type Step struct {
	Text  words.Message
	Cells []Cell
	// Moves are supposed, not made: they are shown on top of the position
	// and of the earlier steps' moves.
	Moves []Move
	// Primer says that the step explains a term, as many hints begin by doing.
	// A player who has read a step with the same key can do without it.
	Primer bool
}

// A Guide is what is already known of a puzzle, from Solve or an earlier hint.
// It saves work, and makes all hints lead to the same answer when the best is
// unproven. The zero Guide knows nothing.
type Guide struct {
	Answer Grid // a valid answer
	Bound  int  // as in a Result; ignored without an Answer
}
