package towers

import (
	"context"
	"fmt"
	"slices"

	"crosswise/solver/internal/twosat"
	"crosswise/solver/puzzle"
)

// The ideas that a [puzzle.Hint] can name. The first that applies is given.
const (
	IdeaWrongPosition = "wrong-position" // the position is not one of this map
	IdeaUnsolvable    = "unsolvable"     // the map has no solution
	IdeaTowerHit      = "tower-hit"      // a tower fires at another
	IdeaRobberMissed  = "robber-missed"  // every cannon is turned away from a robber
	IdeaDeadEnd       = "dead-end"       // one or two aims force a robber's escape
	IdeaTowerInSight  = "tower-in-sight" // two towers must fire apart
	IdeaOnlyCannon    = "only-cannon"    // one cannon alone can still hit a robber
	IdeaWhatIf        = "what-if"        // a supposed aim lets a robber get away
	IdeaFreeChoice    = "free-choice"    // a cannon may point either way
	IdeaFromSolution  = "from-solution"  // time ran out in the search for a reason
	IdeaWon           = "won"
)

// An adviser gives the hint for one position.
type adviser struct {
	*encoding
	position puzzle.Grid
	shown    twosat.Assignment // the position's aims
}

// Hint needs no guide: solving afresh is as quick as checking one. For the same
// reason only the searches heed ctx, and the linear work is always done.
func (g *game) Hint(ctx context.Context, position puzzle.Grid, _ puzzle.Guide) puzzle.Hint {
	if misfit := g.checkMap(position); misfit != nil {
		return puzzle.Hint{Idea: IdeaWrongPosition, Wrong: true, Reason: misfit.Message}
	}
	f, linear := encode(g.grid), context.WithoutCancel(ctx)
	if g.Solve(linear, nil).Status == puzzle.Unsolvable {
		reason, cells := f.disprove(ctx, "ringed")
		if cells != nil {
			reason = " " + reason
		}
		return puzzle.Hint{Idea: IdeaUnsolvable, Reason: "This map has no solution." + reason, Cells: cells}
	}
	v := adviser{f, position, f.aims(position)}
	for _, try := range []func() *puzzle.Hint{v.towerHit, v.deadEnd, v.towerInSight, v.onlyCannon} {
		if h := try(); h != nil {
			return *h
		}
	}
	// With no mistake found, some solution extends the position.
	solution, _ := f.under(v.shown).Solve(linear, nil)
	d, err := newReasoner(f.under(v.shown)).shortestWhatIf(ctx, solution)
	if d != nil {
		return v.whatIf(d)
	}
	for a := firstAim; a < f.end(); a++ {
		if solution[a] && v.shown.Open(a) {
			return v.choice(a, err == nil)
		}
	}
	return puzzle.Hint{Idea: IdeaWon, Reason: "Every robber is hit and no tower is: you have won."}
}

// towerInSight finds a tower that has yet to be turned away from another.
func (v adviser) towerInSight() *puzzle.Hint {
	for a := firstAim; a < v.end(); a++ {
		if !v.Given[a] || v.shown[a] {
			continue
		}
		tower, d := v.tower(a), direction(a)
		other, _ := v.inSight(a.Not())
		h := &puzzle.Hint{
			Idea:   IdeaTowerInSight,
			Reason: "The two ringed towers see each other, so each must fire away from the other.",
			Cells:  []puzzle.Cell{tower, other},
			Moves:  []puzzle.Move{point(v.position, tower, d)},
			Action: fmt.Sprintf("Aim the %s tower %v", which(tower, other), d),
		}
		if m := point(v.position, other, d.Opposite()); m.Mark != v.position.At(other) {
			h.Moves = append(h.Moves, m)
			h.Action += fmt.Sprintf(" and the %s one %v", which(other, tower), d.Opposite())
		}
		h.Action += "."
		return h
	}
	return nil
}

// onlyCannon finds a robber that only one cannon can still hit. One that no
// other tower even sees is easier to spot, so it comes first.
func (v adviser) onlyCannon() *puzzle.Hint {
	var h *puzzle.Hint
	for i, c := range v.Clauses {
		a, alone := lastChance(c, v.shown), min(c[0], c[1]) == noAim
		if a == noAim || h != nil && !alone {
			continue
		}
		h = v.advise(IdeaOnlyCannon, a, "Only "+lastCannon(a))
		h.Cells = append(h.Cells, v.robber(i))
		if alone {
			h.Reason = fmt.Sprintf("Only the ringed tower can see the ringed robber, so one of its cannons must point %v.",
				direction(a))
			break
		}
	}
	return h
}

func lastCannon(a aim) string {
	return fmt.Sprintf("the ringed tower can still hit the ringed robber, so one of its cannons must point %v.",
		direction(a))
}

func (v adviser) whatIf(d *deadEnd) puzzle.Hint {
	a := d[0][0]
	h := v.advise(IdeaWhatIf, a.Not(),
		fmt.Sprintf("What if the ringed tower fired %v? Follow what that forces, and a robber gets away.", direction(a)))
	supposed := v.position.Clone()
	first := point(supposed, v.tower(a), direction(a))
	supposed.Set(first.Cell, first.Mark)
	h.Steps = append(h.Steps, puzzle.Step{
		Text:  fmt.Sprintf("Suppose that the ringed tower fires %v.", direction(a)),
		Cells: h.Cells,
		Moves: []puzzle.Move{first},
	})
	h.Steps = append(h.Steps, v.walk(d, supposed)...)
	h.Steps = append(h.Steps, puzzle.Step{
		Text:  fmt.Sprintf("So the ringed tower cannot fire %v. It must fire %v.", direction(a), direction(a.Not())),
		Cells: h.Cells,
	})
	return *h
}

// walk returns the steps from a dead end's first aims, which a position shows,
// to the robber that gets away. It makes the steps' moves in that position.
func (v adviser) walk(d *deadEnd, supposed puzzle.Grid) []puzzle.Step {
	var steps []puzzle.Step
	for _, branch := range d {
		for i, a := range branch[1:] {
			m := point(supposed, v.tower(a), direction(a))
			if m.Mark == supposed.At(m.Cell) {
				continue // the branches share this step
			}
			supposed.Set(m.Cell, m.Mark)
			steps = append(steps, puzzle.Step{
				Text:  "Then only " + lastCannon(a),
				Cells: []puzzle.Cell{m.Cell, v.crossing(branch[i], a)},
				Moves: []puzzle.Move{m},
			})
		}
	}
	robber, proviso := v.survivor(d)
	return append(steps, puzzle.Step{
		Text:  "Now no cannon can hit the ringed robber" + proviso + ", so it gets away.",
		Cells: []puzzle.Cell{robber},
	})
}

// survivor returns the robber that a dead end leaves alive. The proviso answers
// a player who sees another cannon that could still be pointed at it.
func (v adviser) survivor(d *deadEnd) (robber puzzle.Cell, proviso string) {
	a, b := d[0][len(d[0])-1], d[1][len(d[1])-1]
	if a != b {
		return v.crossing(a, b), ""
	}
	i := slices.IndexFunc(v.Clauses, func(c twosat.Clause) bool { return lastChance(c, v.Given) == a.Not() })
	for _, other := range v.Clauses[i] {
		if other != noAim && v.Given[other.Not()] && v.grid.At(v.tower(other)) == Tower {
			proviso = " without hitting a tower"
		}
	}
	return v.robber(i), proviso
}

// choice offers an aim of some solution, when nothing is forced or when the
// search for something forced was cut short.
func (v adviser) choice(a aim, nothingForced bool) puzzle.Hint {
	if !nothingForced {
		h := v.advise(IdeaFromSolution, a,
			fmt.Sprintf("There was no time to find a reason, but a solution has the ringed tower firing %v.", direction(a)))
		h.Unproven = true
		return *h
	}
	return *v.advise(IdeaFreeChoice, a,
		fmt.Sprintf("Nothing is forced: there are several solutions from here. The ringed tower can safely fire either %v or %v.",
			direction(a&^1), direction(a|1)))
}

// advise returns a hint that rings one tower and aims one of its cannons.
func (v adviser) advise(idea string, a aim, reason string) *puzzle.Hint {
	return &puzzle.Hint{
		Idea:   idea,
		Reason: reason,
		Cells:  []puzzle.Cell{v.tower(a)},
		Moves:  []puzzle.Move{point(v.position, v.tower(a), direction(a))},
		Action: fmt.Sprintf("Aim the ringed tower %v.", direction(a)),
	}
}

func point(position puzzle.Grid, tower puzzle.Cell, d Direction) puzzle.Move {
	return puzzle.Move{Cell: tower, Mark: Point(position.At(tower), d)}
}
