package rooks

import (
	"fmt"
	"slices"

	"crosswise/solver/puzzle"
)

// advance adds to a position whose rooks are all part of the guide's layout. It
// reasons from the budget as far as that goes, and points for the rest.
func (g *game) advance(position puzzle.Grid, guide puzzle.Guide) puzzle.Hint {
	pairs, spare := countPairs(guide.Answer), g.spare(position)
	outlook := fmt.Sprintf("The maximum of %s is still within reach.", puzzle.Quantity(pairs, "pair"))
	if pairs != guide.Bound {
		outlook = fmt.Sprintf("There was no time to find the maximum, but this position leads to %s.", puzzle.Quantity(pairs, "pair"))
	}
	if spare == 0 {
		return puzzle.Hint{Idea: IdeaUnproven, Reason: outlook, Unproven: true}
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
		return point(position, IdeaRow, outlook+" This hint only points the way: fill the ringed squares, with the colours taking turns.", missing...)
	}
	if pairs == guide.Bound && spare <= longGame {
		if h, ok := g.accountOf(position, pairs).hint(missing); ok {
			return h
		}
	}

	next := mostGainful(position, missing)
	gain, parts := gainOf(position, next)
	lead, adds := outlook+" This hint only points the way: ", puzzle.Quantity(gain, "pair")
	switch {
	case parts:
		return point(position, IdeaBetween, lead+"the ringed square lies between two rooks of one colour, so the other colour there adds "+adds+".", next)
	case gain > 0:
		return point(position, IdeaAttack, lead+"a rook of the right colour on the ringed square adds "+adds+".", next)
	default:
		return point(position, IdeaPrepare, lead+"try the ringed square, though its rook adds no pair yet.", next)
	}
}

// hint says what the budget shows of the next rook, if anything. The missing
// rooks are those of a best layout.
func (a account) hint(missing []puzzle.Move) (puzzle.Hint, bool) {
	switch {
	case a.left() == 0:
		return a.crossingHint(missing), true
	case a.left() <= lookAhead && exact(a.position.Size):
		if lines := a.neededLines(); len(lines) > 0 {
			return a.lineHint(lines[0], missing), true
		}
	}
	return puzzle.Hint{}, false
}

// crossingHint is for a budget that is used up.
func (a account) crossingHint(missing []puzzle.Move) puzzle.Hint {
	all := a.crossings()
	free, rounds := a.clashFree(all)
	for _, clash := range a.loose {
		if gap := common(clash.between(), all); len(gap) == 1 {
			reason := a.usedUp() + ", so the ringed rooks must not go on clashing. Only one square between them is a crossing of two lines in use."
			h := offer(a.position, IdeaPart, reason, movesOn(gap, missing)...)
			h.Cells = []puzzle.Cell{clash.A, gap[0], clash.B}
			return h
		}
	}

	lead := a.usedUp() + ", so every new rook needs a crossing of two lines in use"
	if len(rounds) > 0 {
		lead += ", without a clash"
	}
	var h puzzle.Hint
	if len(free) == a.spare {
		// All of them get filled, so a rook in plain sight settles the colour.
		settled := slices.DeleteFunc(slices.Clone(missing), func(m puzzle.Move) bool {
			white, black := a.neighbours(m.Cell, free)
			return !white && !black
		})
		rest := fmt.Sprintf(". There are just %d, for %[1]d rooks. The ringed one takes the colour that it does not see.", a.spare)
		if a.spare == 1 {
			rest = ". Only the ringed one is left, and it takes the colour that it does not see."
		}
		h = offer(a.position, IdeaCrossing, lead+rest, mostGainful(a.position, settled))
	} else {
		h = a.pointWithin(free, missing, IdeaCrossing, lead+". Among the ringed ones, this hint only points the way.")
	}
	h.Steps = clashFreeSteps(all, rounds, free)
	return h
}

// clashFreeSteps walks through the rounds of clashFree, if there were any.
func clashFreeSteps(all []puzzle.Cell, rounds [][]puzzle.Cell, free []puzzle.Cell) []puzzle.Step {
	if len(rounds) == 0 {
		return nil
	}
	walk := []puzzle.Step{{Text: "The lines in use cross on the ringed squares. A rook anywhere else would open another line.", Cells: all}}
	text := "A rook here would see both colours, with no crossing between to shield it: it would clash."
	for _, dropped := range rounds {
		walk = append(walk, puzzle.Step{Text: text, Cells: dropped})
		text = "With those squares empty, a rook here would see both colours too."
	}
	return append(walk, puzzle.Step{Text: "That leaves " + puzzle.Quantity(len(free), "crossing") + ".", Cells: free})
}

// lineHint is for a line that has to be opened.
func (a account) lineHint(line Line, missing []puzzle.Move) puzzle.Hint {
	name := "row"
	if line.Down {
		name = "column"
	}
	reason := fmt.Sprintf("The budget has %d left. Every way to spend it that makes room for %s opens the ringed %s. Within it, this hint only points the way.",
		a.left(), puzzle.Quantity(a.spare, "more rook"), name)
	return a.pointWithin(slices.Collect(line.Cells()), missing, IdeaNewLine, reason)
}

// pointWithin rings some squares, of which one must take a rook, and offers one
// that does.
func (a account) pointWithin(squares []puzzle.Cell, missing []puzzle.Move, idea, reason string) puzzle.Hint {
	h := point(a.position, idea, reason, mostGainful(a.position, movesOn(squares, missing)))
	h.Cells = squares
	return h
}

func common(a, b []puzzle.Cell) []puzzle.Cell {
	return slices.DeleteFunc(slices.Clone(a), func(c puzzle.Cell) bool { return !slices.Contains(b, c) })
}

func movesOn(squares []puzzle.Cell, moves []puzzle.Move) []puzzle.Move {
	return slices.DeleteFunc(slices.Clone(moves), func(m puzzle.Move) bool { return !slices.Contains(squares, m.Cell) })
}

// mostGainful returns the first of some moves that adds the most pairs.
func mostGainful(position puzzle.Grid, moves []puzzle.Move) puzzle.Move {
	gain := func(m puzzle.Move) int {
		gain, _ := gainOf(position, m)
		return gain
	}
	return slices.MaxFunc(moves, func(a, b puzzle.Move) int { return gain(a) - gain(b) })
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
