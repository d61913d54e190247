//go:build linux

package main

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"crosswise/solver/puzzle"
)

func bunsJobs() []job {
	jobs := []job{
		{"Buns 19×19, a Flip game", againstFlip},
		{"Buns 19×19, all donuts, in Chromium", func(t *trial) row { return t.solveInChromium(allDonuts(19), 5).row() }},
		{"Buns 27×35, one core", func(t *trial) row {
			return race(typical(t.goBenchmark("Minimum27x35", 1)), "plain transform", typical(t.goBenchmark("Reference27x35", 1)), 12)
		}},
		{"Buns 27×35, two cores", func(t *trial) row {
			two, one := inTurn(t.goBenchmark("Minimum27x35", 2), t.goBenchmark("Minimum27x35", 1))
			return race(two, "one core", one, 1.8)
		}},
		{"Buns, every size up to 60×60, proven", everySize},
		{"Buns 39×39, all donuts", func(t *trial) row {
			u := t.solveNatively(allDonuts(39))
			return row{ours: u.String(), targets: []target{within(u.time, 4*time.Second)}}
		}},
		{"Buns 39×39, all donuts, in Chromium", func(t *trial) row {
			return t.solveInChromium(allDonuts(39), 1).rowWithin(25 * time.Second)
		}},
		{"Buns 4000×4000", func(t *trial) row {
			u := t.solveNatively(randomBuns(square(4000)))
			return row{ours: u.String(), targets: []target{within(u.time, 300*time.Millisecond), atMost(u.memory, 150*megabyte)}}
		}},
	}
	return append(jobs, nullityJobs()...)
}

// goBenchmark returns a run of a benchmark of solver/buns, which checks its own answer.
// The plain transform is there, as the tests' reference.
func (t *trial) goBenchmark(name string, cores int) func() usage {
	tests := scratch("buns.test")
	t.goTool("test", "-c", "-o", tests, "./solver/buns")
	return func() usage {
		u, output := t.execute(succeeds, tests, "-test.run=^$", "-test.bench=^Benchmark"+name+"$",
			"-test.benchtime=1x", "-test.cpu="+strconv.Itoa(cores))
		var err error
		if u.time, err = time.ParseDuration(excerpt(output, `(\d+) ns/op`) + "ns"); err != nil {
			t.Fatalf("Benchmark%s printed no time:\n%s", name, output)
		}
		return u
	}
}

// everySize solves a random board of each size in this process.
func everySize(t *trial) row {
	const side = 60
	var total, worst time.Duration
	var slowest puzzle.Size
	for last := range puzzle.NewGrid(square(side), 0).All() {
		size := puzzle.Size{Rows: last.Row + 1, Cols: last.Col + 1}
		p := randomBuns(size)
		began := time.Now()
		r := p.Solve(context.Background(), nil)
		took := time.Since(began)

		if r.Status != puzzle.Solved || r.Value > p.best {
			t.Fatalf("%v: %s at %d presses, on a board made by %d", size, r.Status, r.Value, p.best)
		}
		t.must(problem{p, r.Value}.check(r.Grid))
		if total += took; took > worst {
			worst, slowest = took, size
		}
	}
	return row{
		ours:    fmt.Sprintf("worst %s (%v), all %d in %s", timeText(worst), slowest, side*side, timeText(total)),
		targets: []target{within(worst, 4*time.Second)},
	}
}
