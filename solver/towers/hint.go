package towers

import (
	"context"
	"slices"

	"crosswise/solver/internal/twosat"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// The ideas of a [puzzle.Hint] that make a forced move. docs/towers.md lists the others.
const (
	IdeaTowerInSight = "tower-in-sight" // two towers must fire apart
	IdeaOnlyCannon   = "only-cannon"    // one cannon alone can still hit a robber
	IdeaWhatIf       = "what-if"        // a supposed aim lets a robber escape
)

// An adviser gives the hint for one position.
type adviser struct {
	*encoding
	position puzzle.Grid
	shown    twosat.Assignment // the position's aims
}

// Hint ignores the guide, since solving again is as quick as checking it. Work
// that takes linear time is always finished; only the searches stop with ctx.
func (g *game) Hint(ctx context.Context, position puzzle.Grid, _ puzzle.Guide) puzzle.Hint {
	if misfit := g.checkMap(position); misfit != nil {
		return puzzle.Hint{
			Idea: "wrong-position", Wrong: true, Advice: words.New("towers.other-map"),
			Steps: []puzzle.Step{step(misfit.Message, misfit.Cells...)},
		}
	}
	f, untimed := encode(g.grid), context.WithoutCancel(ctx)
	if g.Solve(untimed, nil).Status == puzzle.Unsolvable {
		h := puzzle.Hint{Idea: "unsolvable", Advice: words.New("towers.no-solution")}
		if reason, cells := f.disprove(ctx); cells != nil {
			h.Cells, h.Steps = cells, []puzzle.Step{step(reason, cells...)}
		}
		return h
	}
	v := adviser{f, position, f.aims(position)}
	for _, try := range []func() *puzzle.Hint{v.towerHit, v.deadEnd, v.towerInSight, v.onlyCannon} {
		if h := try(); h != nil {
			return *h
		}
	}
	// With no mistake found, some solution extends the position.
	solution, _ := f.under(v.shown).Solve(untimed, nil)
	d, err := newReasoner(f.under(v.shown)).shortestWhatIf(ctx, solution)
	if d != nil {
		return v.whatIf(d)
	}
	for a := firstAim; a < f.end(); a++ {
		if solution[a] && v.shown.Open(a) {
			return v.choice(a, err == nil)
		}
	}
	return puzzle.Hint{Idea: "won", Advice: words.New("towers.won")}
}

// towerInSight finds a tower that has yet to be turned away from another.
func (v adviser) towerInSight() *puzzle.Hint {
	for a := firstAim; a < v.end(); a++ {
		if !v.Given[a] || v.shown[a] {
			continue
		}
		tower, back := v.tower(a), direction(a.Not())
		other, _ := v.inSight(a.Not())
		h := v.advise(IdeaTowerInSight, a, step(words.New("towers.see-each-other"), tower, other))
		if m := point(v.position, other, back); m.Mark != v.position.At(other) {
			h.Advice, h.Cells = words.New("towers.aim-apart"), append(h.Cells, other)
			h.Moves, h.Action = append(h.Moves, m), words.Join(h.Action, sayMove(other, back))
		}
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
		tower, robber := v.tower(a), v.robber(i)
		h = v.advise(IdeaOnlyCannon, a, step(words.New("towers.others-fire-away"), tower, robber))
		h.Advice, h.Cells = words.New("towers.aim-at-robber", "way", way(a)), append(h.Cells, robber)
		if alone {
			h.Steps[0].Text = words.New("towers.only-one-sees")
			break
		}
	}
	return h
}

// whatIf shows that a dead end's first aim fails, and advises the opposite.
func (v adviser) whatIf(d *deadEnd) puzzle.Hint {
	wrong, right := d[0][0], d[0][0].Not()
	tower, supposed := v.tower(wrong), v.position.Clone()
	first := point(supposed, tower, direction(wrong))
	supposed.Set(first.Cell, first.Mark)

	h := v.advise(IdeaWhatIf, right, step(words.New("towers.what-if", "way", way(wrong)), tower))
	h.Steps[0].Moves = []puzzle.Move{first}
	h.Steps = append(h.Steps, v.walk(d, supposed)...)
	h.Steps = append(h.Steps, step(words.New("towers.so-must", "way", way(right), "otherWay", way(wrong)), tower))
	return *h
}

// walk returns the steps from a dead end's first aims, which a position shows,
// to the robber that escapes. It makes the steps' moves in that position.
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
				Text:  words.New("towers.then-must", "way", way(a)),
				Cells: []puzzle.Cell{m.Cell, v.crossing(branch[i], a)},
				Moves: []puzzle.Move{m},
			})
		}
	}
	robber, blocked := v.survivor(d)
	if blocked {
		return append(steps, step(words.New("towers.robber-escapes-or-tower-hit"), robber))
	}
	return append(steps, step(words.New("towers.robber-escapes"), robber))
}

// survivor returns the robber that a dead end leaves alive. Blocked says that
// another cannon could be turned to it, but would then hit a tower.
func (v adviser) survivor(d *deadEnd) (robber puzzle.Cell, blocked bool) {
	a, b := d[0][len(d[0])-1], d[1][len(d[1])-1]
	if a != b {
		return v.crossing(a, b), false
	}
	i := slices.IndexFunc(v.Clauses, func(c twosat.Clause) bool { return lastChance(c, v.Given) == a.Not() })
	for _, other := range v.Clauses[i] {
		if other != noAim && v.Given[other.Not()] && v.grid.At(v.tower(other)) == Tower {
			blocked = true
		}
	}
	return v.robber(i), blocked
}

// choice offers an aim of some solution, when nothing is forced or when the
// search for something forced was cut short.
func (v adviser) choice(a aim, nothingForced bool) puzzle.Hint {
	if !nothingForced {
		h := v.advise("from-solution", a, step(words.New("towers.no-time"), v.tower(a)))
		h.Advice, h.Unproven = words.New("towers.try-aim", "way", way(a)), true
		return *h
	}
	h := v.advise("free-choice", a, step(words.New("towers.several-solutions"), v.tower(a)))
	h.Advice = words.New("towers.aim-either-way", "sideways", direction(a).horizontal())
	return *h
}

// advise returns a hint that rings one tower and aims one of its cannons.
func (v adviser) advise(idea string, a aim, reason puzzle.Step) *puzzle.Hint {
	tower := v.tower(a)
	return &puzzle.Hint{
		Idea:   idea,
		Advice: words.New("towers.aim", "way", way(a)),
		Cells:  []puzzle.Cell{tower},
		Steps:  []puzzle.Step{reason},
		Moves:  []puzzle.Move{point(v.position, tower, direction(a))},
		Action: sayMove(tower, direction(a)),
	}
}

func step(text words.Message, cells ...puzzle.Cell) puzzle.Step {
	return puzzle.Step{Text: text, Cells: cells}
}

func sayMove(tower puzzle.Cell, d Direction) words.Message {
	return words.New("towers.move-aim", "tower", tower, "way", d.String())
}

func point(position puzzle.Grid, tower puzzle.Cell, d Direction) puzzle.Move {
	return puzzle.Move{Cell: tower, Mark: Point(position.At(tower), d)}
}
