package read

import (
	"bytes"
	"math"
	"strconv"

	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// claimPattern is an answer without a grid, as contests and people word it.
var claimPattern = scan.Pattern(`^(?:(?:case|test|puzzle) ?#?\d+ ?[:.]? )?(?:(-1|impossible|unsolvable|no solution)[.! ]*|(\d+)(?: (?:press|presses|moves?|steps?)\.?)?)$`)

// claim reads a line as an answer without a grid.
func (r *reader) claim(t scan.Token, p puzzle.Puzzle) (a Answer, ok bool) {
	const longest = 1000
	text := r.text.Plain(t)
	fields := bytes.FieldsFunc(bytes.ToLower(text[:min(len(text), longest)]), scan.IsSeparator)
	match := claimPattern().FindSubmatch(bytes.Join(fields, []byte(" ")))
	switch {
	case match == nil:
		return Answer{}, false
	case match[1] != nil:
		return Answer{NoSolution: true}, true
	case !p.Kind().Lamps: // only their contest asks for a count
		return Answer{}, false
	}
	// No count of presses has a digit for each cell, or many more than it needs.
	cells := marksInAnswer(p)
	tooManyDigits := t.Width() == cells && cells > 1 || t.Width() > len(strconv.Itoa(cells))+1
	a.Value, _ = strconv.Atoi(string(match[2]))
	mayBePresses := tooManyDigits && marksOf(p)[1].holds(t.Cells)
	if mayBePresses && !r.isCountAfterAll(t, a.Value, p) {
		return Answer{}, false
	}
	if a.Value == math.MaxInt { // the true figure overflowed
		return Answer{Misfit: words.New("read.answer-huge")}, true
	}
	return a, true
}

// isCountAfterAll settles a number with a digit for each place that is also a
// possible count, as "12" is on two cells with eight states. Presses that win are
// fewer than that, so at most one of the two readings can be right.
func (r *reader) isCountAfterAll(t scan.Token, n int, p puzzle.Puzzle) bool {
	variant := puzzle.VariantOf(p)
	places, mostOfOne := marksInAnswer(p), len(variant.Marks)-2
	if t.Width() != places || t.Cells[0] == '0' || n > places*mostOfOne {
		return false
	}
	cells, err := r.translateMarks([]scan.Token{t}, marksOf(p))
	return err != nil || p.Check(variant.Outline.Grid(p.Board().Grid.Size, cells)).Fault != nil
}
