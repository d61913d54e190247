package towers

import (
	"context"
	"fmt"
	"math/rand/v2"

	"crosswise/solver/internal/pace"
	"crosswise/solver/puzzle"
)

// Daily puzzles are generated on the player's device, so no change to this file,
// layout.go, knot.go or robbers.go may alter the map that a Spec stands for.

// attempts bounds the recipes that are tried for one puzzle. A handful is usual.
const attempts = 2000

func generate(ctx context.Context, spec puzzle.Spec) (puzzle.Puzzle, error) {
	if spec.Contest {
		return generateContest(ctx, spec)
	}
	if err := spec.Validate(&kind); err != nil {
		return nil, err
	}
	rng := spec.Rand()
	for range attempts {
		if pace.Stopped(ctx) {
			return nil, ctx.Err()
		}
		if s := newRecipe(rng, spec.Size, spec.Level).cook(rng); s != nil && s.Grade(ctx) == spec.Level {
			return s, nil
		}
	}
	return nil, fmt.Errorf("no %s %v map was found for this seed: try another, or a larger size", spec.Level, spec.Size)
}

// A recipe says what goes into a map.
type recipe struct {
	size   puzzle.Size
	knots  []knot
	towers int // unless the knots take more
	// The robbers that one cannon alone can reach, at least, and those that the
	// solution does not rest on, at most.
	openings, decoys int
}

func newRecipe(rng *rand.Rand, size puzzle.Size, level puzzle.Level) recipe {
	cells := size.Rows * size.Cols
	r := recipe{size: size, towers: cells/14 + 3 + rng.IntN(2)}
	r.openings = 1 + r.towers/8
	r.decoys = rng.IntN(2) + r.towers/6

	short := func() knot { return []knot{{3, 3}, {3, 3}, {3, 5}, {5, 3}}[rng.IntN(4)] }
	long := knot{5, 5}
	switch level {
	case puzzle.Medium:
		r.knots = []knot{short()}
	case puzzle.Hard:
		r.knots = []knot{long}
		if cells >= 64 && rng.IntN(2) == 0 { // two knots need room
			r.knots = []knot{short(), short()}
		}
		for range r.towers / 24 {
			r.knots = append(r.knots, []knot{short(), long}[rng.IntN(2)])
		}
	}
	return r
}

// cook makes a map, or returns nil if it runs out of room.
func (r recipe) cook(rng *rand.Rand) *siege {
	l := &layout{Grid: puzzle.NewGrid(r.size, Ground), rng: rng}
	for _, k := range r.knots {
		if !l.tie(k) {
			return nil
		}
	}
	// A map without a castle looks bare, but each one takes room from the knots.
	for range 1 + rng.IntN(2) - 2*l.Count(Castle) {
		l.addCastle()
	}
	for range r.towers - l.Count([]byte(choices)...) {
		if !l.addTower(rng.IntN(3) == 0) {
			return nil
		}
	}
	return l.populate(r.openings, r.decoys)
}
