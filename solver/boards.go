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
	if _, miscounted := errors.AsType[ruleError](countedErr); countedErr != nil && !miscounted && faultLine(countedErr) < faultLine(err) {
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
		if n := len(r.found.Entries); n > 0 && r.isClosing(h.start, sized) {
			return nil
		} else if n == mostBoards {
			return r.errorAt(h.start.Start, ruleError{errors.New("a text holds at most 100,000 boards")})
		}
		if r.statesSize(h) != sized {
			return r.end(r.last)
		}
		if first.rules != "" && h.rules == "" {
			r.doubt(Options{Rules: first.rules}, "took each rules line for the one board below it")
		}
		if err := r.puzzle(kind, h); err != nil {
			return err
		}
		if h, err = r.heading(kind); err != nil {
			return err
		}
	}
}

// isClosing reports whether a line ends a series: there is none, or it is the
// size of no board, as in "0 0".
func (r *reader) isClosing(line scan.Line, sized bool) bool {
	mayBeRow := !sized && (r.Size.Cols == 0 || r.Size.Cols == line.Width())
	return line.Empty() || !mayBeRow && line.Width() == line.Fields() && line.Width() <= 3 &&
		bytes.Count(line.Text, []byte("0")) == line.Width() && r.After(line).Empty()
}

func (r *reader) statesSize(h heading) bool {
	return r.isSideLine(h.start, h.cells) || r.isSizeLine(h.start, h.cells)
}

// puzzle reads the puzzle below a heading, and adds it to those found.
func (r *reader) puzzle(kind *puzzle.Kind, h heading) error {
	var name string
	for line := range r.Between(r.last, h.start) {
		if _, isRules := cutRules(line); r.several && !isRules {
			name = oneLine(string(line.Text), MaxName)
		}
	}
	board, err := r.board(kind, h)
	if err != nil {
		return err
	}
	board.Rules = h.rules
	p, err := kind.New(board)
	if err != nil {
		// The cells are known to be valid, so the size or the count is at fault.
		return r.errorAt(h.start.Start, ruleError{err})
	}
	r.found.Entries = append(r.found.Entries, Entry{Link: Link{Puzzle: p}, Name: name})
	return nil
}

func (r *reader) board(kind *puzzle.Kind, h heading) (board puzzle.Board, err error) {
	above, start := r.last, h.start
	switch {
	case !kind.Counted && r.isSideLine(start, h.cells):
		side, _ := loneNumber(start)
		size := puzzle.Size{Rows: side, Cols: side}
		if err := r.checkStatedSize(size); err != nil {
			return board, r.errorAt(start.Start, err)
		}
		board.Grid, err = r.sizedGrid(size, r.After(start), h.cells)
		return board, err

	case r.isSizeLine(start, h.cells):
		return r.sizedBoard(kind, h)

	case kind.Counted && !r.First().Empty():
		if start.Empty() {
			start = r.First()
		}
		return board, r.errorf(start.Start, "%s", sizeLineRule(kind))

	case r.Size != puzzle.Size{} && !start.Empty():
		if err := r.checkTitles(start, h.cells, r.Size.Cols); err != nil {
			return board, err
		}
		board.Grid, err = r.sizedGrid(r.Size, start, h.cells)
		return board, err
	}
	if board.Grid, err = r.unsizedGrid(start, h.cells); err != nil {
		return board, err
	}
	if hasLights(kind) {
		r.doubtShape(board.Grid.Size)
	}
	return board, r.checkOneBoard(above, start, board.Grid.Size)
}

// sizedBoard reads a size line, and the cells that it calls for.
func (r *reader) sizedBoard(kind *puzzle.Kind, h heading) (puzzle.Board, error) {
	size, count, rest, err := r.sizeLine(kind, h.start)
	if err != nil {
		return puzzle.Board{}, err
	}
	next := r.After(rest)
	if isOpen := kind.Counted && rest.Empty() && (next.Empty() || r.several && !h.cells.isRow(next)); isOpen {
		r.last = rest
		return puzzle.Board{Grid: puzzle.NewGrid(size, kind.Symbols[0]), Count: count}, nil
	}
	if hasLights(kind) {
		r.doubtSizeLine(h, size)
	}
	grid, err := r.sizedGrid(size, rest, h.cells)
	return puzzle.Board{Grid: grid, Count: count}, err
}

// doubtSizeLine notes a size that could as well be rows of digits, or a side
// above such a row.
func (r *reader) doubtSizeLine(h heading, size puzzle.Size) {
	second := r.After(h.start)
	switch {
	case r.several || !h.cells.isRow(second):
	case h.start.Fields() == 1 && size.Rows > 1 && second.Width() == size.Rows:
		r.doubtSize(size, puzzle.Size{Rows: size.Rows, Cols: size.Rows})
	case h.cells.isRow(h.start) && h.start.Width() == 2 && second.Fields() == 2:
		r.doubtSize(size, puzzle.Size{Rows: 1 + size.Rows*size.Cols/2, Cols: 2})
	}
}
