package towers

import (
	"math/rand/v2"

	"crosswise/solver/puzzle"
)

// A walk improves a layout by changing one piece at a time.
type walk struct {
	rng    *rand.Rand
	layout *layout
	ties   []tie // which no change may undo
	steps  int   // the changes that may still be tried
}

// A rating says how near a layout is to what a walk is looking for.
type rating struct {
	good  bool
	cost  int   // lower is nearer
	blame []aim // the cannons most worth changing, if known
}

// improve walks until it reaches a good layout, and reports whether it did so
// within its steps. It accepts changes that add a random part of slack to the
// cost, so as not to be trapped. The rating is told the aims that are tied.
func (w *walk) improve(slack int, rate func(l *layout, tied []aim) rating) bool {
	tied, _ := w.layout.tiedAims(w.ties)
	now := rate(w.layout, tied)
	for ; !now.good && w.steps > 0; w.steps-- {
		next := newLayout(w.change(now.blame))
		if next == nil {
			continue
		}
		tied, intact := next.tiedAims(w.ties)
		if !intact {
			continue
		}
		if r := rate(next, tied); r.good || r.cost <= now.cost+w.rng.IntN(slack+1) {
			w.layout, now = next, r
		}
	}
	return now.good
}

// change returns the plan with a cannon turned, or a tower or castle moved.
func (w *walk) change(blame []aim) puzzle.Grid {
	l, rng := w.layout, w.rng
	plan := l.plan.Clone()
	a := firstAim + aim(rng.IntN(perTower*len(l.towers)))
	if len(blame) > 0 && rng.IntN(4) > 0 {
		a = blame[rng.IntN(len(blame))]
	}
	switch tower := l.tower(a); rng.IntN(8) {
	case 0, 1, 2:
		if l.solution[a] {
			a = a.Not()
		}
		plan.Set(tower, Point(plan.At(tower), direction(a)))
	case 3:
		var castles []puzzle.Cell
		for c, symbol := range plan.All() {
			if symbol == Castle {
				castles = append(castles, c)
			}
		}
		if to := randomInnerCell(rng, plan.Size); plan.At(to) == Ground {
			plan.Set(castles[rng.IntN(len(castles))], Ground)
			plan.Set(to, Castle)
		}
	default:
		plan.Set(tower, Ground)
		plan.Set(l.randomFreeCell(rng), randomTower(rng))
	}
	return plan
}
