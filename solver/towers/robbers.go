package towers

import (
	"math/rand/v2"
	"slices"

	"crosswise/solver/puzzle"
)

// A raid adds robbers to a finished layout. Robbers stop no ball, so they can be
// chosen last, and each cannon's aim with them, in the order that a player will
// deduce it. Its field has a robber on every site that one could take.
type raid struct {
	*field
	*reasoner        // which knows the aims chosen so far
	early     []bool // those of them that need no what-if
	rng       *rand.Rand
	result    puzzle.Grid
	// Each lead is a chosen aim, and one that it forces if their crossing is taken.
	leads [][2]aim
}

// populate returns the layout's map with one robber to decide each cannon that
// is in no knot, and some decoys. It prefers robbers that pass a deduction on,
// beyond some openings that can be seen to from the start. It returns nil if
// some cannon is left with no site of its own.
func (l *layout) populate(openings, decoys int) *siege {
	f := newField(unaimed(l.Grid, Robber))
	r := raid{
		field: f, reasoner: newReasoner(f.Formula), early: slices.Clone(f.Given),
		rng: l.rng, result: unaimed(l.Grid, Ground),
	}
	for i, symbol := range l.Cells {
		if symbol == Robber {
			r.result.Cells[i] = Robber
		}
	}
	for a, tied := range f.aims(l.Grid) {
		if tied && aim(a) >= firstAim {
			r.choose(aim(a))
		}
	}

	sites := l.rng.Perm(len(f.Clauses))
	for _, site := range sites {
		if openings <= 0 {
			r.followLeads()
		}
		if a := lastChance(f.Clauses[site], f.Given); a != noAim && r.mayChoose(a) {
			r.result.Set(f.robber(site), Robber)
			r.choose(a)
			r.early[a] = true
			openings--
		}
	}
	if r.followLeads(); !r.finished() {
		return nil
	}

	// A robber that an early aim hits is out of play before any what-if, and
	// one that two cannons can reach gives nothing away at the start.
	for _, site := range sites {
		c, cell := f.Clauses[site], f.robber(site)
		if decoys > 0 && (r.early[c[0]] || r.early[c[1]]) && lastChance(c, f.Given) == noAim && r.result.At(cell) == Ground {
			r.result.Set(cell, Robber)
			decoys--
		}
	}
	return &siege{r.result}
}

// mayChoose reports whether an aim is open, and spares each open cannon that it
// crosses a site that nothing else hits.
func (r *raid) mayChoose(a aim) bool {
	return r.known.Open(a) && !slices.ContainsFunc(r.graph.Implied(a.Not()), func(crossed aim) bool {
		return crossed != a && r.known.Open(crossed) && r.spareSites(crossed)+r.spareSites(crossed.Not()) == 1
	})
}

// spareSites counts the sites in an open aim's line of fire that no chosen aim hits.
func (r *raid) spareSites(a aim) int {
	n := 0
	for _, rival := range r.graph.Implied(a.Not()) {
		if !r.known[rival] {
			n++
		}
	}
	return n
}

func (r *raid) choose(a aim) {
	r.known[a] = true
	for _, next := range r.graph.Implied(a) {
		r.leads = append(r.leads, [2]aim{a, next})
	}
}

// followLeads decides every cannon that the chosen aims can be made to force.
func (r *raid) followLeads() {
	for len(r.leads) > 0 {
		i, last := r.rng.IntN(len(r.leads)), len(r.leads)-1
		a, next := r.leads[i][0], r.leads[i][1]
		r.leads[i], r.leads = r.leads[last], r.leads[:last]
		if r.mayChoose(next) {
			r.result.Set(r.crossing(a, next), Robber)
			r.choose(next)
			r.early[next] = r.early[a]
		}
	}
}
