package solver

import (
	"io"

	"crosswise/solver/internal/link"
	"crosswise/solver/internal/read"
	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
)

type (
	// Options say what a text leaves unsaid: its Kind, its Rules, the symbols
	// that are Lit and a Hole, the Size of its boards, and whether Each of
	// several puzzles is wanted. MaxSide limits the rows and columns.
	Options = read.Options
	// A Reading is a [Pack] of what a text holds, with how it was taken.
	Reading = read.Reading
	// An Answer is someone's output for a puzzle: a Grid, a Value, or NoSolution.
	Answer = read.Answer

	// An InputError is any fault in a text, with its Line and Column if it has a place.
	InputError = scan.InputError
	// An AmbiguousError is the fault of a text that could be several puzzles.
	// Each of its Choices has a Name, and the Options that read the text so.
	AmbiguousError = read.AmbiguousError
	// A SizeError is the fault of a board that is larger than the caller allows.
	SizeError = link.SizeError
)

// ErrEmpty is the fault of a text that holds no puzzle.
var ErrEmpty = link.ErrEmpty

// Read reads one puzzle of a kind, with up to maxSide rows and columns. If kind is
// nil, the text decides it.
func Read(r io.Reader, kind *puzzle.Kind, maxSide int) (Link, error) {
	reading, err := read.Text(r, Options{Kind: kind, MaxSide: maxSide})
	if err != nil {
		return Link{}, err
	}
	return reading.Entries[0].Link, nil
}

// Interpret is [Read] with options, and reads packs too. With [ErrEmpty] it still
// returns a pack's title and author.
func Interpret(r io.Reader, o Options) (Reading, error) { return read.Text(r, o) }

// ReadAnswer reads an answer to a puzzle: a grid in any notation, "no solution"
// as any contest words it, or a number where the contest asks for one. Cells
// that do not cover the board are no error, but an answer that [Judge] finds wrong.
func ReadAnswer(r io.Reader, p puzzle.Puzzle) (Answer, error) { return read.AnswerTo(r, p) }
