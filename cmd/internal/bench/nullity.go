//go:build linux

package main

import (
	"fmt"
	"time"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// plantedPresses stands for "a few dozen".
const plantedPresses = 48

// nullityJobs are on Buns boards of high nullity that sampling takes on.
func nullityJobs() (jobs []job) {
	planted := func(side int) string { return fmt.Sprintf("Buns %v, made by %d presses", square(side), plantedPresses) }
	for _, side := range []int{61, 79, 256, 4096} {
		jobs = append(jobs, job{planted(side), func(t *trial) row {
			p := plantedBuns(square(side), plantedPresses)
			input := t.save("input.txt", solver.Input(p))
			var heaviest puzzle.Result
			u := typical(func() usage {
				u, output := t.execute(mayProve, crosswise(), "solve", "buns", input, "--json", "--timeout=20s")
				if r := t.readReport(p, output); r.Value >= heaviest.Value {
					heaviest = r
				}
				return u
			})
			return recovered(u.String(), heaviest)
		}})
	}
	return append(jobs,
		job{planted(256) + ", in Chromium", func(t *trial) row {
			p := plantedBuns(square(256), plantedPresses)
			w := t.openWorkshop()
			took, r := w.solve(p, 20*time.Second)
			t.must(problem{p, r.Value}.check(r.Grid))
			return recovered(usage{took, w.memory()}.String(), r)
		}},
		job{"Buns 4096×4096, random: from `--timeout` to exit", func(t *trial) row {
			return t.stopping(func(input string, after time.Duration) (usage, []byte) {
				u, output := t.execute(unproven, crosswise(), "solve", "buns", input, "--json", "--timeout="+after.String())
				return u.minus(usage{time: after}), output
			})
		}},
		job{"Buns 4096×4096, random: from Ctrl-C to exit", func(t *trial) row {
			return t.stopping(func(input string, after time.Duration) (usage, []byte) {
				return t.execute(unproven, "-interrupt="+after.String(), crosswise(), "solve", "buns", input, "--json")
			})
		}},
	)
}

// recovered returns the row for an answer to a planted board.
func recovered(cost string, r puzzle.Result) row {
	return row{
		ours:    cost + ": " + standing(r),
		targets: []target{{fmt.Sprintf("≤ %d presses", plantedPresses), r.Value <= plantedPresses}},
	}
}

// stopping stops a search that would never end, at several moments so as to
// catch it in different stages, and reports the worst.
func (t *trial) stopping(stop func(input string, after time.Duration) (usage, []byte)) row {
	p := randomBuns(square(4096))
	input := t.save("input.txt", solver.Input(p))
	var worst usage
	for _, ms := range []time.Duration{700, 1300, 2300, 4100} {
		u, output := stop(input, ms*time.Millisecond)
		t.readReport(p, output)
		worst = usage{max(worst.time, u.time), max(worst.memory, u.memory)}
	}
	return row{ours: "worst " + worst.String(), targets: []target{within(worst.time, time.Second)}}
}
