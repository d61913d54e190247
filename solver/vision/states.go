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

// unexplained is the share of the board's variance that is left when each cell
// is guessed from the others of its group.
func (s sorter) unexplained(groups []group) float64 {
	var mean colour
	seen := 0
	for _, g := range groups {
		seen += len(g.cells)
		mean = mean.plus(g.look.mean().plus(mean, -1), float64(len(g.cells))/float64(seen))
	}
	left, total := 1.0, 1.0
	for _, g := range groups {
		n := float64(len(g.cells))
		for _, i := range g.cells {
			spread := s.looks[i].spread(mean)
			total += spread
			if n == 1 {
				left += spread / 2
			} else {
				left += math.Pow(whole.distance(s.looks[i], g.look)*n/(n-1), 2)
			}
		}
	}
	return left / total
}

// solid returns the cells that are no holes. A hole has nothing drawn in it,
// and the colour of the ground. Cells that look alike settle each other's doubts.
func (l lattice) solid(pic picture, groups []group) (solid []int) {
	var reliefs, offs []float64
	places := slices.Collect(cells(l.box))
	for _, cell := range places {
		round, between := l.offGround(pic, cell)
		reliefs, offs = append(reliefs, l.relief(pic, cell)), append(offs, min(round, between))
	}
	flat, drawn := bareRelief+0.05*slices.Max(reliefs), 0.0
	for _, g := range groups {
		drawn = max(drawn, g.median(reliefs))
	}
	// Neighbours can enclose a hole, but not one at the board's edge.
	inner := func(i int) bool { return places[i].In(l.box.Inset(1)) }
	open := func(i int) bool { return !inner(i) && !l.hasBlob(places[i]) }
	for _, g := range groups {
		relief, off := g.median(reliefs), g.median(offs)
		enclosed := !slices.ContainsFunc(g.cells, open) && slices.ContainsFunc(g.cells, func(i int) bool { return !inner(i) })
		holes := relief < flat && off < 1 && !enclosed
		for _, i := range g.cells {
			bare := reliefs[i] < flat && offs[i] < 1 && (inner(i) || open(i))
			barerThanItsLikes := reliefs[i] < relief/6 && relief > 2*flat || reliefs[i] < relief/2 && offs[i] < off/2 && off > 0.8
			hole := holes && reliefs[i] < max(2*flat, drawn/3) || bare && barerThanItsLikes
			if !hole || drawn < 4*bareRelief { // among plain cells, no hole shows
				solid = append(solid, i)
			}
		}
	}
	return solid
}

// median returns the median of the group's values, given one for every cell.
func (g group) median(values []float64) float64 {
	var own []float64
	for _, i := range g.cells {
		own = append(own, values[i])
	}
	return median(own)
}

// newSorter learns from the neighbours that are most alike, and so are likely
// in one state. It undoes the steady change of light between them, and puts
// less trust in the samples where even they differ.
func newSorter(looks []*look, size puzzle.Size) sorter {
	type pair struct {
		a, b  *look
		apart float64 // as a share of their brightness
	}
	brightness := func(k *look) float64 { return k.mean().brightness() + 10 }
	var noise [samples]float64
	slope := func(step image.Point) float64 {
		var pairs []pair
		for p := range cells(image.Rect(0, 0, size.Cols-step.X, size.Rows-step.Y)) {
			a, b := looks[p.Y*size.Cols+p.X], looks[(p.Y+step.Y)*size.Cols+p.X+step.X]
			pairs = append(pairs, pair{a, b, central.distance(a, b) / (brightness(a) + brightness(b))})
		}
		slices.SortFunc(pairs, func(p, q pair) int { return cmp.Compare(p.apart, q.apart) })
		var ratios []float64
		for _, p := range pairs {
			if p.apart > min(0.08, 2*pairs[len(pairs)/4].apart) {
				break
			}
			ratios = append(ratios, math.Log(brightness(p.b)/brightness(p.a)))
			for i := range noise {
				noise[i] += p.a[i].squared(p.b[i])
			}
		}
		return median(ratios)
	}
	across, down := slope(image.Pt(1, 0)), slope(image.Pt(0, 1))
	evened := make([]*look, len(looks))
	for i, k := range looks {
		cell := size.Cell(i)
		evened[i] = new(look)
		evened[i].add(k, math.Exp(across*float64(size.Cols/2-cell.Col)+down*float64(size.Rows/2-cell.Row)))
	}
	// On a small board, two close states can pass for a change of light.
	if scatter(evened) < scatter(looks) {
		looks = evened
	}
	usual := median(slices.Clone(noise[:])) + float64(len(looks))
	return sorter{looks, newFocus(func(i int) float64 { return central[i] / (noise[i] + usual) })}
}

// scatter is how far the first few dozen looks are from their closest likes, as
// a share of their brightness.
func scatter(looks []*look) (sum float64) {
	looks = looks[:min(len(looks), 40)]
	for _, a := range looks {
		closest := 255.0
		for _, b := range looks {
			if a != b {
				closest = min(closest, central.distance(a, b))
			}
		}
		sum += closest / (a.mean().brightness() + 10)
	}
	return sum
}
