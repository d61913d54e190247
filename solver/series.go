package solver

import (
	"bytes"
	"errors"
	"fmt"

	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
)

// mostBoards is the most that one text may hold.
const mostBoards = 100_000

// puzzles reads the whole text as puzzles of a kind.
func (r *reader) puzzles(kind *puzzle.Kind) error {
	h, err := r.heading(kind)
	if err != nil {
		return err
	}
	if !r.several {
		if err := r.puzzle(kind, h); err != nil {
			return err
		}
		return r.end(r.last)
	}
	counted := *r
	err = r.series(kind, h)
	count, hasCount := loneNumber(h.start)
	isRow := h.cells.isRow(h.start) && h.start.Width() > 1 && r.After(h.start).Width() == h.start.Width()
	if err == nil || !hasCount || isRow {
		return err
	}
	countedErr := counted.countedSeries(kind, h, count)
	_, miscounted := errors.AsType[ruleError](countedErr)
	if countedErr != nil && !miscounted && faultLine(countedErr) < faultLine(err) {
		return err
	}
	*r = counted
	return countedErr
}

// countedSeries reads the boards below a line that counts them.
func (r *reader) countedSeries(kind *puzzle.Kind, top heading, count int) error {
	r.last, r.Rules = top.start, top.rules // rules above the count are those of all
	h, err := r.heading(kind)
	if err != nil {
		return err
	}
	stacked := *r
	if err := r.series(kind, h); err != nil {
		return err
	}
	// With nothing between the boards, their count shows where each ends.
	size := r.found.Entries[0].Puzzle.Board().Grid.Size
	isStack := len(r.found.Entries) == 1 && count > 1 && size.Rows%count == 0 && r.Size == puzzle.Size{} && !r.statesSize(h)
	if isStack {
		*r = stacked
		r.Size = puzzle.Size{Rows: size.Rows / count, Cols: size.Cols}
		r.doubt(Options{}, "took the rows as %d boards of %v, by the count above them", count, r.Size)
		if err := r.series(kind, h); err != nil {
			return err
		}
	}
	if n := len(r.found.Entries); n != count {
		return r.errorAt(top.start.Start, ruleError{fmt.Errorf("this seems to be the number of boards, but the text holds %d", n)})
	}
	return nil
}

// series reads boards to the end of the text. Either all state their size, or
// none does: a row too many must not pass for a board.
func (r *reader) series(kind *puzzle.Kind, h heading) (err error) {
	first, sized := h, r.statesSize(h)
	for {
		if err := r.checkTitles(h.start, h.cells, max(h.start.Width(), r.Size.Cols, first.start.Width())); err != nil {
			return err
		}
		switch n := len(r.found.Entries); {
		case n > 0 && r.isClosing(h.start, sized):
			return nil
		case n == mostBoards:
			return r.errorAt(h.start.Start, ruleError{fmt.Errorf("a text holds at most %d boards", mostBoards)})
		case r.statesSize(h) != sized:
			return r.errorf(h.start.Start, "either every board has a size line or none has, so this is a row too many or lacks its size")
		case first.rules != "" && h.rules == "":
			r.doubt(Options{Rules: first.rules}, "took each rules line for the one board below it")
		}
		if err := r.puzzle(kind, h); err != nil {
			return err
		}
		h, err = r.heading(kind)
		if err != nil {
			return err
		}
	}
}

// isClosing reports whether a line ends a series: there is none, or it is the
// size of no board, as in "0 0".
func (r *reader) isClosing(line scan.Line, sized bool) bool {
	mayBeRow := !sized && (r.Size.Cols == 0 || r.Size.Cols == line.Width())
	isZeros := line.Fields() <= 3 && bytes.Count(line.Text, []byte("0")) == line.Width() && line.Width() == line.Fields()
	return line.Empty() || isZeros && !mayBeRow && r.After(line).Empty()
}

func (r *reader) statesSize(h heading) bool {
	return r.isSideLine(h.start, h.cells) || r.isSizeLine(h.start, h.cells)
}
