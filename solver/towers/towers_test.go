package towers_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
	"crosswise/solver/towers/testdata/large"
)

func must(p puzzle.Puzzle, err error) puzzle.Puzzle {
	if err != nil {
		panic(err)
	}
	return p
}

func on(g puzzle.Grid) puzzle.Puzzle { return must(towers.Kind().New(puzzle.Board{Grid: g})) }

func square(n int) puzzle.Size { return puzzle.Size{Rows: n, Cols: n} }

// solutions tries every aim of every free tower against the rule checker.
func solutions(g puzzle.Grid) (all []puzzle.Grid) {
	p := on(g)
	for n := range 1 << (2 * g.Count(towers.Tower)) {
		try := g.Clone()
		for i, symbol := range try.Cells {
			if symbol == towers.Tower {
				try.Cells[i], n = byte('1'+n%4), n/4
			}
		}
		if p.Check(try).Fault == nil {
			all = append(all, try)
		}
	}
	return all
}

func smallMaps() []puzzle.Grid {
	maps := []puzzle.Grid{puzzle.MustGrid("T.T.T"), puzzle.MustGrid("TnT"), puzzle.MustGrid("T./.n"), puzzle.MustGrid("2.T")}
	rng := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		g := puzzle.NewGrid(puzzle.Size{Rows: 1 + rng.IntN(5), Cols: 1 + rng.IntN(5)}, '.')
		for _, symbol := range []byte("#1nnnnnnTTTT") {
			if rng.IntN(4) > 0 {
				g.Cells[rng.IntN(len(g.Cells))] = symbol
			}
		}
		maps = append(maps, g)
	}
	return maps
}

func TestSolveAndExplainAgreeWithBruteForce(t *testing.T) {
	for _, g := range smallMaps() {
		p, n := on(g), len(solutions(g))
		r := p.Explain(t.Context(), p.Solve(t.Context(), nil))
		if (r.Status == puzzle.Solved) != (n > 0) || r.Unique != (n == 1) || n > 0 && p.Check(r.Grid).Fault != nil ||
			n > 1 && (p.Check(r.Other).Fault != nil || r.Other.Equal(r.Grid)) || n == 0 && r.Proof.Count('*') == 0 {
			t.Fatalf("%v has %d solutions, but got %+v", g, n, r)
		}
		if n > 0 {
			continue
		}
		core := g.Clone()
		for c, symbol := range g.All() {
			if symbol == towers.Robber && r.Proof.At(c) != '*' {
				core.Set(c, towers.Ground)
			}
		}
		if solutions(core) != nil {
			t.Fatalf("%v: %v proves nothing", g, r.Proof)
		}
		for c, symbol := range core.All() {
			if fewer := core.Clone(); symbol == towers.Robber {
				fewer.Set(c, towers.Ground)
				if solutions(fewer) == nil {
					t.Fatalf("%v: the proof does not need %v", g, c)
				}
			}
		}
	}
}

func TestProofsSayWhatIsWrong(t *testing.T) {
	for rows, want := range map[string]string{
		"T.T.T":           "*.*.* The three marked towers stand in one line. The middle one always hits one of the others.",
		"2.T":             "*.* One marked tower is fixed to fire right, so it hits the other one.",
		"T./.n":           "../.* No tower can see the marked robber.",
		"TnT":             ".*. You cannot hit the marked robber without hitting a tower.",
		"nTn":             "*.* You cannot hit both marked robbers without hitting a tower.",
		"n2":              "*. You cannot hit the marked robber without hitting a tower or turning a fixed one.",
		"nTn/.../..T/..n": "*.*/.../.../..* You cannot hit all 3 marked robbers without hitting a tower.",
	} {
		p := on(puzzle.MustGrid(rows))
		r := p.Explain(t.Context(), p.Solve(t.Context(), nil))
		if got := fmt.Sprint(r.Proof, " ", r.Reason); got != want {
			t.Errorf("%s: got %q, want %q", rows, got, want)
		}
	}
}

func TestBadMapsAreRefused(t *testing.T) {
	for _, rows := range [][]string{nil, {""}, {"T.", "n"}, {"T.", ""}, {"Tx"}, {"<n"}} {
		if _, err := towers.New(rows...); err == nil {
			t.Errorf("New accepts %q", rows)
		}
	}
	if _, err := towers.Kind().New(puzzle.Board{Grid: puzzle.MustGrid("Tn"), Rules: "wrap"}); err == nil {
		t.Error("a board with rules is accepted")
	}
	if _, err := towers.MakeUnique(t.Context(), puzzle.MustGrid("Tx")); err == nil {
		t.Error("MakeUnique accepts an unknown symbol")
	}
}

func TestContestExamples(t *testing.T) {
	for i := range 3 {
		text, err := os.ReadFile(fmt.Sprintf("testdata/example%d.in", i+1))
		if err != nil {
			t.Fatal(err)
		}
		wantSolved(t, on(puzzle.MustGrid(strings.Join(strings.Fields(string(text))[2:], "/"))))
	}
}

func wantSolved(t *testing.T, p puzzle.Puzzle) {
	t.Helper()
	if f := p.Check(p.Solve(t.Context(), nil).Grid).Fault; f != nil {
		t.Fatal(f)
	}
}

// crowded returns a map with towers on two cells in three, the most that a large
// map can have without three towers in sight in a line.
func crowded(size puzzle.Size) puzzle.Grid {
	g := puzzle.NewGrid(size, towers.Tower)
	for c := range g.All() {
		if (c.Row+c.Col)%3 == 2 {
			g.Set(c, towers.Castle)
		}
	}
	return g
}

func TestLargeMaps(t *testing.T) {
	chain := large.Chain(square(601))
	for _, g := range []puzzle.Grid{chain, large.Dense(square(300), 1), crowded(square(300))} {
		wantSolved(t, on(g))
	}
	// Without its last tower, the chain needs every robber to prove it broken.
	last := strings.LastIndexByte(string(chain.Cells), towers.Tower)
	chain.Cells[last] = towers.Castle
	p := on(chain)
	if r := p.Explain(t.Context(), p.Solve(t.Context(), nil)); r.Proof.Count('*') < chain.Count(towers.Robber)*99/100 {
		t.Errorf("the proof has only %d robbers", r.Proof.Count('*'))
	}
}

func cancelled(t *testing.T) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	return ctx
}

func TestSolveReportsProgressAndStops(t *testing.T) {
	p := on(large.Chain(square(1200)))
	var shares []float64
	r := p.Solve(t.Context(), func(news puzzle.Progress) { shares = append(shares, news.Done) })
	if r.Status != puzzle.Solved || len(shares) < 3 || !slices.IsSorted(shares) || shares[0] <= 0 || slices.Max(shares) > 1 {
		t.Fatalf("%s after the progress %v", r.Status, shares)
	}
	// The first report comes before the search, and the second during it.
	for last := 1; last <= 2; last++ {
		ctx, cancel := context.WithCancel(t.Context())
		reports := 0
		r := p.Solve(ctx, func(puzzle.Progress) {
			reports++
			if reports == last {
				cancel()
			}
		})
		cancel()
		if r.Status != puzzle.BestFound || !r.Grid.IsZero() || reports != last {
			t.Errorf("cancelled at report %d: %s after %d reports", last, r.Status, reports)
		}
	}
}

func TestNothingIsClaimedWithoutTime(t *testing.T) {
	unique := on(puzzle.MustGrid("nT/.n"))
	if r := unique.Explain(cancelled(t), unique.Solve(t.Context(), nil)); r.Unique || !r.Other.IsZero() {
		t.Errorf("explained as %+v", r)
	}
	if level := unique.(puzzle.Grader).Grade(cancelled(t)); level != puzzle.Unrated {
		t.Errorf("graded as %s", level)
	}
	broken := on(puzzle.MustGrid("nTn"))
	if r := broken.Explain(cancelled(t), broken.Solve(t.Context(), nil)); r.Status != puzzle.Unsolvable || !r.Reason.IsZero() {
		t.Errorf("explained as %+v", r)
	}
}

func BenchmarkSolve(b *testing.B) {
	size := square(1000)
	for i, g := range []puzzle.Grid{large.Dense(size, 1), large.Chain(size), crowded(size)} {
		b.Run([]string{"dense", "chain", "crowded"}[i], func(b *testing.B) {
			for p := on(g); b.Loop(); {
				p.Solve(b.Context(), nil)
			}
		})
	}
}
