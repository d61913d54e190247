package solver

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"unicode"

	"crosswise/solver/buns"
	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
)

// This file finds the real cause when no way of reading fits a text.

// errMiss says that a way of reading fits no kind.
var errMiss = errors.New("the text does not fit")

// A miss is a failed reading.
type miss struct {
	err       error
	closeness []int
	isFinal   bool // no other way would fit
}

// judgeMiss ranks a failed reading. An error that no other could better comes
// first; the rest go by the cells of the kind in what should be the first row,
// and then by the lines that the reading got through.
func (r *reader) judgeMiss(kind *puzzle.Kind, err error) miss {
	attempt := *r
	h, _ := attempt.heading(kind)
	_, wellWritten := errors.AsType[ruleError](err)
	_, tooLarge := errors.AsType[*SizeError](err)
	_, lacksCount := errors.AsType[countError](err)
	switch {
	case h.cells == nil: // the rules or the options are at fault
		return miss{err: err, closeness: []int{math.MaxInt, math.MaxInt}}
	case wellWritten:
		return miss{err: err, closeness: []int{math.MaxInt}}
	case errors.Is(err, errNoGrid):
		return miss{err: err, closeness: []int{0, math.MaxInt}}
	}
	row, hasNumbers := h.start, beginsWithNumbers(h.start)
	if hasNumbers && !tooLarge {
		row = r.After(row)
	}
	if lacksCount && row.Empty() {
		return miss{err: err, closeness: []int{math.MaxInt}} // only such a puzzle is all numbers
	}
	if lacksCount && h.start.Fields() == 2 && r.showsPieces(kind, row, h.cells) {
		return miss{err, []int{math.MaxInt}, true}
	}
	// A size that is refused must not wait for more of the stream.
	return miss{err, []int{h.cells.of(row).Count(row.Text), faultLine(err)}, tooLarge && hasNumbers && h.start.Fields() > 1}
}

// showsPieces reports whether the rest of the text is a board of a kind with
// both pieces and empty squares, and so more than two symbols that happen to fit.
func (r *reader) showsPieces(kind *puzzle.Kind, first scan.Line, cells spellings) bool {
	hasPiece, hasEmpty := false, false
	for row := range r.From(first) {
		if !cells.isRow(row) {
			return false
		}
		hasPiece = hasPiece || bytes.ContainsFunc(row.Text, unicode.IsUpper)
		hasEmpty = hasEmpty || bytes.IndexByte(row.Text, kind.Symbols[0]) >= 0
	}
	return hasPiece && hasEmpty
}

// missingStates says so if the text is a board of more states than two.
func (r *reader) missingStates() error {
	if r.Rules != "" || r.Lit != "" || !slices.Contains(r.kinds, buns.Kind()) || r.hasRulesLine() {
		return nil
	}
	way := *r
	way.kinds, way.several = []*puzzle.Kind{buns.Kind()}, r.Each
	way.Rules = "states=" + strconv.Itoa(buns.MaxStates)
	reading, err := way.recognise(new(miss))
	if err != nil {
		return nil
	}
	var highest byte
	for _, e := range reading.Entries {
		highest = max(highest, slices.Max(e.Puzzle.Board().Grid.Cells))
	}
	if highest < '2' {
		return nil
	}
	rules := fmt.Sprint("states=", highest-'0'+1)
	return inputError(&Doubt{fmt.Sprintf("the cells go up to %c, so the board needs the rule %s", highest, rules), Options{Rules: rules}})
}

// withDoubt returns a fault with a remark, and the options that would mend it.
func withDoubt(cause error, try Options, remark string) error {
	fault, _ := errors.AsType[*InputError](cause)
	err := inputError(&Doubt{fault.Message + " (" + remark + ")", try})
	err.Line, err.Column = fault.Line, fault.Column
	return err
}

func (r *reader) hasRulesLine() bool {
	for line := range r.From(r.First()) {
		if words, _ := cutRules(line); buns.IsRuleWords(words) {
			return true
		}
	}
	return false
}
