package solver

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"crosswise/solver/puzzle"
)

// An InputError says what is wrong with a text or a link, and where.
type InputError struct {
	// Line and Column count from 1. They are 0 for a fault that has no place.
	Line, Column int
	Message      string

	cause error
}

func (e *InputError) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
}

// Unwrap returns the error behind the message, such as a [*SizeError].
func (e *InputError) Unwrap() error { return e.cause }

// inputError returns an InputError without a place.
func inputError(cause error) *InputError {
	return &InputError{Message: cause.Error(), cause: cause}
}

// faultLine returns the line that an error points at, or 0.
func faultLine(err error) int {
	if fault, ok := errors.AsType[*InputError](err); ok {
		return fault.Line
	}
	return 0
}

// A Doubt says how a text was taken where it may have been meant otherwise. An
// [InputError] wraps one if the text cannot be taken without further options.
type Doubt struct {
	Message string
	// Try holds the options to add for the other reading, if there is one.
	Try Options
}

func (d *Doubt) Error() string { return d.Message }

// A ruleError is a kind's objection to a puzzle that is well written.
type ruleError struct{ error }

func (e ruleError) Unwrap() error { return e.error }

// An AmbiguousError says that a text is a valid puzzle of several kinds.
type AmbiguousError struct{ Kinds []*puzzle.Kind }

func (e *AmbiguousError) Error() string {
	var names []string
	for _, kind := range e.Kinds {
		if kind != nil && kind.Name != "" {
			names = append(names, title(kind))
		}
	}
	return "this could be " + either(names)
}

// A SizeError says that a board is larger than the caller allows.
type SizeError struct {
	Size    puzzle.Size
	MaxSide int
}

func (e *SizeError) Error() string {
	size := e.Size.String()
	if max(e.Size.Rows, e.Size.Cols) == math.MaxInt {
		size = "too large" // the true figure overflowed
	}
	return fmt.Sprintf("the board is %s, and the limit is %d a side", size, e.MaxSide)
}

// checkSize says why no memory should be spent on a board of some size.
func checkSize(size puzzle.Size, maxSide int) error {
	maxSide = min(maxSide, puzzle.MaxSide)
	switch {
	case max(size.Rows, size.Cols) > maxSide:
		return &SizeError{size, maxSide}
	case min(size.Rows, size.Cols) < 1:
		return fmt.Errorf("a board has at least one row and one column, not %v", size)
	}
	return nil
}

// either joins choices, as in "a, b or c".
func either(choices []string) string {
	last := len(choices) - 1
	if last < 1 {
		return strings.Join(choices, "")
	}
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}
