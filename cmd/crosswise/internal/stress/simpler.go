package stress

import (
	"context"
	"iter"
	"slices"

	"crosswise/solver/puzzle"
)

const (
	// lowest is how many of the lowest counts, and of the smallest shapes, are tried.
	lowest = 32
	// freshInputs is about how many unrelated smaller inputs are tried.
	freshInputs = 400
	// freshSide is their longest side.
	freshSide = 10
)

// simpler yields boards that are simpler than a puzzle's, the boldest changes
// first. Each has fewer cells, or a lower count, or more plain cells, so
// shrinking ends.
func (c contest) simpler(ctx context.Context, p puzzle.Puzzle) iter.Seq[puzzle.Board] {
	board := p.Board()
	steps := []iter.Seq[puzzle.Board]{
		cropped(board), lowered(board), c.reshaped(board), c.cleared(board), c.pressed(p), c.fresh(ctx, board.Grid.Size),
	}
	return func(yield func(puzzle.Board) bool) {
		for _, step := range steps {
			for simpler := range step {
				if !yield(simpler) {
					return
				}
			}
		}
	}
}

// A span is the places from one up to, but not including, another.
type span struct{ from, to int }

func (s span) holds(i int) bool { return s.from <= i && i < s.to }

// spans returns the halves of n places, then their quarters, and so on down to
// the single places.
func spans(n int) (all []span) {
	for length := n; length > 1; {
		length = (length + 1) / 2
		for from := 0; from < n; from += length {
			all = append(all, span{from, min(from+length, n)})
		}
	}
	return all
}

// cropped yields a board less some rows, some columns, or both: a fault may
// need a square.
func cropped(b puzzle.Board) iter.Seq[puzzle.Board] {
	var cuts [][2]span
	for _, rows := range spans(b.Grid.Rows) {
		cuts = append(cuts, [2]span{rows, {}})
		if rows.to <= b.Grid.Cols {
			cuts = append(cuts, [2]span{rows, rows})
		}
	}
	for _, cols := range spans(b.Grid.Cols) {
		cuts = append(cuts, [2]span{{}, cols})
	}
	left := func(cut [2]span) puzzle.Size {
		return puzzle.Size{Rows: b.Grid.Rows - cut[0].to + cut[0].from, Cols: b.Grid.Cols - cut[1].to + cut[1].from}
	}
	slices.SortStableFunc(cuts, func(x, y [2]span) int { return cells(left(x)) - cells(left(y)) })

	return func(yield func(puzzle.Board) bool) {
		for _, cut := range cuts {
			g := puzzle.Grid{Size: left(cut)}
			for cell, symbol := range b.Grid.All() {
				if !cut[0].holds(cell.Row) && !cut[1].holds(cell.Col) {
					g.Cells = append(g.Cells, symbol)
				}
			}
			// A fault may hang on the count itself, or on the cells that it leaves free.
			lost := len(b.Grid.Cells) - len(g.Cells)
			for _, count := range []int{min(b.Count, len(g.Cells)), max(b.Count-lost, 0)} {
				if !yield(puzzle.Board{Grid: g, Count: count}) {
					return
				}
			}
		}
	}
}

// lowered yields a board with lower counts: all the lowest, and then ever nearer
// to its own.
func lowered(b puzzle.Board) iter.Seq[puzzle.Board] {
	boards := counted(b.Grid, 1, min(b.Count-1, lowest))
	for less := b.Count / 2; less > 0; less /= 2 {
		boards = append(boards, puzzle.Board{Grid: b.Grid, Count: b.Count - less})
	}
	return slices.Values(boards)
}

// reshaped yields a board's count of pieces on the smallest boards that hold it.
func (c contest) reshaped(b puzzle.Board) iter.Seq[puzzle.Board] {
	var boards []puzzle.Board
	for _, size := range sizes(c.side) {
		fits := 0 < b.Count && b.Count <= cells(size) && cells(size) < len(b.Grid.Cells)
		if fits && len(boards) < lowest {
			boards = append(boards, puzzle.Board{Grid: puzzle.NewGrid(size, c.symbols[0]), Count: b.Count})
		}
	}
	return slices.Values(boards)
}

// cleared yields a board with one symbol made plain in some stretch of its cells.
func (c contest) cleared(b puzzle.Board) iter.Seq[puzzle.Board] {
	return func(yield func(puzzle.Board) bool) {
		whole := span{0, len(b.Grid.Cells)}
		for _, stretch := range append([]span{whole}, spans(whole.to)...) {
			for _, symbol := range c.symbols[1:] {
				if !slices.Contains(b.Grid.Cells[stretch.from:stretch.to], symbol) {
					continue
				}
				g := b.Grid.Clone()
				for i := stretch.from; i < stretch.to; i++ {
					if g.Cells[i] == symbol {
						g.Cells[i] = c.symbols[0]
					}
				}
				if !yield(puzzle.Board{Grid: g, Count: b.Count}) {
					return
				}
			}
		}
	}
}

// pressed yields what is left of a board after any press that makes it plainer.
// Unlike clearing a cell, that never loses the solution.
func (c contest) pressed(p puzzle.Puzzle) iter.Seq[puzzle.Board] {
	return func(yield func(puzzle.Board) bool) {
		presser, ok := p.(puzzle.Presser)
		if !ok {
			return
		}
		g := p.Board().Grid
		for cell := range g.All() {
			position := puzzle.Start(p)
			position.Set(cell, p.Choices(cell)[1])
			left, err := presser.Remainder(position)
			plainer := err == nil && left.Board().Grid.Count(c.symbols[0]) > g.Count(c.symbols[0])
			if plainer && !yield(left.Board()) {
				return
			}
		}
	}
}

// fresh yields unrelated boards with fewer cells than a size, smallest first.
// They find the faults that no small change keeps alive.
func (c contest) fresh(ctx context.Context, than puzzle.Size) iter.Seq[puzzle.Board] {
	smaller := slices.DeleteFunc(sizes(min(freshSide, c.side)), func(s puzzle.Size) bool { return cells(s) >= cells(than) })
	return func(yield func(puzzle.Board) bool) {
		for _, size := range smaller {
			share := freshInputs / len(smaller)
			boards := c.every(size, 2*share)
			if boards == nil {
				for range share {
					boards = append(boards, c.draw(ctx, size))
				}
			}
			for _, board := range boards {
				if !yield(board) {
					return
				}
			}
		}
	}
}
