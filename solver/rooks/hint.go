package rooks

import (
	"context"
	"slices"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// The ideas of the hints that narrow down by the budget where a rook must go.
const (
	IdeaCrossing = "crossing" // the budget is spent, so a rook needs two lines in use
	IdeaNewLine  = "new-line" // the rooks do not fit without this line
)

// longGame is the number of rooks above which a hint deals with several at once.
const longGame = 64

// Hint picks a best layout near the position. If that layout keeps all the
// player's rooks, it offers the next one; if not, it says which must change.
func (g *game) Hint(ctx context.Context, position puzzle.Grid, guide puzzle.Guide) puzzle.Hint {
	guide, nearest := g.aim(ctx, position, guide)
	var h puzzle.Hint
	switch changes := changesFor(position, guide.Answer); {
	case g.spare(position) == 0 && countPairs(position) == guide.Bound:
		guide.Answer = position.Clone()
		h = puzzle.Hint{Idea: "won", Advice: words.New("rooks.advice-won")}
	case len(changes) == 0:
		h = g.addRook(position, guide)
	default:
		h = g.takeBack(ctx, position, guide, changes, nearest)
	}
	h.Guide = guide
	return h
}

// aim returns the layout to head for, and whether it is proven that no best
// layout is nearer to the position. A new layout is never further away than the
// old one, so following hints comes to an end.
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

// changesFor returns the moves that leave only those rooks of a position that a
// layout has too.
func changesFor(position, layout puzzle.Grid) []puzzle.Move {
	var moves []puzzle.Move
	for i, mark := range position.Cells {
		if mark != Empty && mark != layout.Cells[i] {
			moves = append(moves, puzzle.Move{Cell: position.Cell(i), Mark: layout.Cells[i]})
		}
	}
	return moves
}

// distance measures how much of a position must change to fit a layout.
func distance(position, layout puzzle.Grid) int {
	missed := 0
	for i, mark := range position.Cells {
		if isRook(mark) {
			missed += keptScore - likeness(mark, layout.Cells[i])
		}
	}
	return missed
}

// offer returns a hint that rings the squares of its moves.
func offer(position puzzle.Grid, idea string, advice words.Message, steps []puzzle.Step, moves ...puzzle.Move) puzzle.Hint {
	return puzzle.Hint{Idea: idea, Advice: advice, Cells: cellsOf(moves), Steps: steps, Moves: moves, Action: describe(position, moves)}
}

// suggest is offer for moves that may not be the only good ones.
func suggest(position puzzle.Grid, idea string, advice words.Message, steps []puzzle.Step, moves ...puzzle.Move) puzzle.Hint {
	h := offer(position, idea, advice, steps, moves...)
	h.Unproven = true
	return h
}

func cellsOf(moves []puzzle.Move) (cells []puzzle.Cell) {
	for _, move := range moves {
		cells = append(cells, move.Cell)
	}
	return cells
}

// removals returns those of some moves that take a rook off.
func removals(moves []puzzle.Move) []puzzle.Move {
	return slices.DeleteFunc(slices.Clone(moves), func(m puzzle.Move) bool { return m.Mark != Empty })
}

// describe says what some moves do. They either all add rooks to one row, or all
// change rooks that are there.
func describe(position puzzle.Grid, moves []puzzle.Move) words.Message {
	first, one, removed := moves[0], len(moves) == 1, len(removals(moves))
	switch adding := position.At(first.Cell) == Empty; {
	case adding && one:
		return words.New("rooks.action-put", "colour", colourOf(first.Mark), "cell", first.Cell)
	case adding:
		return words.New("rooks.action-put-row", "rooks", len(moves), "row", first.Cell.Row+1)
	case one && removed == 1:
		return words.New("rooks.action-take-off", "cell", first.Cell)
	case one:
		return words.New("rooks.action-recolour", "colour", colourOf(first.Mark), "cell", first.Cell)
	}
	var action words.Message
	if removed > 0 {
		action = words.New("rooks.action-take-off-many", "rooks", removed)
	}
	if removed < len(moves) {
		action = words.Join(action, words.New("rooks.action-recolour-many", "rooks", len(moves)-removed))
	}
	return action
}
