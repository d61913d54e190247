package rooks

import (
	"context"
	"fmt"

	"crosswise/solver/puzzle"
)

// The ideas that a [puzzle.Hint] can name.
const (
	// These add a rook, and reason from the budget.
	IdeaCrossing = "crossing" // the budget is used up, so a rook needs a crossing
	IdeaPart     = "part"     // the budget cannot pay for a clash
	IdeaNewLine  = "new-line" // there is no room without this line

	// These add rooks, and only point the way.
	IdeaAttack  = "attack"  // the rook adds pairs
	IdeaBetween = "between" // it comes between two that clash
	IdeaPrepare = "prepare" // it adds no pair yet
	IdeaRow     = "row"     // a row of a large block

	// These change rooks that are there.
	IdeaTooMany   = "too-many"  // more rooks than the puzzle has
	IdeaClash     = "clash"     // two of one colour see each other
	IdeaLines     = "lines"     // too many lines are in use
	IdeaColour    = "colour"    // the right square, in the wrong colour
	IdeaMisplaced = "misplaced" // the wrong square
	IdeaDetour    = "detour"    // it is not known whether the position can win

	// These have no moves.
	IdeaWon      = "won"
	IdeaUnproven = "unproven" // every rook is placed, and the maximum is not known
	IdeaMisfit   = "misfit"   // the position is not one of this puzzle
)

// longGame is the number of rooks above which a hint deals with several at once.
const longGame = 64

// Hint picks a best layout near the position. If that layout keeps all the
// player's rooks, it offers the next one; if not, it says which must change.
func (g *game) Hint(ctx context.Context, position puzzle.Grid, guide puzzle.Guide) puzzle.Hint {
	if f := g.Check(position).Fault; f != nil && f.Rule != RuleTooFew && f.Rule != RuleTooMany {
		return puzzle.Hint{Idea: IdeaMisfit, Wrong: true, Reason: f.Message, Cells: f.Cells, Guide: guide}
	}
	guide, nearest := g.aim(ctx, position, guide)
	var h puzzle.Hint
	switch changes := takeBacks(position, guide.Answer); {
	case g.spare(position) == 0 && countPairs(position) == guide.Bound:
		guide.Answer = position.Clone()
		h = puzzle.Hint{Idea: IdeaWon, Reason: "Every rook is placed, and no layout makes more pairs."}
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
	greedy := g.greedyFinish(from)
	if !valid {
		return puzzle.Guide{Answer: greedy, Bound: g.ceiling()}, false
	}
	if countPairs(greedy) > verdict.Value {
		old.Answer = greedy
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

// offer returns the hint that rings the cells of some moves.
func offer(position puzzle.Grid, idea, reason string, moves ...puzzle.Move) puzzle.Hint {
	h := puzzle.Hint{Idea: idea, Reason: reason, Moves: moves, Action: describe(position, moves)}
	for _, move := range moves {
		h.Cells = append(h.Cells, move.Cell)
	}
	return h
}

// point is offer for a reason that does not single the moves out.
func point(position puzzle.Grid, idea, reason string, moves ...puzzle.Move) puzzle.Hint {
	h := offer(position, idea, reason, moves...)
	h.Unproven = true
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
