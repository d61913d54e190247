package link

import (
	"math"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A SizeError says that a board is larger than the caller allows.
type SizeError struct {
	Size    puzzle.Size
	MaxSide int
}

func (e *SizeError) Error() string { return e.Words().String() }

// Words is Error in any language.
func (e *SizeError) Words() words.Message {
	overflowed := max(e.Size.Rows, e.Size.Cols) == math.MaxInt
	return words.New("link.too-large", "overflowed", overflowed, "size", e.Size, "limit", e.MaxSide)
}

// CheckSize says why no memory should be spent on a board of some size.
func CheckSize(size puzzle.Size, maxSide int) error {
	maxSide = min(maxSide, puzzle.MaxSide)
	switch {
	case max(size.Rows, size.Cols) > maxSide:
		return &SizeError{size, maxSide}
	case min(size.Rows, size.Cols) < 1:
		return words.Error("link.too-small", "size", size)
	}
	return nil
}
