package quarters

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"runtime"
	"testing"
)

type problem [4][]Term

var roomy = lengths{1 << 13, 1 << 20}

// randomProblem returns quarters whose signatures each span a random subspace.
func randomProblem(random *rand.Rand, width, rank, terms int, maxVote int32) (p problem) {
	for i := range p {
		basis := make([]uint64, rank)
		for b := range basis {
			basis[b] = random.Uint64N(1 << width)
		}
		for range terms {
			t := Term{Vote: random.Int32N(2*maxVote+1) - maxVote}
			for _, s := range basis {
				t.Signature ^= s * random.Uint64N(2)
			}
			p[i] = append(p[i], t)
		}
	}
	return p
}

func (p problem) split() *Split {
	s := new(Split)
	for i, terms := range p {
		for _, t := range terms {
			s.Add(i, t)
		}
	}
	return s
}

func (p problem) score(x uint64) (sum int) {
	for _, terms := range p {
		for _, t := range terms {
			sum += int(t.Vote) * (1 - 2*(bits.OnesCount64(t.Signature&x)&1))
		}
	}
	return sum
}

// highest scores every number.
func (p problem) highest(width int) Peak {
	best := Peak{0, p.score(0)}
	for x := range uint64(1) << width {
		if score := p.score(x); score > best.Score {
			best = Peak{x, score}
		}
	}
	return best
}

// standings returns all that a search reports, having checked each against the
// highest score and the one before.
func (p problem) standings(ctx context.Context, t *testing.T, l lengths, highest int) (all []Standing) {
	t.Helper()
	p.split().search(ctx, l, func(s Standing) { all = append(all, s) })
	for i, s := range all {
		before := all[max(i-1, 0)]
		sound := s.Best.Score == p.score(s.Best.X) && s.Bound >= highest && s.Done < 1
		onward := s.Best.Score >= before.Best.Score && s.Bound <= before.Bound && s.Done >= before.Done
		if !sound || !onward {
			t.Fatalf("reported %+v after %+v, where the highest score is %d", s, before, highest)
		}
	}
	return all
}

func (p problem) result(t *testing.T, l lengths, highest int) Standing {
	t.Helper()
	all := p.standings(t.Context(), t, l, highest)
	return all[len(all)-1]
}

// Ranks below half the width leave bits that no pair sees, and those above it
// bits that a pair shares. Few terms make many ties.
func TestSearchAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		width := random.IntN(13)
		rank := max(0, width/2+random.IntN(5)-2)
		terms, maxVote := []int{0, 3, 10, 70}[random.IntN(4)], []int32{1, 1, 3, 20000}[random.IntN(4)]
		p := randomProblem(random, width, rank, terms, maxVote)
		want := p.highest(width)
		if got := p.result(t, lengths{1 << random.IntN(8), 1 << 20}, want.Score); got.Best != want || got.Bound != want.Score {
			t.Fatalf("%d bits, rank %d, %d terms: got %+v, want %+v", width, rank, terms, got, want)
		}
	}
}

func TestShortListsLeaveATrueBound(t *testing.T) {
	p := randomProblem(rand.New(rand.NewPCG(2, 2)), 16, 8, 40, 1)
	want := p.highest(16)
	if got := p.result(t, lengths{1, 2}, want.Score); got.Bound == got.Best.Score {
		t.Errorf("lists of two keys proved %+v", got)
	}
}

// With no votes in most places, all but a few bits of a number make no difference.
func TestBillionsOfTiesNeedNoLongLists(t *testing.T) {
	p := randomProblem(rand.New(rand.NewPCG(3, 3)), 40, 20, 100, 1)
	highest := 0
	for _, terms := range p {
		for i := range terms {
			terms[i].Vote = 0
		}
		terms[0].Vote, terms[1].Vote = -1, 1
		highest += 2
	}
	if got := p.result(t, lengths{256, 256}, highest); got.Best.Score != highest || got.Bound != highest {
		t.Errorf("got %+v, want a proven %d", got, highest)
	}
}

func TestSameNumberOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	p := randomProblem(rand.New(rand.NewPCG(4, 4)), 44, 22, 100, 1)
	runtime.GOMAXPROCS(1)
	want := p.result(t, roomy, 0)
	runtime.GOMAXPROCS(5)
	if got := p.result(t, roomy, want.Best.Score); got.Best != want.Best || got.Bound != want.Best.Score {
		t.Errorf("five cores find %+v, and one %+v", got, want)
	}
}

func TestStopsAtAnyReport(t *testing.T) {
	p := randomProblem(rand.New(rand.NewPCG(5, 5)), 40, 20, 200, 1)
	all := p.standings(t.Context(), t, roomy, 0)
	for stopAt := 1; stopAt < len(all)/2; stopAt += 5 {
		ctx, stop := context.WithCancel(t.Context())
		var seen []Standing
		p.split().Search(ctx, func(s Standing) {
			seen = append(seen, s)
			if len(seen) == stopAt {
				stop()
			}
		})
		stop()
		last := seen[len(seen)-1]
		if last.Bound < all[len(all)-1].Best.Score || last.Bound == last.Best.Score {
			t.Errorf("stopped at report %d of %d with %+v", stopAt, len(all), last)
		}
	}
}
