package towers

import (
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// longestWalk is the longest dead end that is worth walking through to show a
// mistake. For a longer one, the hint only says where the mistake is.
const longestWalk = 12

// towerHit finds a tower that fires at another.
func (v adviser) towerHit() *puzzle.Hint {
	for a := firstAim; a < v.end(); a++ {
		if v.shown[a] && v.Given[a.Not()] {
			target, _ := v.inSight(a)
			return v.takeBack("tower-hit", a, step(words.New("towers.hits-this-tower"), target))
		}
	}
	return nil
}

// deadEnd finds aims that let a robber escape, in a position where no tower
// is hit. On a solvable map, following the aims' implications always finds them,
// since the cannons that they do not reach can be aimed as in any solution.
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
	var claim puzzle.Step
	switch {
	case !possible:
		claim = v.neverFires(culprit)
	case tower == other:
		claim = step(words.New("towers.never-fires-both", "way", way(culprit), "otherWay", way(partner)), tower)
	default:
		claim = step(words.New("towers.never-fires-while", "way", way(culprit), "otherWay", way(partner)), tower, other)
	}
	h := v.takeBack("dead-end", culprit, claim)
	if steps := v.walk(d, v.position.Clone()); len(steps) <= longestWalk {
		h.Steps[0].Text = words.Join(claim.Text, words.New("towers.see-what-follows"))
		h.Steps = append(h.Steps, steps...)
	}
	return h
}

// robberMissed explains a robber from which every cannon is turned away already.
// The culprit's aim is possible if some solution has it.
func (v adviser) robberMissed(culprit, partner aim, possible bool, d *deadEnd) *puzzle.Hint {
	const idea = "robber-missed"
	tower := v.tower(culprit)
	robber, blocked := v.survivor(d)
	switch {
	case blocked:
		return v.takeBack(idea, culprit, step(words.New("towers.fires-away-or-tower-hit"), tower, robber))
	case culprit == partner:
		return v.takeBack(idea, culprit, step(words.New("towers.fires-away"), tower, robber))
	}
	h := v.takeBack(idea, culprit, step(words.New("towers.both-fire-away"), tower, v.tower(partner), robber))
	if !possible {
		h.Steps = append(h.Steps, v.neverFires(culprit))
	}
	return h
}

func (v adviser) neverFires(a aim) puzzle.Step {
	return step(words.New("towers.never-fires", "way", way(a)), v.tower(a))
}

// takeBack returns a hint that rings one tower and takes back one of its aims.
func (v adviser) takeBack(idea string, a aim, reason puzzle.Step) *puzzle.Hint {
	tower := v.tower(a)
	return &puzzle.Hint{
		Idea:   idea,
		Wrong:  true,
		Advice: words.New("towers.stop-firing", "way", way(a)),
		Cells:  []puzzle.Cell{tower},
		Steps:  []puzzle.Step{reason},
		Moves:  []puzzle.Move{{Cell: tower, Mark: Unpoint(v.position.At(tower), direction(a))}},
		Action: words.New("towers.move-stop", "tower", tower, "way", way(a)),
	}
}
