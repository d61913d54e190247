package towers

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"crosswise/solver/internal/pace"
	"crosswise/solver/internal/twosat"
	"crosswise/solver/puzzle"
)

// The reasons why no added robbers leave a map exactly one solution.
var (
	ErrUnsolvable  = errors.New("the map has no solution, and more robbers cannot give it one")
	ErrNeverUnique = errors.New("no added robbers can leave this map exactly one solution")
)

// MakeUnique returns a map with robbers added on empty ground, so that it has
// exactly one solution and would have more without any one of them.
//
// If no robbers can do that, the error is [ErrUnsolvable] or wraps
// [ErrNeverUnique]. The search behind that proof can take exponential time; if
// ctx ends first, the error is that of ctx.
func MakeUnique(ctx context.Context, grid puzzle.Grid) (puzzle.Grid, error) {
	if err := grid.Validate(symbols); err != nil {
		return puzzle.Grid{}, err
	}
	f := formulate(grid)
	if firstClash(f.Given) != noAim {
		return puzzle.Grid{}, ErrUnsolvable
	}
	some, err := f.Solve(ctx, nil)
	if errors.Is(err, twosat.ErrUnsatisfiable) {
		return puzzle.Grid{}, ErrUnsolvable
	} else if err != nil {
		return puzzle.Grid{}, err
	}

	s := uniqueSearch{sites: encodeSites(grid), reasoner: newReasoner(f), some: some}
	solution, failure, err := s.search(ctx, nil)
	switch {
	case err != nil:
		return puzzle.Grid{}, err
	case solution == nil:
		return puzzle.Grid{}, fmt.Errorf("%w: make more room round the tower at %v, or fix its aim",
			ErrNeverUnique, s.sites.tower(failure.loose))
	}
	added, err := s.sitesToSingleOut(ctx, f, solution)
	if err != nil {
		return puzzle.Grid{}, err
	}
	grid = grid.Clone()
	for _, site := range added {
		grid.Set(s.sites.robber(site), Robber)
	}
	return grid, nil
}

// A uniqueSearch looks for a solution that robbers can single out. The most that
// they can do is to stand on every site that the solution hits, so it must have
// no rival: another solution that hits all those sites too.
type uniqueSearch struct {
	sites *encoding
	*reasoner
	some twosat.Assignment // a solution of the map
}

// A failure says that every solution with some aims has a rival.
type failure struct {
	aims  []aim
	loose aim // a cannon that such a rival turns round
}

// search returns a solution without a rival that has the assumed aims, or else
// those of the aims that are to blame. A rival shows some aims of which one must
// go, and each is tried in turn. A failure that does not rest on the latest
// choice ends the others too, so far parts of a map do not multiply the work.
func (s *uniqueSearch) search(ctx context.Context, assumed []aim) (twosat.Assignment, failure, error) {
	if pace.Stopped(ctx) {
		return nil, failure{}, ctx.Err()
	}
	if d, _ := s.suppose(unlimited, assumed...); d != nil {
		return nil, failure{aims: []aim{d[0][0], d[1][0]}}, nil
	}
	solution := slices.Clone(s.some)
	for _, a := range s.reached {
		solution[a], solution[a.Not()] = true, false
	}
	rival, err := s.sites.hitBy(solution).Other(ctx, solution)
	if rival == nil {
		return solution, failure{}, err
	}

	// An aim whose opposite has failed is assumed too, and blame for it passes to
	// the aims behind that failure.
	suspects, reasons := s.aimsBehind(rival, solution), map[aim][]aim{}
	for _, a := range suspects {
		if slices.Contains(assumed, a) {
			continue
		}
		found, failed, err := s.search(ctx, append(assumed, a.Not()))
		failed.aims = traceBack(failed.aims, reasons)
		if found != nil || err != nil || !slices.Contains(failed.aims, a.Not()) {
			return found, failed, err
		}
		reasons[a] = slices.DeleteFunc(failed.aims, func(b aim) bool { return b == a.Not() })
		assumed = append(assumed, a)
	}
	return nil, failure{traceBack(suspects, reasons), suspects[0]}, nil
}

// traceBack returns a set of aims, with its reasons in place of each that has some.
func traceBack(aims []aim, reasons map[aim][]aim) []aim {
	var traced []aim
	for _, a := range aims {
		if behind, derived := reasons[a]; derived {
			traced = append(traced, behind...)
		} else {
			traced = append(traced, a)
		}
	}
	slices.Sort(traced)
	return slices.Compact(traced)
}

// aimsBehind returns the aims of a solution that let a rival exist: first those
// that the rival turns round, then those that hit the sites which it so gives up.
func (s *uniqueSearch) aimsBehind(rival, solution twosat.Assignment) []aim {
	turned := func(a aim) bool { return solution[a] && !rival[a] }
	var aims []aim
	for a := firstAim; a < s.sites.end(); a++ {
		if turned(a) {
			aims = append(aims, a)
		}
	}
	for _, c := range s.sites.Clauses {
		for side, a := range c {
			if cover := c[1-side]; turned(a) && solution[cover] && s.known.Open(cover) {
				aims = append(aims, cover)
			}
		}
	}
	return aims
}

// sitesToSingleOut returns sites whose robbers leave a map's formula only one
// solution, which must have no rival. None of them can be spared.
func (s *uniqueSearch) sitesToSingleOut(ctx context.Context, f twosat.Formula, solution twosat.Assignment) ([]int, error) {
	var added []int
	first := len(f.Clauses)
	for {
		other, err := f.Other(ctx, solution)
		if err != nil {
			return nil, err
		}
		if other == nil {
			break
		}
		site := s.siteBetween(solution, other)
		added, f.Clauses = append(added, site), append(f.Clauses, s.sites.Clauses[site])
	}

	var needed []int
	for i, site := range added {
		f.Clauses[first+i] = twosat.Clause{twosat.True, twosat.True}
		other, err := f.Other(ctx, solution)
		if err != nil {
			return nil, err
		}
		if other != nil {
			needed, f.Clauses[first+i] = append(needed, site), s.sites.Clauses[site]
		}
	}
	return needed, nil
}

// siteBetween returns a site that a solution hits and another misses. One that
// two towers see comes first, since its robber gives less away.
func (s *uniqueSearch) siteBetween(solution, other twosat.Assignment) (site int) {
	for i, c := range s.sites.Clauses {
		if !hits(solution, c) || hits(other, c) {
			continue
		}
		if min(c[0], c[1]) != noAim {
			return i
		}
		site = i
	}
	return site
}
