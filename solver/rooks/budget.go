package rooks

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"crosswise/solver/internal/grids"
	"crosswise/solver/puzzle"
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

// steps lead to the next square along a row, and along a column.
var steps = [2]puzzle.Cell{rowAxis: {Col: 1}, colAxis: {Row: 1}}

func shifted(c, step puzzle.Cell, times int) puzzle.Cell {
	return puzzle.Cell{Row: c.Row + times*step.Row, Col: c.Col + times*step.Col}
}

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
	if !grids.Whole(position) {
		return Budget{}
	}
	used, _ := linesOf(position)
	return Budget{used, slices.Collect(sightings(position, false))}
}

// Spent is the number of lines and clashes together.
func (b Budget) Spent() int { return len(b.Lines) + len(b.Clashes) }

// String returns the counts in words, as "6 lines and 1 clash".
func (b Budget) String() string {
	var parts []string
	if len(b.Lines) > 0 || len(b.Clashes) == 0 {
		parts = append(parts, puzzle.Quantity(len(b.Lines), "line"))
	}
	switch n := len(b.Clashes); {
	case n == 1:
		parts = append(parts, "1 clash")
	case n > 1:
		parts = append(parts, fmt.Sprintf("%d clashes", n))
	}
	return strings.Join(parts, " and ")
}

// Allowance is what a layout of so many rooks spends if it makes so many pairs.
func Allowance(rooks, pairs int) int { return 2*rooks - pairs }

// Compare says by the budget what an answer lost against a better one. It blames
// the rooks that clash, and for each line too many, those of one of the emptiest.
func (g *game) Compare(answer, better puzzle.Grid) (reason string, cells []puzzle.Cell) {
	if g.Check(answer).Fault != nil || g.Check(better).Fault != nil {
		return "", nil
	}
	worse, best := BudgetOf(answer), BudgetOf(better)
	lost := worse.Spent() - best.Spent()
	if lost <= 0 {
		return "", nil
	}
	blamed := make([]bool, len(answer.Cells))
	var marked []string
	if extra := len(worse.Lines) - len(best.Lines); extra > 0 {
		for _, c := range emptiest(answer, worse.Lines, extra) {
			blamed[answer.Index(c)] = true
		}
		lines := "line"
		if extra > 1 {
			lines = puzzle.Quantity(extra, lines)
		}
		marked = append(marked, "the rooks of its emptiest "+lines)
	}
	if len(worse.Clashes) > len(best.Clashes) {
		for _, p := range worse.Clashes {
			blamed[answer.Index(p.A)], blamed[answer.Index(p.B)] = true, true
		}
		marked = append(marked, "the rooks that clash, by seeing one of their own colour")
	}
	reason = fmt.Sprintf("Every line in use and every clash costs a pair. This answer has %v, and the better one %v: that loses %s. Marked are %s.",
		worse, best, puzzle.Quantity(lost, "pair"), strings.Join(marked, ", and "))
	for i, is := range blamed {
		if is {
			cells = append(cells, answer.Cell(i))
		}
	}
	return reason, cells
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
