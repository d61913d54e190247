package solver

import (
	"bytes"
	"cmp"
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

// This file chooses among the ways to read a text of boards. The most literal
// way that fits wins, so a notation never changes what plain text means.

// boards reads a text in each way in turn. If none fits, the error is that of
// the way and the kind which it came closest to.
func (r *reader) boards() (Reading, error) {
	var closest miss
	if r.Lit == "" {
		if reading, err := r.recognise(&closest); !errors.Is(err, errMiss) {
			return reading, err
		}
		if closest.isFinal {
			return Reading{}, closest.err
		}
	}
	if err := r.checkEncoding(); err != nil {
		return Reading{}, err
	}
	ways := r.ways()
	reading, err := firstFit(ways, &closest)
	if !errors.Is(err, errMiss) {
		return reading, err
	}

	for i := range ways {
		ways[i].several = true
	}
	var closestSeries miss
	reading, err = firstFit(ways, &closestSeries)
	switch n := len(reading.Entries); {
	case r.Each && !errors.Is(err, errMiss):
		return reading, err
	case r.Each && slices.Compare(closestSeries.closeness, closest.closeness) >= 0:
		closest = closestSeries
	case n > 1:
		return Reading{}, withDoubt(closest.err, Options{Each: true}, "the text holds "+puzzle.Quantity(n, "board"))
	}
	return Reading{}, cmp.Or(ways[0].missingStates(), closest.err)
}

// ways returns the readers that take a text less literally: without its
// notation, then without labels too; in the kind's symbols, then in its own.
func (r *reader) ways() (ways []reader) {
	tidy := r.Tidy()
	for _, text := range slices.Compact([]*scan.Text{tidy, tidy.Unlabelled()}) {
		way := *r
		way.Text, way.tidy = text, true
		if text != tidy {
			way.doubt(Options{}, "left out the labels that count the rows or columns")
		}
		if r.Lit == "" {
			ways = append(ways, way)
		}
		if slices.ContainsFunc(r.kinds, hasLights) {
			way.symbols = takeCensus(text)
			ways = append(ways, way)
		}
	}
	return ways
}

func firstFit(ways []reader, closest *miss) (Reading, error) {
	for _, way := range ways {
		if reading, err := way.recognise(closest); !errors.Is(err, errMiss) {
			return reading, err
		}
	}
	return Reading{}, errMiss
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

// errMiss says that a way of reading fits no kind.
var errMiss = errors.New("the text does not fit")

// A miss is a failed reading.
type miss struct {
	err       error
	closeness []int
	isFinal   bool // no other way would fit
}

// recognise reads the text as each kind. If it is none of them, that is errMiss,
// and the closest miss is brought up to date.
func (r *reader) recognise(closest *miss) (Reading, error) {
	var fit reader
	var fitting []*puzzle.Kind
	for _, kind := range r.kinds {
		if r.symbols != nil && !hasLights(kind) {
			continue
		}
		attempt := *r
		attempt.found.Doubts = slices.Clone(r.found.Doubts)
		if err := attempt.puzzles(kind); err != nil {
			if m := r.judgeMiss(kind, err); slices.Compare(m.closeness, closest.closeness) > 0 {
				*closest = m
			}
			continue
		}
		if attempt.found.Entries[0].Puzzle.Board().Rules != "" {
			fitting = nil // the other kinds took its rules for a title
		}
		fit, fitting = attempt, append(fitting, kind)
	}
	switch {
	case len(fitting) == 0:
		return Reading{}, errMiss
	case len(fitting) > 1:
		return Reading{}, &AmbiguousError{fitting}
	}
	return fit.found, fit.checkLit()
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
