// Package share is the dialog behind Share.
package share

import (
	"crosswise/app/internal/dom"
	"crosswise/app/internal/jobs"
	"crosswise/app/internal/ui"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// A Subject is something to share.
type Subject struct {
	Link     solver.Link
	Name     string
	Position puzzle.Grid
	Message  string
	Best     func() puzzle.Result
}

// Puzzle copies a puzzle's link.
func Puzzle(_ ui.Host, _ jobs.Runner, s Subject) {
	dom.Copy(dom.Address(s.Link.Fragment()), func(error) {})
}
