package towers

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"crosswise/solver/internal/pace"
	"crosswise/solver/puzzle"
)

// Daily puzzles are generated on the player's device, so no change to this file,
// layout.go, walk.go or knot.go may alter the map that a Spec stands for.

// attempts bounds the recipes that are tried for one puzzle.
const attempts = 2000

// hardCells is the smallest area on which hard maps are made.
const hardCells = 49

func generate(ctx context.Context, spec puzzle.Spec) (puzzle.Puzzle, error) {
	if spec.Contest {
		return generateContest(ctx, spec)
	}
	if err := spec.Validate(&kind); err != nil {
		return nil, err
	}
	if spec.Level == puzzle.Hard && spec.Size.Rows*spec.Size.Cols < hardCells {
		return nil, fmt.Errorf("a %v map has too little room for hard what-ifs: choose %d cells or more, such as 7×7",
			spec.Size, hardCells)
	}
	rng := spec.Rand()
	for range attempts {
		if pace.Stopped(ctx) {
			return nil, ctx.Err()
		}
		r := newRecipe(rng, spec.Size, spec.Level)
		l, ties := r.arrange(rng)
		if l == nil {
			continue
		}
		if s := l.populate(r.chooseRobbers(rng, l, ties)); s.Grade(ctx) == spec.Level {
			return s, nil
		}
	}
	return nil, fmt.Errorf("no %s %v map was found for this seed: try another, or a larger size", spec.Level, spec.Size)
}

// A recipe says what goes into a map.
type recipe struct {
	size            puzzle.Size
	towers, castles int
	knots           []knot
	facing          int // the most cannons that a tower in sight may decide
	openings        int // the fewest robbers that one cannon alone can reach
	decoys          int // robbers that the solution does not rest on
}

func newRecipe(rng *rand.Rand, size puzzle.Size, level puzzle.Level) recipe {
	cells := size.Rows * size.Cols
	r := recipe{size: size, towers: cells/14 + 3 + rng.IntN(2)}
	// Towers beyond one for each line need castles to hide behind.
	r.castles = max(r.towers-min(size.Rows, size.Cols), 0) + 1 + rng.IntN(2)
	r.facing = max(r.towers/2, r.towers-8)
	r.openings = 1 + r.towers/8
	r.decoys = rng.IntN(2) + r.towers/6

	short, long := knot{[2]int{3, 3}}, knot{[2]int{5, 5}}
	switch level {
	case puzzle.Easy:
		r.facing += 2
	case puzzle.Medium:
		r.knots = []knot{{[2]int{3, 3 + 2*rng.IntN(2)}}}
	case puzzle.Hard:
		r.towers = max(r.towers, 8)
		if cells < 100 || rng.IntN(2) == 0 { // two knots need room
			r.knots = []knot{long}
		} else {
			r.knots = []knot{short, short}
		}
		for range r.towers / 24 {
			r.knots = append(r.knots, []knot{short, long}[rng.IntN(2)])
		}
	}
	return r
}

// arrange looks for a layout that has the recipe's knots, and in which robbers
// can decide every other cannon. It returns nil if that takes too long.
func (r recipe) arrange(rng *rand.Rand) (*layout, []tie) {
	plan := puzzle.NewGrid(r.size, Ground)
	for range r.castles {
		plan.Set(randomInnerCell(rng, r.size), Castle)
	}
	w := walk{rng: rng, layout: newLayout(plan), steps: 150 * r.towers}
	for ; len(w.layout.towers) < r.towers; w.steps-- {
		plan := w.layout.plan.Clone()
		plan.Set(w.layout.randomFreeCell(rng), randomTower(rng))
		if w.layout = cmp.Or(newLayout(plan), w.layout); w.steps == 0 {
			return nil, nil
		}
	}

	for _, k := range r.knots {
		var found []tie
		tied := w.improve(2, func(l *layout, tied []aim) rating {
			g := l.Graph()
			found = l.findKnot(rng, k, g, tied)
			return rating{cost: -l.tangle(g, tied), good: found != nil}
		})
		if !tied {
			return nil, nil
		}
		w.ties = append(w.ties, found...)
	}
	if !w.improve(0, r.flaws) {
		return nil, nil
	}
	return w.layout, w.ties
}

// flaws rates a layout by the cannons that no choice of robbers would decide,
// and by too many towers in sight of each other.
func (r recipe) flaws(l *layout, tied []aim) rating {
	sites := newReasoner(l.Formula)
	sites.learnDirectly(l.Clauses)
	for _, a := range tied {
		sites.learn(a)
	}
	var facing, undecided []aim
	for a := firstAim; a < l.end(); a += 2 {
		if !l.Given.Open(a) {
			facing = append(facing, a)
		} else if sites.known.Open(a) {
			undecided = append(undecided, a)
		}
	}
	excess := max(len(facing)-r.facing, 0)
	blame := undecided
	if excess > 0 {
		blame = append(blame, facing...)
	}
	return rating{cost: len(undecided) + excess, good: len(blame) == 0, blame: blame}
}

// chooseRobbers picks the sites of the knots, then one site to decide each other
// cannon, then the decoys. It prefers robbers that pass one deduction on to the
// next over those that can be seen to from the start.
func (r recipe) chooseRobbers(rng *rand.Rand, l *layout, ties []tie) []int {
	var chosen []int
	for _, t := range ties {
		i, _ := l.site(t.robber)
		chosen = append(chosen, i)
	}
	// The early aims are those that direct steps find before any what-if.
	decided, early := slices.Clone(l.Given), slices.Clone(l.Given)
	tied, _ := l.tiedAims(ties)
	for _, a := range tied {
		decided[a] = true
	}

	sites := l.sites(rng)
	// decide takes the first site that decides a cannon, either from the start
	// or else by a deduction that is passed on.
	decide := func(fromStart bool) bool {
		for _, i := range sites {
			c := l.Clauses[i]
			if a := lastChance(c, decided); a != noAim && fromStart == (lastChance(c, l.Given) == a) {
				decided[a], early[a] = true, lastChance(c, early) == a
				chosen = append(chosen, i)
				return true
			}
		}
		return false
	}
	for range r.openings {
		decide(true)
	}
	for more := true; more; {
		more = decide(false) || decide(true)
	}

	// A robber that an early aim hits is out of play before any what-if, and
	// one that two cannons can reach gives nothing away at the start.
	for decoys := len(chosen) + r.decoys; len(chosen) < decoys && len(sites) > 0; sites = sites[1:] {
		c := l.Clauses[sites[0]]
		if (early[c[0]] || early[c[1]]) && lastChance(c, l.Given) == noAim && !slices.Contains(chosen, sites[0]) {
			chosen = append(chosen, sites[0])
		}
	}
	return chosen
}
