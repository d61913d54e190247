package towers_test

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"testing"
	"time"

	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

func generated(size puzzle.Size, level puzzle.Level, seed uint64) puzzle.Puzzle {
	return must(towers.Kind().Generate(context.Background(), puzzle.Spec{Size: size, Level: level, Seed: seed}))
}

// playsAs solves a map by hints, and returns the level that its what-ifs make it.
func playsAs(t *testing.T, p puzzle.Puzzle) puzzle.Level {
	lengths := whatIfs(t, p)
	if len(lengths) > 0 && slices.Max(lengths) > 4 {
		return puzzle.Hard
	}
	return puzzle.AllLevels()[min(len(lengths), 2)]
}

func TestGeneratedMapsAreFairAndPinned(t *testing.T) {
	sum := crc32.NewIEEE()
	extremes := []puzzle.Size{{Rows: 6, Cols: 7}, {Rows: 6, Cols: 30}, {Rows: 30, Cols: 6}, square(30)}
	for _, size := range slices.Concat(towers.Kind().Presets, extremes) {
		for _, level := range puzzle.AllLevels()[:3] {
			for seed := range uint64(8) {
				p := generated(size, level, seed)
				g, r := p.Board().Grid, p.Explain(t.Context(), p.Solve(t.Context(), nil))
				sum.Write(g.Cells)
				if felt := playsAs(t, p); g.Size != size || !r.Unique || felt != level || p.(puzzle.Grader).Grade(t.Context()) != level || 16*g.Count(towers.Tower) < len(g.Cells) {
					t.Errorf("%s %v: unique %v, plays as %s", level, g, r.Unique, felt)
				}
			}
		}
	}
	if got := sum.Sum32(); got != 0xbd794924 {
		t.Errorf("the generated maps have changed: checksum %#x", got)
	}
}

func TestEverySizeCanBeGenerated(t *testing.T) {
	k := towers.Kind()
	for rows := k.Smallest; rows <= k.Largest; rows++ {
		for _, cols := range []int{k.Smallest, rows, k.Largest} {
			for _, level := range puzzle.AllLevels()[:3] {
				if _, err := k.Generate(t.Context(), puzzle.Spec{Size: puzzle.Size{Rows: rows, Cols: cols}, Level: level}); err != nil {
					t.Error(err)
				}
			}
		}
	}
}

func TestTheTightestMapsVary(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(50) {
		seen[generated(square(6), puzzle.Hard, seed).Board().Grid.String()] = true
	}
	if len(seen) < 40 {
		t.Errorf("50 seeds give only %d maps", len(seen))
	}
}

func TestContestMapsAreSolvable(t *testing.T) {
	for seed := range uint64(300) {
		p := must(towers.Kind().Generate(t.Context(), puzzle.Spec{Contest: true, Seed: seed}))
		if g := p.Board().Grid; g.Validate(".n#T") != nil || max(g.Rows, g.Cols) > 100 {
			t.Fatalf("%v is no contest map", g)
		}
		wantSolved(t, p)
	}
}

func TestGenerateRefuses(t *testing.T) {
	for _, spec := range []puzzle.Spec{
		{Size: square(5), Level: puzzle.Easy},
		{Size: square(31), Level: puzzle.Easy},
		{Size: square(8)},
		{Size: square(8), Level: puzzle.Easy, Rules: "wrap"},
		{Contest: true, Rules: "wrap"},
		{Size: square(101), Contest: true},
	} {
		if _, err := towers.Kind().Generate(t.Context(), spec); err == nil {
			t.Errorf("%+v is accepted", spec)
		}
	}
	if _, err := towers.Kind().Generate(cancelled(t), puzzle.Spec{Size: square(8), Level: puzzle.Hard}); !errors.Is(err, context.Canceled) {
		t.Errorf("without time: %v", err)
	}
}

func TestOnlyUniqueMapsAreGraded(t *testing.T) {
	for _, g := range smallMaps() {
		if level, n := on(g).(puzzle.Grader).Grade(t.Context()), len(solutions(g)); (level != puzzle.Unrated) != (n == 1) {
			t.Fatalf("%v has %d solutions, and the level %q", g, n, level)
		}
	}
}

// BenchmarkGenerate also reports the slowest seed, and how often firing toward
// more robbers is right.
func BenchmarkGenerate(b *testing.B) {
	for _, size := range append(slices.Clone(towers.Kind().Presets), square(30)) {
		for _, level := range puzzle.AllLevels() {
			if level == puzzle.Fiendish && size == towers.Kind().Presets[0] {
				continue
			}
			b.Run(fmt.Sprint(size, "/", level), func(b *testing.B) {
				var maps []puzzle.Puzzle
				var slowest time.Duration
				for b.Loop() {
					start := time.Now()
					maps = append(maps, generated(size, level, uint64(len(maps))))
					slowest = max(slowest, time.Since(start))
				}
				var shares float64
				for _, p := range maps {
					right, cannons := guesses(p.Solve(b.Context(), nil).Grid)
					shares += right / cannons
				}
				b.ReportMetric(100*shares/float64(len(maps)), "%guessed")
				b.ReportMetric(slowest.Seconds()*1000, "ms-slowest")
			})
		}
	}
}
