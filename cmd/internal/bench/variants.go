//go:build linux

package main

import (
	"context"
	"fmt"
	"log"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"time"

	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func variantJobs() []job {
	return []job{
		{"Buns variants 10×10, up to a million solutions, proven, in Chromium", provenVariants},
		{"Buns variants 32×32, first answer, in Chromium", firstAnswers},
	}
}

// provenVariants solves, for each number of states, those of many random
// variants that come nearest to a million solutions.
func provenVariants(t *trial) row {
	const draws, each = 1000, 3
	random := seeded(square(10))
	var puzzles []puzzle.Puzzle
	for states := 2; states <= buns.MaxStates; states++ {
		byCount := map[int64]puzzle.Puzzle{}
		for range draws {
			p := t.scrambled(random, randomRules(random, states), square(10))
			s, err := buns.SolutionsOf(p)
			t.must(err)
			if s.Count.Cmp(big.NewInt(1_000_000)) <= 0 {
				byCount[s.Count.Int64()] = p
			}
		}
		counts := slices.Sorted(maps.Keys(byCount))
		for _, count := range counts[len(counts)-each:] {
			log.Printf("  %s: %d solutions", byCount[count].Board().Rules, count)
			puzzles = append(puzzles, byCount[count])
		}
	}
	return t.slowestVariant(puzzles, time.Minute, 300*time.Millisecond, func(p puzzle.Puzzle, r puzzle.Result) {
		if r.Status != puzzle.Solved {
			t.Fatalf("%s: the result is %s", p.Board().Rules, r.Status)
		}
		t.must(problem{p, p.Solve(context.Background(), nil).Value}.check(r.Grid))
	})
}

// firstAnswers gives the search no time, so that it returns what it would
// report first.
func firstAnswers(t *trial) row {
	size := square(buns.MaxVariantSide)
	random := seeded(size)
	var puzzles []puzzle.Puzzle
	for states := 2; states <= buns.MaxStates; states++ {
		for _, words := range []string{"wrap", "reach=lines", "reach=square aim=same", "wrap reach=" + randomMask(random, buns.MaxMask)} {
			puzzles = append(puzzles, t.scrambled(random, fmt.Sprintf("%s states=%d", words, states), size))
		}
	}
	return t.slowestVariant(puzzles, time.Millisecond, 2*time.Second, func(p puzzle.Puzzle, r puzzle.Result) {
		t.must(problem{p, r.Value}.check(r.Grid))
	})
}

// slowestVariant solves each puzzle in a new worker, and judges by the worst.
func (t *trial) slowestVariant(puzzles []puzzle.Puzzle, timeout, limit time.Duration, check func(puzzle.Puzzle, puzzle.Result)) row {
	w := t.openWorkshop()
	var times []time.Duration
	for _, p := range puzzles {
		took, r := w.solve(p, timeout)
		check(p, r)
		times = append(times, took)
	}
	worst := slices.Max(times)
	return row{
		ours:    fmt.Sprintf("%s (%s)", spread(times), puzzles[slices.Index(times, worst)].Board().Rules),
		targets: []target{within(worst, limit)},
	}
}

func randomRules(random *rand.Rand, states int) string {
	return fmt.Sprintf("states=%d reach=%s %s", states, randomMask(random, 3+2*random.IntN(2)),
		[]string{"", "wrap", "aim=same", "aim=same wrap"}[random.IntN(4)])
}

func randomMask(random *rand.Rand, side int) string {
	mask := randomCells(random, square(side), "01")
	mask.Cells[random.IntN(len(mask.Cells))] = '1'
	return mask.String()
}

func randomCells(random *rand.Rand, size puzzle.Size, symbols string) puzzle.Grid {
	g := puzzle.NewGrid(size, 0)
	for i := range g.Cells {
		g.Cells[i] = symbols[random.IntN(len(symbols))]
	}
	return g
}

// scrambled returns a board that random presses make from a blank one.
func (t *trial) scrambled(random *rand.Rand, words string, size puzzle.Size) puzzle.Puzzle {
	r, err := buns.ParseRules(words)
	t.must(err)
	presses := randomCells(random, size, r.Marks()[:r.States()])
	p, err := r.New(r.After(puzzle.NewGrid(size, r.Symbols()[0]), presses).Lines()...)
	t.must(err)
	return p
}
