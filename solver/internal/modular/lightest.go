package modular

import (
	"context"
	"math/rand/v2"
	"slices"

	"crosswise/solver/internal/pace"
)

const (
	// Work is counted in sums of two words, so that a limit on it gives the same
	// answer on every machine.
	quickWork = 1 << 23 // a few hundredths of a second
	restEvery = 1 << 17
)

// A Search asks for the lightest vector that differs from Start by a member of
// a span.
type Search struct {
	Span  Span
	Start Vector
	// Floor is a weight that the caller knows no solution to be below.
	Floor int
	// Limit is the work after which to give up, or 0 for none.
	Limit int64
	// Report, unless nil, is called often, and never concurrently. Done is the
	// share of the work done, or 0 if no end is in sight.
	Report func(done float64, best func() Best)
}

// Best is the lightest solution found.
type Best struct {
	X Vector
	// Weight is that of X, and no solution is lighter than Bound.
	Weight, Bound int
	Work          int64
}

// Run searches until the best is proven, the limit is reached or ctx ends.
func (q Search) Run(ctx context.Context) Best {
	s := newSearch(ctx, q)
	for s.going() {
		for _, p := range s.parts {
			if p.open() && s.going() {
				p.advance()
			}
		}
	}
	return s.best()
}

type search struct {
	Search
	ctx    context.Context
	random *rand.Rand
	parts  []*part
	fixed  int // the weight of the entries that all solutions share

	work, nextRest int64
	done           float64
	stopped        bool
}

func newSearch(ctx context.Context, q Search) *search {
	s := &search{Search: q, ctx: ctx, random: rand.New(rand.NewPCG(0, 0)), fixed: q.Start.Weight()}
	s.parts = split(s)
	for _, p := range s.parts {
		s.fixed -= p.weight
	}
	return s
}

// figures returns the weight of the best solution, and the bound.
func (s *search) figures() (weight, bound int) {
	weight, bound = s.fixed, s.fixed
	for _, p := range s.parts {
		weight, bound = weight+p.weight, bound+min(p.bound, p.weight)
	}
	return weight, min(max(bound, s.Floor), weight)
}

func (s *search) going() bool {
	weight, bound := s.figures()
	return !s.stopped && bound < weight
}

func (s *search) best() Best {
	b := Best{X: slices.Clone(s.Start), Work: s.work}
	b.Weight, b.Bound = s.figures()
	for _, p := range s.parts {
		b.X.place(p.indexes, p.x)
	}
	return b
}

// spend counts some work, and reports whether the search is still on.
func (s *search) spend(work int) bool {
	s.work += int64(work)
	if s.work >= s.nextRest {
		s.rest()
	}
	return !s.stopped
}

func (s *search) rest() {
	s.nextRest = s.work + restEvery
	s.report()
	spent := s.Limit > 0 && s.work > s.Limit
	s.stopped = !s.going() || spent || pace.Stopped(s.ctx)
}

func (s *search) report() {
	if s.Report != nil {
		s.Report(s.done, s.best)
	}
}

// A part is some entries that vary independently of all others, as the two
// colours of a chessboard do under diagonal presses. Its vectors hold only them.
type part struct {
	*search
	indexes []int
	span    Span

	x             Vector // the lightest so far
	weight, bound int

	views []view // with no pivot in common
	depth int    // the views have shown every solution of a lower excess
	spent int64
}

// split groups the rows of the span that share an entry.
func split(s *search) (parts []*part) {
	group := make([]int, len(s.Start)*lanes)
	for i := range group {
		group[i] = i
	}
	root := func(i int) int {
		for group[i] != i {
			group[i], i = group[group[i]], group[i]
		}
		return i
	}
	for _, row := range s.Span.rows {
		for _, i := range row.Support() {
			group[root(i)] = root(row.pivot)
		}
	}

	byRoot := map[int]*part{}
	for _, row := range s.Span.rows {
		p := byRoot[root(row.pivot)]
		if p == nil {
			p = &part{search: s, span: Span{m: s.Span.m}}
			byRoot[root(row.pivot)], parts = p, append(parts, p)
		}
		p.span.rows = append(p.span.rows, row)
	}
	for i := range group {
		if p := byRoot[root(i)]; p != nil {
			p.indexes = append(p.indexes, i)
		}
	}
	for _, p := range parts {
		p.span, p.x = p.span.pick(p.indexes), s.Start.pick(p.indexes)
		p.weight = p.x.Weight()
	}
	return parts
}

func (p *part) open() bool { return p.bound < p.weight }

// advance weighs every solution once that costs little beside the work already
// spent on the part. Until then it looks one level deeper, and spends as much
// again on samples.
func (p *part) advance() {
	affordable := float64(quickWork + 16*p.spent)
	if p.Limit > 0 {
		affordable = min(affordable, float64(p.Limit-p.work))
	}
	if p.workToWeighAll() <= affordable {
		p.weighAll()
		return
	}
	began := p.work
	p.deepen()
	for until := 2*p.work - began; p.open() && p.work < until && !p.stopped; {
		p.sample()
	}
	p.spent += p.work - began
}
