//go:build linux

package main

import (
	"context"
	"fmt"
	"time"

	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

const (
	// Above quickNullity there are only the hard shapes, up to 100×100.
	quickNullity = 46
	// browserMemory is the most that a search may take in a worker.
	browserMemory = 256 * megabyte
)

// quartersJobs are on the Buns boards that the search by quarters proves.
func quartersJobs() []job {
	jobs := []job{{fmt.Sprintf("Buns, every size up to 100×100 and nullity %d, proven", quickNullity), everySize}}
	for _, size := range []puzzle.Size{square(61), square(65), {Rows: 47, Cols: 95}} {
		jobs = append(jobs, job{fmt.Sprintf("Buns %v, random, in Chromium", size), func(t *trial) row {
			p := randomBuns(size)
			runs := t.solveInChromium(problem{p, p.Solve(context.Background(), nil).Value}, 1)
			r := runs.rowWithin(15 * time.Second)
			r.targets = append(r.targets, atMost(runs.memory, browserMemory))
			return r
		}})
	}
	for _, size := range []puzzle.Size{{Rows: 55, Cols: 71}, {Rows: 63, Cols: 95}, square(79), square(95)} {
		for _, f := range []family{{"all donuts", donuts}, {"random", randomBuns}} {
			jobs = append(jobs, job{fmt.Sprintf("Buns %v, a hard shape, %s", size, f.name), func(t *trial) row {
				return t.hardShape(f.make(size))
			}})
		}
	}
	return append(jobs, job{"Buns 79×79, a hard shape, all donuts, in Chromium", func(t *trial) row {
		p, w := donuts(square(79)), t.openWorkshop()
		took, r := w.solve(p, 4*time.Minute)
		t.must(problem{p, r.Value}.check(r.Grid))
		cost := usage{took, w.memory()}
		return row{ours: fmt.Sprintf("%v: %s", cost, standing(r)), targets: []target{atMost(cost.memory, browserMemory)}}
	}})
}

// everySize solves a random board and one of donuts at each size, in this process.
func everySize(t *trial) row {
	var total, worst time.Duration
	var slowest puzzle.Size
	boards := 0
	for last := range puzzle.NewGrid(square(100), 0).All() {
		size := puzzle.Size{Rows: last.Row + 1, Cols: last.Col + 1}
		solutions, err := buns.SolutionsOf(donuts(size).Puzzle)
		t.must(err)
		if solutions.Quiet.BitLen()-1 > quickNullity {
			continue
		}
		for _, p := range []problem{randomBuns(size), donuts(size)} {
			began := time.Now()
			r := p.Solve(context.Background(), nil)
			took := time.Since(began)

			if r.Status != puzzle.Solved || r.Value > p.best {
				t.Fatalf("%v: %s at %d presses, where %d will do", size, r.Status, r.Value, p.best)
			}
			t.must(problem{p, r.Value}.check(r.Grid))
			total, boards = total+took, boards+1
			if took > worst {
				worst, slowest = took, size
			}
		}
	}
	return row{
		ours:    fmt.Sprintf("worst %s (%v), all %d boards in %s", timeText(worst), slowest, boards, timeText(total)),
		targets: []target{within(worst, 3*time.Second)},
	}
}

// hardShape proves a board's fewest presses. If that takes long, it also stops
// a second search early, to see how near the bound has come.
func (t *trial) hardShape(p problem) row {
	const early, limit = 30 * time.Second, 5 * time.Minute
	input := t.save("input.txt", solver.Input(p))
	solve := func(timeout time.Duration) (usage, puzzle.Result) {
		u, output := t.execute(mayProve, crosswise(), "solve", "buns", input, "--json", "--timeout="+timeout.String())
		return u, t.readReport(p, output)
	}
	u, r := solve(limit)
	soon, words := r, standing(r)
	if u.time > early {
		_, soon = solve(early)
		words += fmt.Sprintf("; bound %d after %s", soon.Bound, timeText(early))
	}
	if max(r.Bound, soon.Bound) > min(r.Value, soon.Value, p.best) {
		t.Fatalf("a bound is false: %s, and earlier %s", standing(r), standing(soon))
	}
	return row{ours: fmt.Sprintf("%v: %s", u, words), targets: []target{
		{"proven in " + timeText(limit), r.Status == puzzle.Solved},
		atMost(u.memory, 1000*megabyte),
		{"bound within 10% after " + timeText(early), 10*soon.Bound >= 9*r.Value},
	}}
}

func standing(r puzzle.Result) string {
	if r.Status == puzzle.Solved {
		return fmt.Sprintf("%d presses, proven", r.Value)
	}
	return fmt.Sprintf("%d presses, bound %d", r.Value, r.Bound)
}
