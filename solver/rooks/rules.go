package rooks

import (
	"cmp"
	"iter"
	"slices"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A Pair is two rooks in sight of each other. A is above or left of B.
type Pair struct{ A, B puzzle.Cell }

// apart reports whether there is a square between the two.
func (p Pair) apart() bool { return p.B.Row-p.A.Row+p.B.Col-p.A.Col > 1 }

// Pairs returns the attacking pairs of a position: the rooks of different
// colours that share a row or a column with nothing between them.
func Pairs(position puzzle.Grid) []Pair {
	return slices.Collect(sightings(position, attacking))
}

// A relation is how two rooks that see each other stand.
type relation bool

const (
	attacking relation = true // they differ in colour
	clashing  relation = false
)

// sightings yields the rooks that see each other, and are in a relation.
func sightings(position puzzle.Grid, wanted relation) iter.Seq[Pair] {
	return func(yield func(Pair) bool) {
		above := make([]piece, position.Cols)
		for row := range position.Rows {
			var left piece
			for col, mark := range position.Row(row) {
				if mark == Empty {
					continue
				}
				here := piece{puzzle.Cell{Row: row, Col: col}, mark}
				sees := func(p piece) bool { return isRook(mark) && isRook(p.mark) && relation(p.mark != mark) == wanted }
				if sees(above[col]) && !yield(Pair{above[col].cell, here.cell}) {
					return
				}
				if sees(left) && !yield(Pair{left.cell, here.cell}) {
					return
				}
				above[col], left = here, here
			}
		}
	}
}

func countSightings(position puzzle.Grid, wanted relation) int {
	n := 0
	for range sightings(position, wanted) {
		n++
	}
	return n
}

// rooksOf returns the rooks of some pairs or clashes, each once, row by row.
func rooksOf(pairs []Pair) (cells []puzzle.Cell) {
	for _, p := range pairs {
		cells = append(cells, p.A, p.B)
	}
	return inOrder(cells)
}

func inOrder(cells []puzzle.Cell) []puzzle.Cell {
	slices.SortFunc(cells, func(a, b puzzle.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	return slices.Compact(cells)
}

func countPairs(position puzzle.Grid) int { return countSightings(position, attacking) }

// Check counts the pairs of any position of the right size, finished or not.
// It does not ask whether they are the most possible.
func (g *game) Check(position puzzle.Grid) puzzle.Verdict {
	if position.Size != g.board.Size {
		return puzzle.Verdict{Fault: &puzzle.Fault{
			Rule:    "wrong-size",
			Message: words.New("puzzle.wrong-size", "answer", position.Size, "board", g.board.Size),
		}}
	}
	return puzzle.Verdict{Value: countPairs(position), Fault: g.fault(position)}
}

func (g *game) fault(position puzzle.Grid) *puzzle.Fault {
	for i, mark := range position.Cells {
		given := g.board.Cells[i]
		if mark == given || given == Empty && isRook(mark) {
			continue
		}
		cell := position.Cell(i)
		f := &puzzle.Fault{Cells: []puzzle.Cell{cell}}
		switch {
		case given == Wall:
			f.Rule, f.Message = "wall-changed", words.New("rooks.wall-changed", "cell", cell)
		case given != Empty:
			f.Rule, f.Message = "pin-changed", words.New("rooks.pin-changed", "colour", colourOf(given), "cell", cell)
		case mark == Wall:
			f.Rule, f.Message = "wall-added", words.New("rooks.wall-added", "cell", cell)
		default:
			f.Rule, f.Message = "unknown-mark", words.New("rooks.unknown-mark", "cell", cell, "symbol", string(rune(mark)))
		}
		return f
	}

	placed := position.Count(White, Black)
	if placed == g.rooks {
		return nil
	}
	f := &puzzle.Fault{
		Rule:    "too-few",
		Message: words.New("rooks.wrong-count", "placed", placed, "rooks", g.rooks),
	}
	if placed > g.rooks {
		// Any rook could be the extra one, so blame the last ones that are not pinned.
		f.Rule = "too-many"
		for i := len(position.Cells) - 1; len(f.Cells) < placed-g.rooks; i-- {
			if position.Cells[i] != g.board.Cells[i] {
				f.Cells = append(f.Cells, position.Cell(i))
			}
		}
		slices.Reverse(f.Cells)
	}
	return f
}

// Limit refuses a new rook once all are placed.
func (g *game) Limit(position puzzle.Grid, m puzzle.Move) error {
	adds := !isRook(position.At(m.Cell)) && isRook(m.Mark)
	if adds && g.spare(position) <= 0 {
		return words.Error("rooks.none-left")
	}
	return nil
}
