package towers

import "slices"

// longArc is the number of steps in each arc of a long knot.
const longArc = 5

// An arc is a run of aims, each of which a robber can make force the next.
type arc [longArc + 1]aim

// A longKnot is two arcs, each from one of the aims that hit the lock to the other.
type longKnot struct {
	arcs [2]arc
	aims aimSet
}

// longKnots appends some of the long knots that robbers could make on a patch.
// It also counts the locks that have at least a first arc.
func (p *patch) longKnots(knots []longKnot) (_ []longKnot, beginnings int) {
	const perLock = 3 // there may be hundreds, much alike
	var f arcFinder
	f.fill(p)
	var memory [2][16]arc
	for h := range (p.open & horizontalAims).all() {
		for v := range (p.sites[h] & f[longArc-1][h]).all() {
			ends := aimSet(1<<h | 1<<v).cannons()
			outs := f.complete(memory[0][:0], arc{0: h, longArc: v}, 0, ends)
			if len(outs) == 0 {
				continue
			}
			beginnings++
			backs := f.complete(memory[1][:0], arc{0: v, longArc: h}, 0, ends)
			for i, enough := 0, len(knots)+perLock; i < len(outs)*len(backs) && len(knots) < enough; i++ {
				if k, ok := join(outs[i%len(outs)], backs[i/len(outs)]); ok {
					knots = append(knots, k)
				}
			}
		}
	}
	return knots, beginnings
}

// An arcFinder has at [n][a] the aims that a can be made to force in n+1 steps.
type arcFinder [longArc][64]aimSet

func (f *arcFinder) fill(p *patch) {
	for a := range p.open.all() {
		f[0][a] = p.sites[a.Not()] & p.open
	}
	for n := 1; n < longArc; n++ {
		for a := range p.open.all() {
			for next := range f[0][a].all() {
				f[n][a] |= f[n-1][next]
			}
		}
	}
}

// complete appends every way to fill an arc between its aim i and its last with
// cannons that are not used yet.
func (f *arcFinder) complete(arcs []arc, a arc, i int, used aimSet) []arc {
	if !f[longArc-1-i][a[i]].has(a[longArc]) {
		return arcs
	}
	if i == longArc-1 {
		return append(arcs, a)
	}
	for next := range (f[0][a[i]] &^ used).all() {
		a[i+1] = next
		arcs = f.complete(arcs, a, i+1, used|aimSet(1<<next).cannons())
	}
	return arcs
}

// join makes a knot of two arcs, unless they aim a cannon both ways, or meet so
// early that a shorter what-if results.
func join(out, back arc) (k longKnot, ok bool) {
	for i, a := range out {
		if slices.Contains(back[:longArc-i], a) {
			return k, false
		}
		k.aims |= 1<<a | 1<<back[i]
	}
	k.arcs = [2]arc{out, back}
	return k, k.aims&k.aims.opposite() == 0
}
