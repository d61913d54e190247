package rooks

import (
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
// It offers those that share a reason; the next hint sees to the rest.
func (g *game) retreat(ctx context.Context, position puzzle.Grid, guide puzzle.Guide, changes []puzzle.Move, nearest bool) puzzle.Hint {
	ringed := "the ringed rook"
	if len(changes) > 1 {
		ringed += "s"
	}
	if extra := -g.spare(position); extra > 0 {
		h := offer(position, "too-many", fmt.Sprintf("You have placed %s too many. Start with %s.", puzzle.Quantity(extra, "rook"), ringed), changes...)
		h.Wrong = true
		return h
	}

	var l loss
	switch {
	case nearest:
		l = g.exactLoss(ctx, position, guide)
	case g.open:
		l = g.openLoss(position)
	}
	if l.outlook == "" {
		return offer(position, "detour", "The maximum may or may not be within reach from here. The best layout known keeps all but "+ringed+".", changes...)
	}

	h, ok := clashHint(position, guide.Answer, l)
	if !ok {
		h, ok = g.spreadHint(position, guide.Answer, changes, l)
	}
	switch {
	case ok:
	case slices.ContainsFunc(changes, func(m puzzle.Move) bool { return m.Mark == Empty }):
		h = offer(position, "misplaced", l.outlook+" A best layout keeps all but "+ringed+".", changes...)
	default:
		h = offer(position, "colour", l.outlook+" The squares are right, but a best layout gives "+ringed+" the other colour.", changes...)
	}
	h.Wrong = true
	return h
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
		if hopeless || from == to || full[axis] && !slices.Contains(used[axis][from:to], true) {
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

// clashHint rings the clashes that heading for a layout would change, if any.
func clashHint(position, layout puzzle.Grid, l loss) (puzzle.Hint, bool) {
	changes := func(c puzzle.Cell) bool { return position.At(c) != layout.At(c) }
	ringed := make([]bool, len(position.Cells))
	for _, p := range l.clashes {
		if changes(p.A) || changes(p.B) {
			ringed[position.Index(p.A)], ringed[position.Index(p.B)] = true, true
		}
	}
	h := puzzle.Hint{Idea: "clash"}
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
		h.Reason = fmt.Sprintf("%s The ringed rooks see each other but are both %s, which wastes a pair.", l.outlook, colourName(position.At(h.Cells[0])))
	default:
		h.Reason = l.outlook + " Each ringed rook sees one of its own colour, which wastes pairs."
	}
	h.Action = describe(position, h.Moves)
	return h, true
}

// spreadHint rings the rooks in lines that a layout leaves empty, if too many
// lines are the trouble.
func (g *game) spreadHint(position, layout puzzle.Grid, changes []puzzle.Move, l loss) (puzzle.Hint, bool) {
	if !l.spread {
		return puzzle.Hint{}, false
	}
	used := usedLines(layout)
	// idle names a line through a square that holds no rook in the layout.
	idle := func(c puzzle.Cell) string {
		switch bare := [2]byte{Wall, Wall}; {
		case !used[rowAxis][c.Row]:
			return "row"
		case !used[colAxis][c.Col]:
			return "column"
		case g.open:
		case view(layout, c)[rowAxis] == bare:
			return "part of the row"
		case view(layout, c)[colAxis] == bare:
			return "part of the column"
		}
		return ""
	}
	strays := slices.DeleteFunc(slices.Clone(changes), func(m puzzle.Move) bool { return m.Mark != Empty || idle(m.Cell) == "" })
	if len(strays) == 0 {
		return puzzle.Hint{}, false
	}
	why := "each ringed rook stands in one that a best layout leaves empty"
	if len(strays) == 1 {
		why = "the ringed rook takes one too many: a best layout leaves its " + idle(strays[0].Cell) + " empty"
	}
	return offer(position, "lines", l.outlook+" Every line in use costs a pair, and "+why+".", strays...), true
}
