package towers

import (
	"context"
	"slices"

	"crosswise/solver/internal/pace"
	"crosswise/solver/puzzle"
)

// Grade calls a map easy if direct steps solve it, medium if they do with the
// help of one what-if of the shortest kind, and hard otherwise.
func (s *siege) Grade(ctx context.Context) puzzle.Level {
	f := newField(s.grid)
	if firstClash(f.Given) != noAim {
		return puzzle.Unrated
	}
	solution, err := f.Solve(ctx, nil)
	if err != nil {
		return puzzle.Unrated
	}
	if other, err := f.Other(ctx, solution); other != nil || err != nil {
		return puzzle.Unrated
	}

	r := newReasoner(f.Formula)
	r.learnDirectly(f.Clauses)
	if r.finished() {
		return puzzle.Easy
	}
	// Take every pinwheel that still teaches something. If one of them would
	// have been enough by itself, nothing is left to learn after it, so only
	// the last one taken need be tried alone.
	stalled, last := slices.Clone(r.known), noAim
	for i, a := range r.suspects(solution) {
		if i%64 == 0 && pace.Stopped(ctx) {
			return puzzle.Unrated
		}
		if !r.known.Open(a) {
			continue
		}
		if d, _ := r.suppose(pinwheel, a); d != nil {
			last = a.Not()
			r.learn(last)
		}
	}
	if last != noAim {
		r.known = stalled
		if r.learn(last); r.finished() {
			return puzzle.Medium
		}
	}
	return puzzle.Hard
}
