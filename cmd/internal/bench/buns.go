//go:build linux

package main

import (
	"slices"
	"strconv"
	"time"
)

func bunsJobs() []job {
	jobs := []job{
		{"Buns 19×19, a Flip game", againstFlip},
		{"Buns 19×19, all donuts, in Chromium", func(t *trial) row { return t.solveInChromium(allDonuts(19), 5).row() }},
		{"Buns 27×35, one core", func(t *trial) row {
			return race(typical(t.goBenchmark("Minimum27x35", 1)), "plain transform", typical(t.goBenchmark("Reference27x35", 1)), 12)
		}},
		{"Buns 55×71, two cores", func(t *trial) row {
			two, one := inTurn(t.goBenchmark("Minimum55x71", 2), t.goBenchmark("Minimum55x71", 1))
			return race(two, "one core", one, 1.8)
		}},
		{"Buns 39×39, all donuts", func(t *trial) row {
			u := t.solveNatively(allDonuts(39))
			return row{ours: u.String(), targets: []target{within(u.time, 52*time.Millisecond)}}
		}},
		{"Buns 39×39, all donuts, in Chromium", func(t *trial) row {
			return t.solveInChromium(allDonuts(39), 5).rowWithin(300 * time.Millisecond)
		}},
		{"Buns 4000×4000", func(t *trial) row {
			u := t.solveNatively(randomBuns(square(4000)))
			return row{ours: u.String(), targets: []target{within(u.time, 300*time.Millisecond), atMost(u.memory, 150*megabyte)}}
		}},
	}
	return slices.Concat(jobs, quartersJobs(), nullityJobs())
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
		u.time, err = time.ParseDuration(excerpt(output, `(\d+) ns/op`) + "ns")
		if err != nil {
			t.Fatalf("Benchmark%s printed no time:\n%s", name, output)
		}
		return u
	}
}
