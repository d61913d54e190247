package towers

import (
	"fmt"

	"crosswise/solver/puzzle"
)

// longestWalk is the longest dead end that is worth walking through to show a
// mistake. For a longer one, the hint only says where the mistake is.
const longestWalk = 12

// towerHit finds a tower that fires at another.
func (v adviser) towerHit() *puzzle.Hint {
	for a := firstAim; a < v.end(); a++ {
		if v.shown[a] && v.Given[a.Not()] {
			tower := v.tower(a)
			victim, _ := v.inSight(a)
			h := v.retract(IdeaTowerHit, a, victim)
			h.Reason = fmt.Sprintf("The %s ringed tower fires %v and hits the %s one.",
				which(tower, victim), direction(a), which(victim, tower))
			return h
		}
	}
	return nil
}

// deadEnd finds aims that let a robber get away, in a position where no tower
// is hit. On a solvable map, following the aims' implications always finds them:
// what those leave untouched can be aimed as in any solution.
func (v adviser) deadEnd() *puzzle.Hint {
	var aims []aim
	for a := firstAim; a < v.end(); a++ {
		if v.shown[a] && !v.Given[a] {
			aims = append(aims, a)
		}
	}
	r := newReasoner(v.Formula)
	d, _ := r.suppose(unlimited, aims...)
	if d == nil {
		return nil
	}

	// One of the two aims behind the dead end may be right, and must stay. If
	// each is in some solution, taking back either will do.
	culprit, partner := d[0][0], d[1][0]
	_, possible := r.suppose(unlimited, culprit)
	if possible {
		culprit, partner = partner, culprit
		_, possible = r.suppose(unlimited, culprit)
	}
	if d.length() == 1 {
		return v.robberMissed(culprit, partner, possible, d)
	}

	tower, other := v.tower(culprit), v.tower(partner)
	h := v.retract(IdeaDeadEnd, culprit, tower)
	switch {
	case !possible:
		h.Reason = fmt.Sprintf("No solution has the ringed tower firing %v.", direction(culprit))
	case tower == other:
		h.Reason = fmt.Sprintf("No solution has the ringed tower firing both %v and %v.",
			direction(culprit), direction(partner))
	default:
		h = v.retract(IdeaDeadEnd, culprit, other)
		h.Reason = fmt.Sprintf("No solution has the %s ringed tower firing %v while the %s one fires %v.",
			which(tower, other), direction(culprit), which(other, tower), direction(partner))
	}
	if steps := v.walk(d, v.position.Clone()); len(steps) <= longestWalk {
		h.Reason += " Follow what your aims force, and a robber gets away."
		h.Steps = steps
	}
	return h
}

// robberMissed explains a robber from which every cannon is turned away already.
// The culprit's aim is possible if some solution has it.
func (v adviser) robberMissed(culprit, partner aim, possible bool, d *deadEnd) *puzzle.Hint {
	tower, other := v.tower(culprit), v.tower(partner)
	robber, proviso := v.survivor(d)
	h := v.retract(IdeaRobberMissed, culprit, other)
	h.Cells = append(h.Cells, robber)
	const both = "Only the two ringed towers can hit the ringed robber, and both fire away from it. "
	switch {
	case culprit == partner:
		h.Reason = fmt.Sprintf("Only the ringed tower can hit the ringed robber%s, but it fires %v, the wrong way.",
			proviso, direction(culprit))
	case possible:
		h.Reason = both + "One of them must turn."
	default:
		h.Reason = both + fmt.Sprintf("No solution has the %s one firing %v.", which(tower, other), direction(culprit))
	}
	return h
}

// retract returns a hint, still without its reason, that takes back one aim. It
// rings that aim's tower and another, which may be the same.
func (v adviser) retract(idea string, a aim, other puzzle.Cell) *puzzle.Hint {
	tower, name := v.tower(a), "ringed"
	h := &puzzle.Hint{
		Idea:  idea,
		Wrong: true,
		Cells: []puzzle.Cell{tower},
		Moves: []puzzle.Move{{Cell: tower, Mark: Unpoint(v.position.At(tower), direction(a))}},
	}
	if other != tower {
		h.Cells, name = append(h.Cells, other), which(tower, other)
	}
	h.Action = fmt.Sprintf("Stop the %s tower firing %v.", name, direction(a))
	return h
}
