package vision

import (
	"cmp"
	"image"
	"math"
	"slices"

	"crosswise/solver/puzzle"
)

// A reading is a lattice with the states of its cells.
type reading struct {
	lattice
	grid   puzzle.Grid
	states int
	score  float64 // how much of the picture it explains, and how well
	sure   bool    // it is good enough to offer unasked
}

func (r reading) overlaps(other reading) bool {
	return r.corners().contains(other.centre()) || other.corners().contains(r.centre())
}

// trimmed reads the board again without each outer line that has no state in
// common with the rest, as a row of buttons has not.
func (r reading) trimmed(pic picture, states int) reading {
	for _, side := range sides {
		inner := r.lattice
		inner.box = moveSide(r.box, side, -1)
		inside, outside := map[byte]bool{}, map[byte]bool{}
		for cell, symbol := range r.grid.All() {
			if symbol != puzzle.Hole && r.box.Min.Add(image.Pt(cell.Col, cell.Row)).In(inner.box) {
				inside[symbol] = true
			} else if symbol != puzzle.Hole {
				outside[symbol] = true
			}
		}
		shared := slices.ContainsFunc(r.grid.Cells, func(symbol byte) bool { return inside[symbol] && outside[symbol] })
		foreign := len(outside) == 0 || !shared && len(inside) > 1
		if foreign && min(inner.box.Dx(), inner.box.Dy()) >= leastSide {
			return read(pic, inner, states).trimmed(pic, states)
		}
	}
	return r
}

// read sorts a lattice's cells into holes and states, of which it finds the
// number if that is zero.
func read(pic picture, l lattice, states int) reading {
	var looks []*look
	var all []int
	for cell := range cells(l.box) {
		all, looks = append(all, len(looks)), append(looks, l.look(pic, cell))
	}
	s := newSorter(looks, l.size())
	most := cmp.Or(states, MaxStates)
	groups, sure := s.sort(all, most, states != 0)
	withHoles := groups
	if states != 0 { // holes are one more look
		withHoles, _ = s.sort(all, states+1, false)
	}
	if solid := l.solid(pic, withHoles); 0 < len(solid) && len(solid) < len(all) {
		// Where bare ground is one of only two looks, it is the dark state.
		if without, ok := s.sort(solid, most, states != 0); len(without) > 1 {
			groups, sure = without, ok
		}
	}
	// A state is as bright as the part of the cell that changes.
	changing := newFocus(func(i int) (sum float64) {
		for _, g := range groups {
			sum += central[i] * g.look[i].squared(groups[0].look[i])
		}
		return sum
	})
	slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(changing.glow(a.look), changing.glow(b.look)) })

	r := reading{lattice: l, grid: puzzle.NewGrid(l.size(), puzzle.Hole), states: max(states, len(groups), 2)}
	for state, g := range groups {
		if len(groups) == 1 { // nobody needs help with a board that is all dark
			state = 1
		}
		for _, i := range g.cells {
			r.grid.Cells[i] = '0' + byte(state)
		}
	}
	// Many large cells score high, if their states differ and explain them.
	contrast := min(1, 0.5+s.distance(groups[0].look, groups[len(groups)-1].look)/40)
	unexplained, holes := s.unexplained(groups), r.grid.Count(puzzle.Hole)
	density, likely := l.density(), likelihood(r.grid)
	r.score = l.weight(len(all)-holes/4) * -math.Log(min(1, unexplained+0.02)) * contrast * max(1.5, 1+density) * likely
	// With few blobs to show that there are cells, the looks must be all the closer.
	explained := unexplained < min(0.2, 0.08+0.2*density)
	suspect := density <= 0.4 && likely < 1
	r.sure = sure && explained && !suspect
	return r
}

// likelihood is less than 1 for the patterns that a wrong lattice tends to read.
func likelihood(g puzzle.Grid) float64 {
	sameRows, sameCols := true, true
	type kind struct {
		symbol         byte
		oddRow, oddCol int
	}
	counts := map[kind]int{}
	for cell, symbol := range g.All() {
		sameRows = sameRows && symbol == g.At(puzzle.Cell{Col: cell.Col})
		sameCols = sameCols && symbol == g.At(puzzle.Cell{Row: cell.Row})
		counts[kind{symbol, cell.Row % 2, cell.Col % 2}]++
	}
	for k, n := range counts {
		if n >= 7 && n == g.Count(k.symbol) { // gaps or quarters of cells, taken for cells
			return 0.3
		}
	}
	if sameRows || sameCols { // wallpaper
		return 0.35
	}
	return 1
}
