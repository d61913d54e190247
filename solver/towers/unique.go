package towers

import (
	"context"
	"errors"
	"slices"

	"crosswise/solver/internal/pace"
	"crosswise/solver/internal/twosat"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// The reasons why no added robbers leave a map exactly one solution.
var (
	ErrUnsolvable  = words.Error("towers.robbers-cannot-solve")
	ErrNeverUnique = words.Error("towers.never-unique")
)

// Repair implements puzzle.Repairer with [MakeUnique].
func (g *game) Repair(ctx context.Context) (puzzle.Board, error) {
	grid, err := MakeUnique(ctx, g.grid)
	return puzzle.Board{Grid: grid}, err
}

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
	some, err := solutionOf(ctx, f)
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
		return puzzle.Grid{}, words.Error("towers.make-room", "tower", s.sites.tower(failure.loose), "reason", ErrNeverUnique)
	}
	added, err := s.sitesToAdd(ctx, f, solution)
	if err != nil {
		return puzzle.Grid{}, err
	}
	grid = grid.Clone()
	for _, site := range added {
		grid.Set(s.sites.robber(site), Robber)
	}
	return grid, nil
}

// A uniqueSearch looks for a solution that added robbers can make the only one.
// At most, they can stand on every site that the solution hits. That works unless
// it has a rival: another solution that hits all those sites too.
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

// search returns a solution that has the assumed aims and no rival. If there is
// none, the failure names the assumed aims that are the cause. Each rival gives
// some aims of which one must change, and the search tries each in turn. It jumps
// back over a choice that played no part in a failure, so that separate parts of
// a map do not multiply the work.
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

// traceBack replaces each aim that has reasons by those reasons, without repeats.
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
// that the rival turns round, then those that still hit the sites which the
// turned ones give up.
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

// sitesToAdd returns sites whose robbers leave a map's formula only one
// solution, which must have no rival. None of them can be spared.
func (s *uniqueSearch) sitesToAdd(ctx context.Context, f twosat.Formula, solution twosat.Assignment) ([]int, error) {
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
