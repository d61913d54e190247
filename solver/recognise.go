package solver

import (
	"cmp"
	"errors"
	"slices"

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
			way.doubt(Options{}, "left out the labels beside the rows or above the columns")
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
