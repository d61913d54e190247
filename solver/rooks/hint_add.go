package rooks

import (
	"slices"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// addRook goes on from a position whose rooks are all part of the guide's layout.
// It reasons from the budget where it can, and otherwise follows the layout.
func (g *game) addRook(position puzzle.Grid, guide puzzle.Guide) puzzle.Hint {
	pairs, spare := countPairs(guide.Answer), g.spare(position)
	if spare == 0 {
		steps := []puzzle.Step{{Text: words.New("rooks.step-no-time")}}
		return puzzle.Hint{Idea: "unproven", Unproven: true, Advice: words.New("rooks.advice-all-placed", "pairs", pairs), Steps: steps}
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
	if pairs == guide.Bound && spare <= longGame {
		if h, ok := g.accountOf(position, pairs).hint(missing); ok {
			return h
		}
	}

	outlook := words.New("rooks.step-in-reach", "pairs", pairs)
	if pairs != guide.Bound {
		outlook = words.New("rooks.step-leads-to", "pairs", pairs)
	}
	try := func(idea string, advice, why words.Message, partners []puzzle.Cell, moves ...puzzle.Move) puzzle.Hint {
		steps := []puzzle.Step{{Text: why, Cells: append(cellsOf(moves), partners...), Moves: moves}, {Text: outlook, Cells: cellsOf(moves)}}
		return suggest(position, idea, advice, steps, moves...)
	}
	if spare > longGame && len(missing) > 1 {
		return try("row", words.New("rooks.advice-try-row", "squares", len(missing)), words.New("rooks.step-row"), nil, missing...)
	}
	next := bestMove(position, missing)
	partners, between := viewFrom(position, next.Cell, nil).partners(next.Mark)
	colour, adds := colourOf(next.Mark), words.New("rooks.step-adds", "pairs", len(partners))
	switch {
	case between != nil:
		return try("between", words.New("rooks.advice-try-between", "colour", colour), words.New("rooks.step-between"), between, next)
	case partners != nil:
		return try("attack", words.New("rooks.advice-try-pairs", "colour", colour, "pairs", len(partners)), adds, partners, next)
	}
	return try("prepare", words.New("rooks.advice-try", "colour", colour), adds, nil, next)
}

// hint says what the budget shows of the next rook, if anything. The missing
// rooks are those of a best layout.
func (a account) hint(missing []puzzle.Move) (puzzle.Hint, bool) {
	switch {
	case a.left() == 0:
		crossings := a.crossings()
		for _, clash := range a.loose {
			if gap := common(clash.between(), crossings); len(gap) == 1 {
				return a.breakHint(clash, movesOn(gap, missing)[0]), true
			}
		}
		return a.crossingHint(missing), true
	case a.left() <= lookAhead && exact(a.position.Size):
		if lines := a.neededLines(); len(lines) > 0 {
			return a.lineHint(lines[0], missing), true
		}
	}
	return puzzle.Hint{}, false
}

// breakHint is for a clash that the budget cannot pay for, and only one move breaks.
func (a account) breakHint(clash Pair, move puzzle.Move) puzzle.Hint {
	steps := append(a.budgetSteps(),
		puzzle.Step{Text: words.New("rooks.step-break", "budget", a.budget), Cells: []puzzle.Cell{clash.A, clash.B}},
		puzzle.Step{Text: words.New("rooks.step-break-here"), Cells: []puzzle.Cell{move.Cell}, Moves: []puzzle.Move{move}},
	)
	return offer(a.position, "part", words.New("rooks.advice-put-between", "colour", colourOf(move.Mark)), steps, move)
}

// crossingHint is for a budget that is all spent.
func (a account) crossingHint(missing []puzzle.Move) puzzle.Hint {
	free, steps := a.freeSquares()
	if len(free) > a.spare {
		steps = append(steps, puzzle.Step{Text: words.New("rooks.step-choice", "squares", len(free), "rooks", a.spare), Cells: free})
		return a.suggestAmong(free, missing, IdeaCrossing, words.New("rooks.advice-squares", "rooks", a.spare), steps)
	}
	// Every free square gets a rook, so one that is sure to see a rook knows its colour.
	move := bestMove(a.position, slices.DeleteFunc(slices.Clone(missing), func(m puzzle.Move) bool {
		v := viewFrom(a.position, m.Cell, free)
		return !v.sees(White) && !v.sees(Black)
	}))
	seen, _ := viewFrom(a.position, move.Cell, free).partners(move.Mark)
	colour := colourOf(move.Mark)
	steps = append(steps,
		puzzle.Step{Text: words.New("rooks.step-just-enough", "rooks", a.spare), Cells: free},
		puzzle.Step{Text: words.New("rooks.step-colour", "colour", colour), Cells: []puzzle.Cell{move.Cell, seen[0]}, Moves: []puzzle.Move{move}},
	)
	return offer(a.position, IdeaCrossing, words.New("rooks.advice-put", "colour", colour), steps, move)
}

// lineHint is for an unused line that must get a rook.
func (a account) lineHint(line Line, missing []puzzle.Move) puzzle.Hint {
	squares, crossings := slices.Collect(line.Cells()), a.crossings()
	shape, side := "row", a.position.Cols
	if line.Down {
		shape, side = "column", a.position.Rows
	}
	if len(squares) == 1 {
		shape = "square"
	} else if len(squares) < side {
		shape += "Part"
	}
	steps := append(a.budgetSteps(),
		puzzle.Step{Text: words.New("rooks.step-few-crossings", "rooks", a.spare, "squares", len(crossings)), Cells: crossings},
		puzzle.Step{Text: words.New("rooks.step-needed-line", "left", a.left()), Cells: squares},
	)
	return a.suggestAmong(squares, missing, IdeaNewLine, words.New("rooks.advice-line", "line", shape), steps)
}

// suggestAmong rings some squares, of which one must get a rook, and suggests one.
func (a account) suggestAmong(squares []puzzle.Cell, missing []puzzle.Move, idea string, advice words.Message, steps []puzzle.Step) puzzle.Hint {
	move := bestMove(a.position, movesOn(squares, missing))
	try := words.New("rooks.step-try", "colour", colourOf(move.Mark), "pairs", a.most)
	h := suggest(a.position, idea, advice, append(steps, puzzle.Step{Text: try, Cells: []puzzle.Cell{move.Cell}, Moves: []puzzle.Move{move}}), move)
	h.Cells = squares
	return h
}

func common(a, b []puzzle.Cell) []puzzle.Cell {
	return slices.DeleteFunc(slices.Clone(a), func(c puzzle.Cell) bool { return !slices.Contains(b, c) })
}

func movesOn(squares []puzzle.Cell, moves []puzzle.Move) []puzzle.Move {
	wanted := make(map[puzzle.Cell]bool, len(squares))
	for _, c := range squares {
		wanted[c] = true
	}
	return slices.DeleteFunc(slices.Clone(moves), func(m puzzle.Move) bool { return !wanted[m.Cell] })
}

// bestMove returns the first of some moves that adds the most pairs.
func bestMove(position puzzle.Grid, moves []puzzle.Move) puzzle.Move {
	gain := func(m puzzle.Move) int {
		partners, _ := viewFrom(position, m.Cell, nil).partners(m.Mark)
		return len(partners)
	}
	return slices.MaxFunc(moves, func(a, b puzzle.Move) int { return gain(a) - gain(b) })
}
