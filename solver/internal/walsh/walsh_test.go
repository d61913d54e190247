package walsh

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
)

func randomTerms(random *rand.Rand, n, width int, maxVote int32) []Term {
	terms := make([]Term, n)
	for i := range terms {
		terms[i] = Term{uint32(random.Uint64N(1 << width)), random.Int32N(2*maxVote+1) - maxVote}
	}
	return terms
}

func score(terms []Term, x uint32) int {
	sum := 0
	for _, t := range terms {
		sum += int(t.Vote) * int(int64(sign(t.Signature&x)))
	}
	return sum
}

// highest scores every number, splitting the terms on one bit after another.
func highest(terms []Term, width int) Peak {
	votes := make([]int, 1<<width)
	for _, t := range terms {
		votes[t.Signature] += int(t.Vote)
	}
	for bit := 1; bit < len(votes); bit *= 2 {
		for x := range votes {
			if x&bit != 0 {
				votes[x-bit], votes[x] = votes[x-bit]+votes[x], votes[x-bit]-votes[x]
			}
		}
	}
	top := slices.Max(votes)
	return Peak{uint32(slices.Index(votes, top)), top}
}

func ignore(Peak, float64) {}

func TestHighest(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	random := rand.New(rand.NewPCG(1, 1))
	for _, width := range []int{0, 1, 2, 5, 13, 14, 15, 18} {
		// Few terms make many ties, and many make tables of several blocks.
		for _, n := range []int{0, 1, 7, 300, 20000} {
			for _, maxVote := range []int32{1, 100, 20000} {
				terms := randomTerms(random, n, width, maxVote)
				want := highest(terms, width)
				if want.Score != score(terms, want.X) {
					t.Fatalf("the reference gives %v, which scores %d", want, score(terms, want.X))
				}
				for _, cores := range []int{1, 5} {
					runtime.GOMAXPROCS(cores)
					if got, complete := Highest(t.Context(), terms, ignore); got != want || !complete {
						t.Errorf("%d terms of %d bits, votes to %d, %d cores: got %v, %t, want %v",
							n, width, maxVote, cores, got, complete, want)
					}
				}
			}
		}
	}
}

// A lone term swings the score across its whole range.
func TestScoresAtTheLimitsOfTheLanes(t *testing.T) {
	for _, vote := range []int32{1<<14 - 2, 1<<14 - 1, 1 << 14, 1 << 15, 1 << 16, 1<<29 - 1} {
		for _, signature := range []uint32{1, 2, 4, 1 << 16} {
			for vote, want := range map[int32]Peak{vote: {0, int(vote)}, -vote: {signature, int(vote)}} {
				if got, _ := Highest(t.Context(), []Term{{signature, vote}}, ignore); got != want {
					t.Errorf("signature %b, vote %d: got %v, want %v", signature, vote, got, want)
				}
			}
		}
	}
}

func TestStoppingKeepsATruePeak(t *testing.T) {
	terms := randomTerms(rand.New(rand.NewPCG(2, 2)), 500, MaxBits, 1)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	reports, last := 0, 0.0
	got, complete := Highest(ctx, terms, func(best Peak, done float64) {
		if best.Score != score(terms, best.X) || done < last || done >= 1 {
			t.Errorf("reported %v at %v after %v", best, done, last)
		}
		reports, last = reports+1, done
		if reports == 5 {
			stop()
		}
	})
	if complete || reports != 5 || got.Score != score(terms, got.X) || got.Score <= score(terms, 0) {
		t.Errorf("got %v, %t after %d reports", got, complete, reports)
	}
}

func TestTop(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	random := rand.New(rand.NewPCG(3, 3))
	for _, width := range []int{0, 3, 13, 16} {
		for _, maxVote := range []int32{0, 1, 20000} {
			terms := randomTerms(random, 20, width, maxVote)
			all := make([]Peak, 1<<width)
			for x := range all {
				all[x] = Peak{uint32(x), score(terms, uint32(x))}
			}
			slices.SortStableFunc(all, func(a, b Peak) int { return b.Score - a.Score })
			for _, n := range []int{1, 2, 100, 9000} {
				if got := Top(t.Context(), terms, width, n, func(float64) {}); !slices.Equal(got, all[:min(n, len(all))]) {
					t.Errorf("the top %d of %d bits, with votes to %d, differ from a sorted list", n, width, maxVote)
				}
			}
		}
	}
}
