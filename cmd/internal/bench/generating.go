//go:build linux

package main

import (
	"context"
	"fmt"
	"log"
	"slices"
	"strings"
	"time"

	protocol "crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

func generatingJobs() (jobs []job) {
	for _, kind := range solver.Kinds() {
		work, largest := "Generating "+strings.ToUpper(kind.Name[:1])+kind.Name[1:], square(kind.Largest)
		jobs = append(jobs,
			job{work + ", presets, in Chromium", func(t *trial) row {
				return t.generate(kind, kind.Presets, puzzle.AllLevels()[:3], 200*time.Millisecond)
			}},
			job{fmt.Sprintf("%s %v, in Chromium", work, largest), func(t *trial) row {
				return t.generate(kind, []puzzle.Size{largest}, puzzle.AllLevels()[:3], 3*time.Second)
			}},
			job{work + ", fiendish presets, in Chromium", func(t *trial) row {
				return t.generate(kind, kind.Presets[1:], []puzzle.Level{puzzle.Fiendish}, 3*time.Second)
			}},
		)
	}
	return jobs
}

// generate makes puzzles of some sizes and levels in one worker, as the page does.
func (t *trial) generate(kind *puzzle.Kind, sizes []puzzle.Size, levels []puzzle.Level, limit time.Duration) row {
	const seeds = 10
	w := t.openWorkshop()
	w.startWorker()
	var times []time.Duration
	var specs []puzzle.Spec
	for _, size := range sizes {
		for _, level := range levels {
			for seed := range uint64(seeds) {
				spec := puzzle.Spec{Size: size, Level: level, Seed: seed + 1}
				took, r := w.ask(protocol.Make(kind.Name, spec))
				t.checkGenerated(kind, spec, r.Board)
				times, specs = append(times, took), append(specs, spec)
			}
			log.Printf("  %v %s: %s", size, level, spread(times[len(times)-seeds:]))
		}
	}
	worst := slices.Max(times)
	slowest := specs[slices.Index(times, worst)]
	return row{
		ours:    fmt.Sprintf("%s (%v %s), %v", spread(times), slowest.Size, slowest.Level, w.memory()),
		targets: []target{within(worst, limit)},
	}
}

// checkGenerated fails unless a board is the one that its Spec gives natively,
// and has a solution.
func (t *trial) checkGenerated(kind *puzzle.Kind, spec puzzle.Spec, board puzzle.Board) {
	p, err := kind.Generate(context.Background(), spec)
	t.must(err)
	if want := p.Board(); !board.Grid.Equal(want.Grid) || board.Count != want.Count {
		t.Fatalf("%+v is %v in Chromium, but %v natively", spec, board, want)
	}
	r := p.Solve(context.Background(), nil)
	t.must(problem{p, r.Value}.check(r.Grid))
}
