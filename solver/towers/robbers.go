package towers

import (
	"math/rand/v2"
	"slices"

	"crosswise/solver/puzzle"
)

// A placer adds robbers to a finished layout. Robbers stop no ball, so they can be
// chosen last, and each cannon's aim with them, in the order that a player will
// deduce it. Its encoding has a robber on every site that one could take.
type placer struct {
	*encoding
	*reasoner        // which knows the aims chosen so far
	early     []bool // the chosen aims that need no what-if
	rng       *rand.Rand
	result    puzzle.Grid
	// Each lead is a chosen aim, and one that it forces if a robber is put where they cross.
	leads [][2]aim
}

// addRobbers returns the layout's map with one robber to decide each cannon that
// is in no knot, and some decoys. After the openings, which a player can deduce
// at once, it prefers robbers that continue a chain of deductions. It returns
// nil if no site is left to decide some cannon.
func (l *layout) addRobbers(openings, decoys int) *game {
	f := encode(unaimed(l.Grid, Robber))
	p := placer{
		encoding: f, reasoner: newReasoner(f.Formula), early: slices.Clone(f.Given),
		rng: l.rng, result: unaimed(l.Grid, Ground),
	}
	for i, symbol := range l.Cells {
		if symbol == Robber {
			p.result.Cells[i] = Robber
		}
	}
	for a, tied := range f.aims(l.Grid) {
		if tied && aim(a) >= firstAim {
			p.choose(aim(a))
		}
	}

	sites := l.rng.Perm(len(f.Clauses))
	for _, site := range sites {
		if openings <= 0 {
			p.followLeads()
		}
		if a := lastChance(f.Clauses[site], f.Given); a != noAim && p.mayChoose(a) {
			p.result.Set(f.robber(site), Robber)
			p.choose(a)
			p.early[a] = true
			openings--
		}
	}
	p.followLeads()
	if !p.finished() {
		return nil
	}

	// A robber that an early aim hits is out of play before any what-if, and
	// one that two cannons can reach gives nothing away at the start.
	for _, site := range sites {
		c, cell := f.Clauses[site], f.robber(site)
		harmless := (p.early[c[0]] || p.early[c[1]]) && lastChance(c, f.Given) == noAim
		if decoys > 0 && harmless && p.result.At(cell) == Ground {
			p.result.Set(cell, Robber)
			decoys--
		}
	}
	return &game{p.result}
}

// mayChoose reports whether an aim is open, and leaves each open cannon that it
// crosses at least one site that nothing else hits.
func (p *placer) mayChoose(a aim) bool {
	return p.known.Open(a) && !slices.ContainsFunc(p.graph.Implied(a.Not()), func(crossed aim) bool {
		return crossed != a && p.known.Open(crossed) && p.spareSites(crossed)+p.spareSites(crossed.Not()) == 1
	})
}

// spareSites counts the sites in an open aim's line of fire that no chosen aim hits.
func (p *placer) spareSites(a aim) int {
	n := 0
	for _, rival := range p.graph.Implied(a.Not()) {
		if !p.known[rival] {
			n++
		}
	}
	return n
}

func (p *placer) choose(a aim) {
	p.known[a] = true
	for _, next := range p.graph.Implied(a) {
		p.leads = append(p.leads, [2]aim{a, next})
	}
}

// followLeads decides every cannon that the chosen aims can be made to force.
func (p *placer) followLeads() {
	for len(p.leads) > 0 {
		i, last := p.rng.IntN(len(p.leads)), len(p.leads)-1
		a, next := p.leads[i][0], p.leads[i][1]
		p.leads[i], p.leads = p.leads[last], p.leads[:last]
		if p.mayChoose(next) {
			p.result.Set(p.crossing(a, next), Robber)
			p.choose(next)
			p.early[next] = p.early[a]
		}
	}
}
