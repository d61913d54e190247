package towers_test

import (
	"context"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
	"crosswise/solver/towers/towerstest"
)

func Example() {
	p, _ := towers.Kind().New(puzzle.Board{Grid: puzzle.MustGrid("nT/.n")})
	fmt.Println(p.Solve(context.Background(), nil).Grid)
	// Output: n1/.n
}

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
				if fewer.Set(c, towers.Ground); solutions(fewer) == nil {
					t.Fatalf("%v: the proof does not need %v", g, c)
				}
			}
		}
	}
}

func TestFaults(t *testing.T) {
	p := on(puzzle.MustGrid("nT.2"))
	for answer, rule := range map[string]string{
		"n1": "wrong-size", ".1.2": "map-changed", "n1.3": "fixed-aim-changed", "n2.2": "tower-hit", "n<.2": "tower-unaimed",
	} {
		if f := p.Check(puzzle.MustGrid(answer)).Fault; f == nil || f.Rule != rule {
			t.Errorf("%s: got %v, want %s", answer, f, rule)
		}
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

func TestLargeMaps(t *testing.T) {
	chain := towerstest.Chain(square(601))
	for _, g := range []puzzle.Grid{chain, towerstest.Dense(square(300), 1), towerstest.Crowded(square(300))} {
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

// extendable reports whether one of some solutions has all a position's aims.
func extendable(position puzzle.Grid, all []puzzle.Grid) bool {
	return slices.ContainsFunc(all, func(s puzzle.Grid) bool {
		for i, mark := range position.Cells {
			for _, d := range towers.Cannons(mark) {
				if towers.Point(s.Cells[i], d) != s.Cells[i] {
					return false
				}
			}
		}
		return true
	})
}

// follow takes hints from a random position to a win, judging each by the solutions.
func follow(t *testing.T, rng *rand.Rand, p puzzle.Puzzle, all []puzzle.Grid) {
	t.Helper()
	position := puzzle.Start(p)
	for c := range position.All() {
		if choices := p.Choices(c); choices != "" && rng.IntN(2) == 0 {
			position.Set(c, choices[rng.IntN(len(choices))])
		}
	}
	for n := 0; p.Check(position).Fault != nil; n++ {
		h := p.Hint(t.Context(), position, puzzle.Guide{})
		if n > 500 || len(h.Moves) == 0 || h.Wrong == extendable(position, all) {
			t.Fatalf("%v: %+v", position, h)
		}
		for _, m := range h.Moves {
			for _, d := range towers.Cannons(m.Mark) {
				if mark := position.At(m.Cell); towers.Point(mark, d) != mark {
					turned := position.Clone()
					turned.Set(m.Cell, towers.Point(mark, d.Opposite()))
					if extendable(turned, all) != (h.Idea == "free-choice") {
						t.Fatalf("%v: untrue hint %+v", position, h)
					}
				}
			}
			position.Set(m.Cell, m.Mark)
		}
	}
}

func TestHintsAreTrueAndWin(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, g := range smallMaps() {
		if all := solutions(g); all != nil {
			follow(t, rng, on(g), all)
		} else if h := on(g).Hint(t.Context(), g, puzzle.Guide{}); h.Idea != "unsolvable" || h.Moves != nil {
			t.Fatalf("%v: %+v", g, h)
		}
	}
}

func TestGenerate(t *testing.T) {
	rng, sum := rand.New(rand.NewPCG(5, 6)), crc32.NewIEEE()
	for _, size := range append(slices.Clone(towers.Kind().Presets), square(30), puzzle.Size{Rows: 7, Cols: 20}) {
		for _, level := range puzzle.Levels() {
			p := must(towers.Kind().Generate(t.Context(), puzzle.Spec{Size: size, Level: level, Seed: 1}))
			g, r := p.Board().Grid, p.Explain(t.Context(), p.Solve(t.Context(), nil))
			sum.Write(g.Cells)
			whatIfs, longest := 0, 0
			for position := puzzle.Start(p); p.Check(position).Fault != nil; {
				h := p.Hint(t.Context(), position, puzzle.Guide{})
				if h.Idea == "what-if" {
					whatIfs, longest = whatIfs+1, max(longest, len(h.Steps)-2)
				}
				for _, m := range h.Moves {
					position.Set(m.Cell, m.Mark)
				}
			}
			felt := puzzle.Levels()[min(whatIfs, 2)]
			if longest > 4 {
				felt = puzzle.Hard
			}
			if !r.Unique || felt != level || 16*g.Count(towers.Tower) < len(g.Cells) {
				t.Errorf("%s %v: unique %v, plays as %s", level, g, r.Unique, felt)
			}
			for range 5 {
				follow(t, rng, p, []puzzle.Grid{r.Grid})
			}
		}
	}
	if got := sum.Sum32(); got != 0xe3635a6 {
		t.Errorf("the generated maps have changed: checksum %#x", got)
	}
	for seed := range uint64(100) {
		wantSolved(t, must(towers.Kind().Generate(t.Context(), puzzle.Spec{Contest: true, Seed: seed})))
	}
}

func BenchmarkSolve(b *testing.B) {
	size := square(1000)
	for i, g := range []puzzle.Grid{towerstest.Dense(size, 1), towerstest.Chain(size), towerstest.Crowded(size)} {
		b.Run([]string{"dense", "chain", "crowded"}[i], func(b *testing.B) {
			for p := on(g); b.Loop(); {
				p.Solve(b.Context(), nil)
			}
		})
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, size := range append(slices.Clone(towers.Kind().Presets), square(30)) {
		for _, level := range puzzle.Levels() {
			b.Run(fmt.Sprint(size, "/", level), func(b *testing.B) {
				for seed := uint64(0); b.Loop(); seed++ {
					must(towers.Kind().Generate(b.Context(), puzzle.Spec{Size: size, Level: level, Seed: seed}))
				}
			})
		}
	}
}
