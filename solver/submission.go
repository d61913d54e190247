package solver

import "crosswise/solver/internal/link"

// A Submission is a Puzzle with the Text that somebody gave as its answer, right
// or wrong. It travels as its Fragment, which [ParseLink] reads as the puzzle.
type Submission = link.Submission

// ParseSubmission is [ParseLink] for a submission. A puzzle's link has no Text.
func ParseSubmission(address string, maxSide int) (Submission, error) {
	return link.ParseSubmission(address, upTo(maxSide))
}
