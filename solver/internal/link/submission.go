package link

import (
	"encoding/base64"

	"crosswise/solver/puzzle"
)

// A Submission is a puzzle with a text that somebody gave as its answer.
type Submission struct {
	Puzzle puzzle.Puzzle
	// Text travels byte for byte, since it may be wrong in any way at all.
	Text string
}

// Fragment returns the part of the submission's URL after the '#'. With no text,
// that is the puzzle's own.
func (s Submission) Fragment() string {
	l := Link{Puzzle: s.Puzzle}
	if s.Text == "" {
		return l.Fragment()
	}
	p := parts{submissionPart, textPart + base64.RawURLEncoding.EncodeToString([]byte(s.Text))}
	version := p.addLink(l)
	return p.seal(s.Puzzle.Kind(), max(thirdVersion, version))
}

// ParseSubmission reads the link to a submission. Any other link that [Parse]
// reads is a submission with no text.
func ParseSubmission(address string, admit func(puzzle.Size) error) (Submission, error) {
	if !holds(address, submissionPart) {
		l, err := Parse(address, admit)
		return Submission{Puzzle: l.Puzzle}, err
	}
	return parseSubmission(fragmentOf(address), admit)
}

func parseSubmission(fragment string, admit func(puzzle.Size) error) (Submission, error) {
	kind, p, err := unseal(fragment)
	if err != nil {
		return Submission{}, err
	}
	p.take(submissionPart)
	text := p.takeText(textPart)
	l, err := p.takeLink(kind, admit)
	if err != nil {
		return Submission{}, err
	}
	s := Submission{l.Puzzle, text}
	if s.Fragment() != fragment {
		return Submission{}, errDamagedLink
	}
	return s, nil
}
