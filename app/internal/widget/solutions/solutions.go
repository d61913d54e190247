// Package solutions is the part of a report that says how many solutions a board
// has, and steps through the quiet patterns that tell them apart.
package solutions

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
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
	if !solutions.Won.Grid.Equal(r.solutions.Won.Grid) || solutions.Won.Rules != r.solutions.Won.Rules {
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
	case r.solutions.Count.BitLen() == 1:
		return "The board has 1 solution."
	}
	return "The board has " + spell(r.solutions.Count) + " solutions."
}

// spell writes a number with commas, or roughly if it is too long to read.
func spell(n *big.Int) string {
	digits := n.String()
	if len(digits) > 13 {
		return fmt.Sprintf("over %c.%c × 10%s", digits[0], digits[1], superscript(len(digits)-1))
	}
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func superscript(n int) string {
	return strings.Map(func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }, fmt.Sprint(n))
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
	text := fmt.Sprintf("Quiet pattern %d of %s. Together the marked presses change nothing", r.shown, spell(r.patterns()))
	if r.status == puzzle.Unsolvable {
		return text + "."
	}
	return text + ", so they turn any solution into another."
}

// Offers returns the button that opens the patterns, or those that step through
// them. The first stays the same element, and so keeps the focus.
func (r *Report) Offers() []app.UI {
	if !r.HasPatterns() {
		return nil
	}
	if !r.Showing() {
		return []app.UI{ui.Button("Quiet patterns", func() { r.Show(1) })}
	}
	last := r.patterns().Cmp(big.NewInt(int64(r.shown))) == 0
	return []app.UI{
		ui.Action{Name: "Next pattern", Off: last, Run: func() { r.Show(r.shown + 1) }}.Button(),
		ui.Action{Name: "Previous", Off: r.shown == 1, Run: func() { r.Show(r.shown - 1) }}.Button(),
		ui.Once(ui.Glyph("Close the patterns", "close", r.Close)),
	}
}
