package towers

import (
	"cmp"

	"crosswise/solver/puzzle"
)

// A crossings is a set of sites, each named by the two aims that hit it. Entry a
// has the aims that share a site with a, and noAim if a alone hits some site.
type crossings [64]aimSet

func (c *crossings) add(a, b aim) {
	c[a] |= 1 << b
	c[b] |= 1 << a
}

// A patch is a small map of towers and castles, on which robbers are still to
// be chosen.
type patch struct {
	grid        puzzle.Grid // with a robber on every site
	sites       crossings
	given, open aimSet
}

// newPatch also reports whether the towers can all be turned away from each other.
func newPatch(grid puzzle.Grid) (patch, bool) {
	f, p := formulate(grid), patch{grid: grid}
	for _, c := range f.Clauses {
		p.sites.add(c[0], c[1])
	}
	for a := range aim(len(f.Given)) {
		if f.Given[a] {
			p.given |= 1 << a
		} else if !f.Given[a.Not()] {
			p.open |= 1 << a
		}
	}
	return p, p.given&p.given.opposite() == 0
}

// A plan chooses the aims on a patch, and the robbers that force them.
type plan struct {
	grid    puzzle.Grid
	aims    aimSet
	robbers crossings
	stuck   int // the cannons that no robber can decide
	// bias is how many more cannons fire toward more robbers than toward fewer,
	// once every decoy that leaves the knots intact is added.
	bias int
}

// cost weighs a stuck cannon as much as three of bias.
func (p *plan) cost() int { return 6*p.stuck + 2*p.bias }

// plan takes two knots with no cannon in common, and decides each other cannon
// by a robber of its own.
func (p *patch) plan(pair ...*longKnot) plan {
	var knotted aimSet
	var robbers crossings
	for _, k := range pair {
		knotted |= k.aims
		robbers.add(k.arcs[0][0], k.arcs[1][0])
		for i := range longArc {
			robbers.add(k.arcs[0][i].Not(), k.arcs[0][i+1])
			robbers.add(k.arcs[1][i].Not(), k.arcs[1][i+1])
		}
	}
	aims := p.given | knotted
	for before := aimSet(0); aims != before; {
		before = aims
		for a := range (p.open & evenAims &^ aims.cannons()).all() {
			// Of the two ways, take the one with more sites that nothing else hits.
			missed := aims.opposite()
			if (p.sites[a.Not()] & missed).len() > (p.sites[a] & missed).len() {
				a = a.Not()
			}
			if own := p.sites[a] & missed; own != 0 {
				aims |= 1 << a
				robbers.add(a, own.last())
			}
		}
	}

	bias, loose := 0, aims&^knotted
	for a := range (aims & p.open).all() {
		ahead := robbers[a]
		if loose.has(a) {
			ahead |= p.sites[a] & p.open & aims.opposite()
		}
		bias += cmp.Compare(ahead.len(), (robbers[a.Not()] | p.sites[a.Not()]&loose).len())
	}
	return plan{p.grid, aims & p.open, robbers, (p.open & evenAims &^ aims.cannons()).len(), bias}
}

// addPatch copies a patch as planned to a random place on an empty layout.
func (l *layout) addPatch(plan plan) {
	grid := plan.grid
	down, right := l.rng.IntN(l.Rows-grid.Rows+1), l.rng.IntN(l.Cols-grid.Cols+1)
	shift := func(c puzzle.Cell) puzzle.Cell { return puzzle.Cell{Row: c.Row + down, Col: c.Col + right} }
	for c, symbol := range unaimed(grid, Ground).All() {
		l.put(shift(c), symbol)
	}
	f := encode(grid)
	for a := range plan.aims.all() {
		tower := shift(f.tower(a))
		l.put(tower, Point(l.At(tower), direction(a)))
	}
	for _, site := range l.rng.Perm(len(f.Clauses)) {
		c, robber := f.Clauses[site], shift(f.robber(site))
		if !plan.robbers[c[0]].has(c[1]) {
			continue
		}
		plan.robbers[c[0]] &^= 1 << c[1] // a cannon may be alone in seeing several sites
		l.put(robber, Robber)
		for _, a := range c {
			if a != noAim {
				l.reserve(Aim{shift(f.tower(a)), direction(a)}, robber)
			}
		}
	}
}
