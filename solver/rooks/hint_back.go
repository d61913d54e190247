package rooks

import (
	"context"
	"slices"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A loss says why a position cannot reach the most pairs.
type loss struct {
	proof   []puzzle.Step // none, if it is not known to be lost
	clashes []Pair        // rooks of one colour that stay in sight of each other
	spread  bool          // the rooks use too many lines
}

// takeBack offers those of some changes that share a reason; the next hint sees
// to the rest. A position may be proven lost, but other changes could mend it
// too, so the moves are never proven. A reason that can be seen comes before the count.
func (g *game) takeBack(ctx context.Context, position puzzle.Grid, guide puzzle.Guide, changes []puzzle.Move, nearest bool) puzzle.Hint {
	removed := removals(changes)
	if extra := -g.spare(position); extra > 0 {
		return g.change(position, "too-many", removed, puzzle.Step{Text: words.New("rooks.step-too-many", "extra", extra)})
	}
	var l loss
	switch {
	case nearest:
		l = g.exactLoss(ctx, position, guide)
	case g.open:
		l = g.openLoss(position)
	}
	overspent := g.accountOf(position, guide.Bound).overspent()
	if byBudget := (nearest || g.open) && overspent != nil; byBudget {
		l.proof = overspent
	}
	if l.proof == nil {
		return g.change(position, "detour", changes, puzzle.Step{Text: words.New("rooks.step-unknown")})
	}

	kept := func(p Pair) bool {
		return position.At(p.A) == guide.Answer.At(p.A) && position.At(p.B) == guide.Answer.At(p.B)
	}
	if culprits := rooksOf(atOnce(g, slices.DeleteFunc(l.clashes, kept))); len(culprits) > 0 {
		why := puzzle.Step{Text: words.New("rooks.step-same-colour", "rooks", len(culprits)), Cells: culprits}
		return g.change(position, "clash", movesOn(culprits, changes), slices.Insert(l.proof, 0, why)...)
	}
	if moves, line := strays(guide.Answer, removed); l.spread && len(moves) > 0 {
		why := puzzle.Step{Text: words.New("rooks.step-spare-line"), Cells: slices.Collect(line.Cells())}
		return g.change(position, "lines", moves, slices.Insert(l.proof, 0, why)...)
	}
	if len(removed) > 0 {
		return g.change(position, "misplaced", removed, l.proof...)
	}
	return g.change(position, "colour", changes, append(l.proof, puzzle.Step{Text: words.New("rooks.step-good-squares")})...)
}

// change words a hint that takes rooks off, or changes their colour.
func (g *game) change(position puzzle.Grid, idea string, moves []puzzle.Move, steps ...puzzle.Step) puzzle.Hint {
	moves = atOnce(g, moves)
	advice, answer := words.New("rooks.advice-change", "rooks", len(moves)), words.New("rooks.step-answer-differs", "squares", len(moves))
	if len(removals(moves)) == len(moves) {
		advice, answer = words.New("rooks.advice-take-off", "rooks", len(moves)), words.New("rooks.step-answer-empty")
	} else if len(moves) == 1 {
		colour := colourOf(moves[0].Mark)
		advice, answer = words.New("rooks.advice-recolour", "colour", colour), words.New("rooks.step-answer-colour", "colour", colour)
	}
	h := suggest(position, idea, advice, append(steps, puzzle.Step{Text: answer, Cells: cellsOf(moves)}), moves...)
	if idea != "detour" {
		h.Wrong, h.Advice = true, words.Join(words.New("rooks.advice-lost"), advice)
	}
	return h
}

// atOnce returns as many of some things as one hint deals with.
func atOnce[T any](g *game, all []T) []T {
	if g.rooks > longGame {
		return all
	}
	return all[:min(1, len(all))]
}

// exactLoss compares the best that a lost position leads to with the guide.
func (g *game) exactLoss(ctx context.Context, position puzzle.Grid, guide puzzle.Guide) loss {
	finish, pairs, ok := bestFinish(ctx, position, g.spare(position), puzzle.Grid{})
	if !ok {
		return loss{proof: outOfReach(guide.Bound)}
	}
	l := loss{proof: []puzzle.Step{{Text: words.New("rooks.step-at-most", "pairs", pairs, "most", guide.Bound)}}}
	clashes := slices.Collect(sightings(finish, clashing))
	// Lines, clashes and pairs add up to twice the rooks.
	l.spread = pairs+len(clashes) < guide.Bound+countSightings(guide.Answer, clashing)
	l.clashes = slices.DeleteFunc(clashes, func(p Pair) bool { return position.At(p.A) == Empty || position.At(p.B) == Empty })
	return l
}

// openLoss looks for proof on an open board, where a best layout has the lines
// of one of the shapes, and no clash. Finding none proves nothing.
func (g *game) openLoss(position puzzle.Grid) loss {
	shapes := g.shapes()
	fits := func(rows, cols int) bool {
		return slices.ContainsFunc(shapes, func(s puzzle.Size) bool { return s.Rows >= rows && s.Cols >= cols })
	}
	used := usedLines(position)
	rows, cols := used[rowAxis].count(), used[colAxis].count()
	l := loss{spread: !fits(rows, cols)}
	full := [2]bool{rowAxis: !l.spread && !fits(rows+1, cols), colAxis: !l.spread && !fits(rows, cols+1)}
	// A rook can break two clashes at most.
	hopeless := countSightings(position, clashing) > 2*g.spare(position)
	for p := range sightings(position, clashing) {
		axis, from, to := rowAxis, p.A.Row+1, p.B.Row
		if p.A.Row == p.B.Row {
			axis, from, to = colAxis, p.A.Col+1, p.B.Col
		}
		// A rook between them needs a crossing line: one in use, or a new one.
		noLineBetween := from == to || full[axis] && !slices.Contains(used[axis][from:to], true)
		if hopeless || noLineBetween {
			l.clashes = append(l.clashes, p)
		}
	}
	if l.spread || len(l.clashes) > 0 {
		l.proof = outOfReach(g.ceiling())
	}
	return l
}

func outOfReach(most int) []puzzle.Step {
	return []puzzle.Step{{Text: words.New("rooks.step-out-of-reach", "most", most)}}
}

// strays returns the removals from lines that a layout leaves empty, and the
// line of the first.
func strays(layout puzzle.Grid, removed []puzzle.Move) (moves []puzzle.Move, first Line) {
	_, idle := linesOf(layout)
	lineAt := make([]*Line, len(layout.Cells))
	for i := range idle {
		for c := range idle[i].Cells() {
			lineAt[layout.Index(c)] = &idle[i]
		}
	}
	moves = slices.DeleteFunc(slices.Clone(removed), func(m puzzle.Move) bool { return lineAt[layout.Index(m.Cell)] == nil })
	if len(moves) > 0 {
		first = *lineAt[layout.Index(moves[0].Cell)]
	}
	return moves, first
}
