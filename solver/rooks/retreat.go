package rooks

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"crosswise/solver/puzzle"
)

// A loss is the proof that a position cannot reach the maximum.
type loss struct {
	outlook string // says so
	clashes []Pair // rooks of one colour that stay in sight of each other
	spread  bool   // the rooks take up too many lines
}

// retreat explains some changes that bring a position in line with the guide.
// It offers those that share a reason; the next hint sees to the rest. That a
// position is lost can be proven, but other changes may mend it as well.
func (g *game) retreat(ctx context.Context, position puzzle.Grid, guide puzzle.Guide, changes []puzzle.Move, nearest bool) puzzle.Hint {
	removals := slices.DeleteFunc(slices.Clone(changes), func(m puzzle.Move) bool { return m.Mark != Empty })
	// suggest ends a reason on the rooks that it rings.
	suggest := func(idea, reason string, moves []puzzle.Move) puzzle.Hint {
		moves, ringed := atOnce(g, moves), " the ringed rook."
		if len(moves) > 1 {
			ringed = " the ringed rooks."
		}
		h := point(position, idea, reason+ringed, moves...)
		h.Wrong = idea != IdeaDetour
		return h
	}
	if extra := -g.spare(position); extra > 0 {
		return suggest(IdeaTooMany, fmt.Sprintf("You have placed %s too many. One way back is to take off", puzzle.Quantity(extra, "rook")), removals)
	}

	var l loss
	switch {
	case nearest:
		l = g.exactLoss(ctx, position, guide)
	case g.open:
		l = g.openLoss(position)
	}
	if nearest || g.open {
		l.outlook = cmp.Or(g.accountOf(position, guide.Bound).overspent(), l.outlook)
	}
	if l.outlook == "" {
		return suggest(IdeaDetour, "The maximum may or may not be within reach from here. This hint only points the way: the best layout known changes", changes)
	}
	if h, ok := g.clashHint(position, guide.Answer, l); ok {
		return h
	}
	if strays := g.strays(guide.Answer, removals); l.spread && len(strays) > 0 {
		return suggest(IdeaLines, l.outlook+" One way back is to give up a line, by taking off", strays)
	}
	if len(removals) > 0 {
		return suggest(IdeaMisplaced, l.outlook+" One way back starts by taking off", removals)
	}
	return suggest(IdeaColour, l.outlook+" The squares are right. One way back starts with the other colour for", changes)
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
		return loss{outlook: outOfReach(guide.Bound)}
	}
	l := loss{outlook: fmt.Sprintf("From here you can make at most %s, and the maximum is %d.", puzzle.Quantity(pairs, "pair"), guide.Bound)}
	clashes := slices.Collect(sightings(finish, false))
	// Lines, clashes and pairs add up to twice the rooks.
	l.spread = pairs+len(clashes) < guide.Bound+countSightings(guide.Answer, false)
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
	// A rook can part two clashes at most.
	hopeless := countSightings(position, false) > 2*g.spare(position)
	for p := range sightings(position, false) {
		axis, from, to := rowAxis, p.A.Row+1, p.B.Row
		if p.A.Row == p.B.Row {
			axis, from, to = colAxis, p.A.Col+1, p.B.Col
		}
		// Parting them takes a line between them that is in use, or may be.
		noLineBetween := from == to || full[axis] && !slices.Contains(used[axis][from:to], true)
		if hopeless || noLineBetween {
			l.clashes = append(l.clashes, p)
		}
	}
	if l.spread || len(l.clashes) > 0 {
		l.outlook = outOfReach(g.ceiling())
	}
	return l
}

func outOfReach(most int) string {
	return fmt.Sprintf("The maximum of %s is out of reach from here.", puzzle.Quantity(most, "pair"))
}

// clashHint rings clashes that heading for a layout would change, if any.
func (g *game) clashHint(position, layout puzzle.Grid, l loss) (puzzle.Hint, bool) {
	changes := func(c puzzle.Cell) bool { return position.At(c) != layout.At(c) }
	ringed := make([]bool, len(position.Cells))
	for _, p := range atOnce(g, slices.DeleteFunc(l.clashes, func(p Pair) bool { return !changes(p.A) && !changes(p.B) })) {
		ringed[position.Index(p.A)], ringed[position.Index(p.B)] = true, true
	}
	h := puzzle.Hint{Idea: IdeaClash, Wrong: true, Unproven: true}
	for cell := range position.All() {
		if !ringed[position.Index(cell)] {
			continue
		}
		h.Cells = append(h.Cells, cell)
		if changes(cell) {
			h.Moves = append(h.Moves, puzzle.Move{Cell: cell, Mark: layout.At(cell)})
		}
	}
	switch len(h.Cells) {
	case 0:
		return h, false
	case 2:
		h.Reason = fmt.Sprintf("%s The ringed rooks clash, being both %s. One way back starts there.", l.outlook, colourName(position.At(h.Cells[0])))
	default:
		h.Reason = l.outlook + " Each ringed rook clashes with one of its own colour. One way back starts there."
	}
	h.Moves = atOnce(g, h.Moves)
	h.Action = describe(position, h.Moves)
	return h, true
}

// strays returns the removals from lines that a layout leaves empty.
func (g *game) strays(layout puzzle.Grid, removals []puzzle.Move) []puzzle.Move {
	used := usedLines(layout)
	return slices.DeleteFunc(slices.Clone(removals), func(m puzzle.Move) bool {
		if g.open {
			return used[rowAxis][m.Cell.Row] && used[colAxis][m.Cell.Col]
		}
		ends := view(layout, m.Cell)
		return !slices.Contains(ends[:], [2]byte{Wall, Wall})
	})
}
