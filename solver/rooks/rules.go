package rooks

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"crosswise/solver/internal/grids"
	"crosswise/solver/puzzle"
)

// The rules that a [puzzle.Fault] can name.
const (
	RuleWrongSize   = "wrong-size"
	RuleWallChanged = "wall-changed"
	RulePinChanged  = "pin-changed"
	RuleWallAdded   = "wall-added"
	RuleUnknownMark = "unknown-mark"
	RuleTooFew      = "too-few"
	RuleTooMany     = "too-many"
)

// A Pair is two rooks in sight of each other. A is above or left of B.
type Pair struct{ A, B puzzle.Cell }

// Pairs returns the attacking pairs of a position: the rooks of different
// colours that share a row or a column with nothing between them.
func Pairs(position puzzle.Grid) []Pair {
	return slices.Collect(sightings(position, true))
}

// sightings yields the rooks that see each other and differ in colour, or
// those that see each other and do not.
func sightings(position puzzle.Grid, differ bool) iter.Seq[Pair] {
	type piece struct {
		cell puzzle.Cell
		mark byte
	}
	return func(yield func(Pair) bool) {
		if !grids.Whole(position) {
			return
		}
		above := make([]piece, position.Cols)
		for row := range position.Rows {
			var left piece
			for col, mark := range position.Row(row) {
				if mark == Empty {
					continue
				}
				here := piece{puzzle.Cell{Row: row, Col: col}, mark}
				sees := func(p piece) bool { return isRook(mark) && isRook(p.mark) && (p.mark != mark) == differ }
				if sees(above[col]) && !yield(Pair{above[col].cell, here.cell}) ||
					sees(left) && !yield(Pair{left.cell, here.cell}) {
					return
				}
				above[col], left = here, here
			}
		}
	}
}

func countSightings(position puzzle.Grid, differ bool) int {
	n := 0
	for range sightings(position, differ) {
		n++
	}
	return n
}

func countPairs(position puzzle.Grid) int { return countSightings(position, true) }

// Check counts the pairs of any position of the right size, finished or not.
// Whether they are the most possible is no matter of the rules.
func (g *game) Check(position puzzle.Grid) puzzle.Verdict {
	if !grids.Alike(g.board, position) {
		return puzzle.Verdict{Fault: &puzzle.Fault{
			Rule:    RuleWrongSize,
			Message: fmt.Sprintf("The answer is %v, but the board is %v.", position.Size, g.board.Size),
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
			f.Rule, f.Message = RuleWallChanged, fmt.Sprintf("The wall at %v must stay.", cell)
		case given != Empty:
			f.Rule, f.Message = RulePinChanged, fmt.Sprintf("The %s rook at %v is pinned, and must stay as it is.", colourName(given), cell)
		case mark == Wall:
			f.Rule, f.Message = RuleWallAdded, fmt.Sprintf("The board has no wall at %v.", cell)
		default:
			f.Rule, f.Message = RuleUnknownMark, fmt.Sprintf("The square at %v holds %q, which is no rook.", cell, mark)
		}
		return f
	}

	placed := position.Count(White, Black)
	if placed == g.rooks {
		return nil
	}
	f := &puzzle.Fault{
		Rule:    RuleTooFew,
		Message: fmt.Sprintf("The board holds %s, and must hold %d.", puzzle.Quantity(placed, "rook"), g.rooks),
	}
	if placed > g.rooks {
		// No one rook is the extra one, so the last that were free to go stand for them.
		f.Rule = RuleTooMany
		for i := len(position.Cells) - 1; len(f.Cells) < placed-g.rooks; i-- {
			if position.Cells[i] != g.board.Cells[i] {
				f.Cells = append(f.Cells, position.Cell(i))
			}
		}
		slices.Reverse(f.Cells)
	}
	return f
}

// Limit refuses a rook more than the puzzle has.
func (g *game) Limit(position puzzle.Grid, m puzzle.Move) error {
	adds := grids.Whole(position) && position.Contains(m.Cell) && !isRook(position.At(m.Cell)) && isRook(m.Mark)
	if adds && position.Count(White, Black) >= g.rooks {
		return errors.New("there is no rook left to place: take one off first")
	}
	return nil
}
