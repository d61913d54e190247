package towers

import (
	"context"
	"slices"

	"crosswise/solver/internal/pace"
	"crosswise/solver/internal/twosat"
	"crosswise/solver/puzzle"
)

// Grade calls a map easy if direct steps solve it, medium if they do with the
// help of one pinwheel, fiendish if it needs several longer what-ifs in whatever
// order it is solved, and hard otherwise.
func (g *game) Grade(ctx context.Context) puzzle.Level {
	f := formulate(g.grid)
	solution, err := solutionOf(ctx, f)
	if err != nil {
		return puzzle.Unrated
	}
	if other, err := f.Other(ctx, solution); other != nil || err != nil {
		return puzzle.Unrated
	}

	r := newReasoner(f)
	r.learnDirectly(f.Clauses)
	if r.finished() {
		return puzzle.Easy
	}
	stalled := slices.Clone(r.known)
	last, err := r.learnPinwheels(ctx, solution)
	if err != nil {
		return puzzle.Unrated
	}
	if r.whatIfsLeft(solution) >= fiendishWhatIfs(len(solution)/perTower-1) {
		return puzzle.Fiendish
	}
	// If one pinwheel would have been enough by itself, nothing is left to
	// learn after it, so only the last one taken need be tried alone.
	if last != noAim {
		r.known = stalled
		r.learn(last)
		if r.finished() {
			return puzzle.Medium
		}
	}
	return puzzle.Hard
}

// fiendishWhatIfs returns the number of long what-ifs that make a map of some
// towers fiendish. It exceeds what any map that is generated as hard has, so
// that those all grade as hard.
func fiendishWhatIfs(towers int) int { return min(2+towers/towersPerKnot, 4) }

// learnPinwheels takes every pinwheel that still teaches something, and returns
// what the last one taught. One pass is enough: learning only takes robbers out
// of play, so it makes no what-if shorter.
func (r *reasoner) learnPinwheels(ctx context.Context, solution twosat.Assignment) (last aim, err error) {
	for i, a := range r.suspects(solution) {
		if i%64 == 0 && pace.Stopped(ctx) {
			return noAim, ctx.Err()
		}
		if !r.known.Open(a) {
			continue
		}
		if d, _ := r.suppose(pinwheel, a); d != nil {
			last = a.Not()
			r.learn(last)
		}
	}
	return last, nil
}

// whatIfsLeft returns the fewest what-ifs that finish a map with one solution.
// Each ring of aims that nothing outside it forces needs one what-if, and all
// other aims follow from those rings.
func (r *reasoner) whatIfsLeft(solution twosat.Assignment) int {
	// learnAll drops each aim that the earlier ones force.
	learnAll := func(aims []aim) []aim {
		defer func(before twosat.Assignment) { r.known = before }(slices.Clone(r.known))
		return slices.DeleteFunc(aims, func(a aim) bool {
			forced := r.known[a]
			r.learn(a)
			return forced
		})
	}
	var aims []aim
	for a := firstAim; int(a) < len(solution); a++ {
		if solution[a] {
			aims = append(aims, a)
		}
	}
	aims = learnAll(aims)
	slices.Reverse(aims)
	return len(learnAll(aims))
}

// Effort adds up the steps that hints would take. A cannon counts 1 if a tower
// in sight decides it, 2 if a robber does at the start, and 3 if a robber does
// later. A what-if counts the square of its length, since all of it has to be
// kept in mind at once. The map itself counts 1.
func (g *game) Effort(ctx context.Context) int {
	f := formulate(g.grid)
	solution, err := solutionOf(ctx, f)
	if err != nil {
		return 0
	}
	atStart := slices.Clone(f.Given)
	for _, c := range f.Clauses {
		if a := lastChance(c, f.Given); a != noAim {
			atStart[a] = true
		}
	}
	effort := 1 - 2*g.grid.Count('1', '2', '3', '4') // fixed aims are given, but take no thought
	r := newReasoner(f)
	r.learnDirectly(f.Clauses)
	for {
		d, err := r.shortestWhatIf(ctx, solution)
		if err != nil {
			return 0
		}
		if d == nil {
			break
		}
		effort += d.length() * d.length()
		r.learn(d[0][0].Not())
	}
	for a := firstAim; int(a) < len(solution); a++ {
		switch {
		case f.Given[a]:
			effort++
		case atStart[a]:
			effort += 2
		case r.known[a]:
			effort += 3
		}
	}
	return effort
}
