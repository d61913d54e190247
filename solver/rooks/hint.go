package rooks

import (
	"context"
	"fmt"

	"crosswise/solver/puzzle"
)

// longGame is the number of rooks to place above which a hint gives a row of
// them at a time.
const longGame = 64

// Hint picks a best layout near the position. If that layout keeps all the
// player's rooks, it offers the next one; if not, it says which must change.
func (g *game) Hint(ctx context.Context, position puzzle.Grid, guide puzzle.Guide) puzzle.Hint {
	guide, nearest := g.aim(ctx, position, guide)
	var h puzzle.Hint
	switch changes := takeBacks(position, guide.Answer); {
	case g.spare(position) == 0 && countPairs(position) == guide.Bound:
		guide.Answer = position.Clone()
		h = puzzle.Hint{Idea: "won", Reason: "Every rook is placed, and no layout makes more pairs."}
	case len(changes) == 0:
		h = g.advance(position, guide)
	default:
		h = g.retreat(ctx, position, guide, changes, nearest)
	}
	h.Guide = guide
	return h
}

// aim returns the layout to head for, and whether it is proven that no best
// layout is nearer to the position. It leaves the old guide only for one that
// is as near or nearer, which is why following hints comes to an end.
func (g *game) aim(ctx context.Context, position puzzle.Grid, old puzzle.Guide) (guide puzzle.Guide, nearest bool) {
	if g.open {
		old.Bound = g.ceiling()
	}
	verdict := g.Check(old.Answer)
	valid := verdict.Fault == nil
	best := valid && verdict.Value == old.Bound
	if best && distance(position, old.Answer) == 0 {
		return old, true
	}
	if !exact(g.board.Size) {
		layout := g.fitBlock(ctx, position)
		if best && distance(position, old.Answer) <= distance(position, layout) {
			return old, false
		}
		return puzzle.Guide{Answer: layout, Bound: old.Bound}, false
	}
	if layout, most, ok := bestFinish(ctx, g.board, g.spare(g.board), position); ok {
		return puzzle.Guide{Answer: layout, Bound: most}, true
	}
	// Out of time: the best known is the old guide, or a greedy way on.
	from := position
	if g.spare(position) < 0 {
		from = g.board
	}
	hasty := g.greedyFinish(from)
	if !valid {
		return puzzle.Guide{Answer: hasty, Bound: g.ceiling()}, false
	}
	if countPairs(hasty) > verdict.Value {
		old.Answer = hasty
	}
	return old, false
}

// takeBacks returns the moves that leave only those rooks of a position that a
// layout has too.
func takeBacks(position, layout puzzle.Grid) []puzzle.Move {
	var moves []puzzle.Move
	for i, mark := range position.Cells {
		if mark != Empty && mark != layout.Cells[i] {
			moves = append(moves, puzzle.Move{Cell: position.Cell(i), Mark: layout.Cells[i]})
		}
	}
	return moves
}

// distance is the score that a position's rooks miss in a layout.
func distance(position, layout puzzle.Grid) int {
	missed := 0
	for i, mark := range position.Cells {
		if isRook(mark) {
			missed += keptScore - likeness(mark, layout.Cells[i])
		}
	}
	return missed
}

// advance adds to a position whose rooks are all part of the guide's layout.
func (g *game) advance(position puzzle.Grid, guide puzzle.Guide) puzzle.Hint {
	pairs := countPairs(guide.Answer)
	outlook := fmt.Sprintf("The maximum of %s is still within reach.", puzzle.Quantity(pairs, "pair"))
	if pairs != guide.Bound {
		outlook = fmt.Sprintf("There was no time to find the maximum, but this position leads to %s.", puzzle.Quantity(pairs, "pair"))
	}
	spare := g.spare(position)
	if spare == 0 {
		return puzzle.Hint{Idea: "unproven", Reason: outlook}
	}

	var missing []puzzle.Move
	for cell, mark := range guide.Answer.All() {
		if spare > longGame && len(missing) > 0 && cell.Row != missing[0].Cell.Row {
			break
		}
		if mark != position.At(cell) {
			missing = append(missing, puzzle.Move{Cell: cell, Mark: mark})
		}
	}
	if spare > longGame && len(missing) > 1 {
		return offer(position, "row", outlook+" Fill the ringed squares next, with the colours taking turns along the row.", missing...)
	}

	var next puzzle.Move
	most, parted := -1, false
	for _, move := range missing {
		if gain, parts := gainOf(position, move); gain > most {
			next, most, parted = move, gain, parts
		}
	}
	switch adds := puzzle.Quantity(most, "pair"); {
	case parted:
		return offer(position, "between", outlook+" The ringed square lies between two rooks of one colour, so the other colour there adds "+adds+".", next)
	case most > 0:
		return offer(position, "attack", outlook+" Try the ringed square, where a rook of the right colour adds "+adds+".", next)
	default:
		return offer(position, "prepare", outlook+" Try the ringed square, though the rook that belongs there adds no pair yet.", next)
	}
}

// gainOf returns the pairs that placing a rook adds, and whether it comes
// between two of the other colour.
func gainOf(position puzzle.Grid, move puzzle.Move) (gain int, parts bool) {
	for _, ends := range view(position, move.Cell) {
		if ends[0] == move.Mark || ends[1] == move.Mark {
			continue // any pair made on one side is one broken
		}
		for _, end := range ends {
			if isRook(end) {
				gain++
			}
		}
		parts = parts || isRook(ends[0]) && isRook(ends[1])
	}
	return gain, parts
}

// view returns what a square sees on either side in its row, and in its
// column. The edge of the board counts as a wall.
func view(position puzzle.Grid, from puzzle.Cell) [2][2]byte {
	look := func(rowStep, colStep int) byte {
		for cell := from; ; {
			cell = puzzle.Cell{Row: cell.Row + rowStep, Col: cell.Col + colStep}
			if !position.Contains(cell) {
				return Wall
			}
			if mark := position.At(cell); mark != Empty {
				return mark
			}
		}
	}
	return [2][2]byte{{look(0, -1), look(0, 1)}, {look(-1, 0), look(1, 0)}}
}

// offer returns the hint that rings the cells of some moves.
func offer(position puzzle.Grid, idea, reason string, moves ...puzzle.Move) puzzle.Hint {
	h := puzzle.Hint{Idea: idea, Reason: reason, Moves: moves, Action: describe(position, moves)}
	for _, move := range moves {
		h.Cells = append(h.Cells, move.Cell)
	}
	return h
}

// describe says in a sentence what some moves do. They either all add rooks to
// one row, or all change rooks that are there.
func describe(position puzzle.Grid, moves []puzzle.Move) string {
	removed := 0
	for _, move := range moves {
		if move.Mark == Empty {
			removed++
		}
	}
	first, one := moves[0], len(moves) == 1
	switch adding := position.At(first.Cell) == Empty; {
	case adding && one:
		return fmt.Sprintf("Put a %s rook at %v.", colourName(first.Mark), first.Cell)
	case adding:
		return fmt.Sprintf("Put %d rooks in row %d.", len(moves), first.Cell.Row+1)
	case one && removed == 1:
		return fmt.Sprintf("Take the rook off %v.", first.Cell)
	case one:
		return fmt.Sprintf("Make the rook at %v %s.", first.Cell, colourName(first.Mark))
	case removed == len(moves):
		return fmt.Sprintf("Take %d rooks off.", removed)
	case removed == 0:
		return fmt.Sprintf("Change the colour of %d rooks.", len(moves))
	default:
		return fmt.Sprintf("Take %s off, and change the colour of %d.", puzzle.Quantity(removed, "rook"), len(moves)-removed)
	}
}
