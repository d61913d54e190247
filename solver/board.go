package solver

import "crosswise/solver/puzzle"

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
	board.Grid, err = r.unsizedGrid(start, h.cells)
	if err != nil {
		return board, err
	}
	if hasLights(kind) {
		r.doubtShape(board.Grid.Size)
		r.doubtLabels(board.Grid)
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
