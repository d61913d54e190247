package towers

import (
	"context"
	"math/rand/v2"
	"slices"

	"crosswise/solver/internal/pace"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// Daily puzzles are generated on the player's device, so no change to the
// generator may alter the map that a Spec stands for.

// attempts bounds the designs that are tried for one puzzle. A handful is usual.
const attempts = 2000

// towersPerKnot says that a hard map gets one more knot for every so many towers.
const towersPerKnot = 24

func generate(ctx context.Context, spec puzzle.Spec) (puzzle.Puzzle, error) {
	if _, err := kind.Variant(spec.Rules); err != nil {
		return nil, err
	}
	if spec.Contest {
		return generateContest(ctx, spec)
	}
	if err := spec.Validate(&kind); err != nil {
		return nil, err
	}
	if spec.Level == puzzle.Fiendish {
		return generateFiendish(ctx, spec)
	}
	rng := spec.Rand()
	for range attempts {
		if pace.Stopped(ctx) {
			return nil, ctx.Err()
		}
		g := newDesign(rng, spec.Size, spec.Level).build(newLayout(rng, spec.Size))
		if g != nil && g.Grade(ctx) == spec.Level {
			return g, nil
		}
	}
	return nil, errNotFound
}

var errNotFound = words.Error("towers.not-found")

// A design says what goes into a map.
type design struct {
	knots    []knot
	towers   int // unless the knots take more
	openings int // the fewest robbers that only one cannon can reach
	decoys   int // the most robbers that the solution does not depend on
}

func newDesign(rng *rand.Rand, size puzzle.Size, level puzzle.Level) design {
	cells := size.Rows * size.Cols
	d := design{towers: cells/14 + 3 + rng.IntN(2)}
	d.openings = 1 + d.towers/8
	d.decoys = rng.IntN(2) + d.towers/6

	short := func() knot { return []knot{{3, 3}, {3, 3}, {3, 5}, {5, 3}}[rng.IntN(4)] }
	long := knot{5, 5}
	switch level {
	case puzzle.Medium:
		d.knots = []knot{short()}
	case puzzle.Hard:
		d.knots = []knot{long}
		if cells >= 64 && rng.IntN(2) == 0 { // two knots need room
			d.knots = []knot{short(), short()}
		}
		for range d.towers / towersPerKnot {
			d.knots = append(d.knots, []knot{short(), long}[rng.IntN(2)])
		}
	case puzzle.Fiendish:
		// A pair of long knots is on the layout already, and the decoys come later.
		d.decoys = 0
		if cells >= largeMap {
			d.knots = slices.Repeat([]knot{long}, 1+d.towers/towersPerKnot)
		}
	}
	return d
}

// build makes a map of a layout, or returns nil if it runs out of room.
func (d design) build(l *layout) *game {
	for _, k := range d.knots {
		if !l.addKnot(k) {
			return nil
		}
	}
	// A map without a castle looks bare, but each one takes room from the knots.
	for range 1 + l.rng.IntN(2) - 2*l.Count(Castle) {
		l.addCastle()
	}
	for range d.towers - l.Count([]byte(choices)...) {
		if !l.addTower(l.rng.IntN(3) == 0) {
			return nil
		}
	}
	return l.addRobbers(d.openings, d.decoys)
}
