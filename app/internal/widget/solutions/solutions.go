// Package solutions is the part of a report that says how many solutions a board
// has, and steps through its quiet patterns: the sets of presses that change nothing.
package solutions

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

// A Report follows one puzzle after another. The zero Report has none, and
// says nothing.
type Report struct {
	solutions face.Solutions
	status    puzzle.Status

	shown   int // the number of the pattern on show, or 0
	pattern puzzle.Grid
}

// Follow takes a puzzle, which may be nil or of a game whose face counts no
// solutions, and what Solve has found of it. It closes the patterns, unless the
// board has the same ones.
func (r *Report) Follow(p puzzle.Puzzle, result puzzle.Result) {
	r.status = ""
	if p == nil || result.Status == "" || faces.Of(p).CountSolutions == nil {
		r.Close()
		return
	}
	solutions, err := faces.Of(p).CountSolutions(p, r.solutions)
	if err != nil {
		*r = Report{}
		return
	}
	if !solutions.Won.Equal(r.solutions.Won) {
		r.Close()
	}
	r.solutions, r.status = solutions, result.Status
}

// Count says how many solutions the board has, in a sentence. It says nothing of
// a board that has none.
func (r *Report) Count() string {
	switch {
	case r.status == "" || r.status == puzzle.Unsolvable:
		return ""
	case readable(r.solutions.Count):
		return say.Text("solutions.count", "n", r.solutions.Count.Int64())
	}
	return say.Text("solutions.huge-count", "n", number(r.solutions.Count))
}

func readable(n *big.Int) bool { return n.Cmp(big.NewInt(1e13)) < 0 }

// number writes a number in full, or roughly if it is too long to read.
func number(n *big.Int) string {
	if readable(n) {
		return say.Number(int(n.Int64()))
	}
	digits := n.String()
	return say.Text("solutions.roughly", "whole", digits[:1], "tenths", digits[1:2], "power", superscript(len(digits)-1))
}

func superscript(n int) string {
	return strings.Map(func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }, strconv.Itoa(n))
}

// HasPatterns reports whether there is a quiet pattern to show.
func (r *Report) HasPatterns() bool { return r.status != "" && r.solutions.Quiet.BitLen() > 1 }

// Show puts a pattern on show, counting from 1, if there is such a one.
func (r *Report) Show(number int) {
	if !r.HasPatterns() || number < 1 {
		return
	}
	if pattern := r.solutions.Pattern(number); !pattern.IsZero() {
		r.shown, r.pattern = number, pattern
	}
}

// Close takes the pattern off the board.
func (r *Report) Close() { r.shown, r.pattern = 0, puzzle.Grid{} }

// Showing reports whether a pattern is on show.
func (r *Report) Showing() bool { return r.shown > 0 }

// Pattern returns the presses of the pattern on show, or the zero Grid.
func (r *Report) Pattern() puzzle.Grid { return r.pattern }

// patterns counts the quiet patterns but the empty one.
func (r *Report) patterns() *big.Int { return new(big.Int).Sub(r.solutions.Quiet, big.NewInt(1)) }

// Text says what the pattern on show is.
func (r *Report) Text() string {
	if !r.Showing() {
		return ""
	}
	return say.Text("solutions.pattern", "number", r.shown, "of", number(r.patterns()), "solvable", r.status != puzzle.Unsolvable)
}

// Offers returns the button that opens the patterns, or those that step through
// them. The first stays the same element, and so keeps the focus.
func (r *Report) Offers() []app.UI {
	if !r.HasPatterns() {
		return nil
	}
	if !r.Showing() {
		return []app.UI{ui.Button(say.Text("solutions.open"), func() { r.Show(1) })}
	}
	last := r.patterns().Cmp(big.NewInt(int64(r.shown))) == 0
	return []app.UI{
		ui.Action{Name: say.Text("solutions.next"), Off: last, Run: func() { r.Show(r.shown + 1) }}.Button(),
		ui.Action{Name: say.Text("solutions.previous"), Off: r.shown == 1, Run: func() { r.Show(r.shown - 1) }}.Button(),
		ui.Once(ui.Glyph(say.Text("solutions.close"), "close", r.Close)),
	}
}
