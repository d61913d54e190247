package rooks

import (
	"iter"
	"slices"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A Line is a row or a column, or the part of one between walls.
type Line struct {
	From, To puzzle.Cell // its first and last square
	Down     bool        // it is part of a column
}

// Cells yields the line's squares in order.
func (l Line) Cells() iter.Seq[puzzle.Cell] {
	return func(yield func(puzzle.Cell) bool) {
		for c := l.From; c.Row <= l.To.Row && c.Col <= l.To.Col && yield(c); {
			if l.Down {
				c.Row++
			} else {
				c.Col++
			}
		}
	}
}

// linesOf returns the lines of a position that hold a rook, and those that do
// not. The page asks after every move, so it is one sweep.
func linesOf(position puzzle.Grid) (used, idle []Line) {
	// A run is a line whose end has not been reached.
	type run struct {
		from int
		used bool
	}
	end := func(r run, l Line) {
		switch empty := l.To.Row < l.From.Row || l.To.Col < l.From.Col; {
		case r.used:
			used = append(used, l)
		case !empty:
			idle = append(idle, l)
		}
	}
	endRow := func(r run, row, col int) {
		end(r, Line{From: puzzle.Cell{Row: row, Col: r.from}, To: puzzle.Cell{Row: row, Col: col - 1}})
	}
	endColumn := func(r run, row, col int) {
		end(r, Line{From: puzzle.Cell{Row: r.from, Col: col}, To: puzzle.Cell{Row: row - 1, Col: col}, Down: true})
	}
	down := make([]run, position.Cols)
	for row := range position.Rows {
		var across run
		for col, mark := range position.Row(row) {
			if mark == Wall {
				endRow(across, row, col)
				endColumn(down[col], row, col)
				across, down[col] = run{from: col + 1}, run{from: row + 1}
			} else if isRook(mark) {
				across.used, down[col].used = true, true
			}
		}
		endRow(across, row, position.Cols)
	}
	for col, r := range down {
		endColumn(r, position.Rows, col)
	}
	return used, idle
}

func (l Line) length() int { return l.To.Row - l.From.Row + l.To.Col - l.From.Col + 1 }

// A Budget is what a position spends. Each rook could start two pairs, one along
// each of its lines, and every line in use and every clash costs one of those:
//
//	pairs = 2·rooks − lines − clashes
type Budget struct {
	Lines   []Line // those that hold a rook
	Clashes []Pair // rooks of one colour in sight of each other
}

// BudgetOf returns what a position spends, finished or not.
func BudgetOf(position puzzle.Grid) Budget {
	used, _ := linesOf(position)
	return Budget{used, slices.Collect(sightings(position, clashing))}
}

// Committed returns what a position has spent for good, with spare rooks still
// to place: its lines, and the clashes that no rook can come between. The other
// clashes are loose. No way to finish the position spends less, so above the
// [Allowance] it cannot win.
func Committed(position puzzle.Grid, spare int) (spent Budget, loose []Pair) {
	spent.Lines, _ = linesOf(position)
	for clash := range sightings(position, clashing) {
		if spare > 0 && clash.apart() {
			loose = append(loose, clash)
		} else {
			spent.Clashes = append(spent.Clashes, clash)
		}
	}
	return spent, loose
}

// Spent is the number of lines and clashes together.
func (b Budget) Spent() int { return len(b.Lines) + len(b.Clashes) }

// Allowance is what a layout of so many rooks spends if it makes so many pairs.
func Allowance(rooks, pairs int) int { return 2*rooks - pairs }

// Compare counts the lines and clashes of both answers. It marks the rooks that
// clash, and for each line too many, the rooks of one of the emptiest lines.
func (g *game) Compare(answer, better puzzle.Grid) (reason words.Message, cells []puzzle.Cell) {
	if g.Check(answer).Fault != nil || g.Check(better).Fault != nil {
		return words.Message{}, nil
	}
	worse, best := BudgetOf(answer), BudgetOf(better)
	lost := worse.Spent() - best.Spent()
	if lost <= 0 {
		return words.Message{}, nil
	}
	reason = words.Join(
		words.New("rooks.compare-costs"),
		words.New("rooks.compare-worse", "lines", len(worse.Lines), "clashes", len(worse.Clashes)),
		words.New("rooks.compare-better", "lines", len(best.Lines), "clashes", len(best.Clashes), "pairs", lost),
	)
	if extra := len(worse.Lines) - len(best.Lines); extra > 0 {
		reason = words.Join(reason, words.New("rooks.compare-lines", "lines", extra))
		cells = emptiest(answer, worse.Lines, extra)
	}
	if len(worse.Clashes) > len(best.Clashes) {
		reason = words.Join(reason, words.New("rooks.compare-clashes"))
		cells = append(cells, rooksOf(worse.Clashes)...)
	}
	return reason, inOrder(cells)
}

// emptiest returns the rooks on those n of some lines that hold the fewest.
func emptiest(position puzzle.Grid, lines []Line, n int) []puzzle.Cell {
	held := make([][]puzzle.Cell, len(lines))
	for i, line := range lines {
		for c := range line.Cells() {
			if isRook(position.At(c)) {
				held[i] = append(held[i], c)
			}
		}
	}
	slices.SortStableFunc(held, func(a, b []puzzle.Cell) int { return len(a) - len(b) })
	return slices.Concat(held[:n]...)
}
