//go:build linux

package main

import "fmt"

// scalingJobs compare two boards, one with ten times the cells of the other.
// Buns has nullity 0 at all three sizes.
func scalingJobs() (jobs []job) {
	tiny, small, large := square(6), square(1265), square(4000)
	for _, f := range families() {
		jobs = append(jobs, job{fmt.Sprintf("%s, ten times the cells: %v", f.name, large), func(t *trial) row {
			// Left in, the cost of starting would flatter the ratios.
			start := t.solveNatively(f.make(tiny))
			less, more := t.solveNatively(f.make(small)).minus(start), t.solveNatively(f.make(large)).minus(start)
			if less.time <= 0 || less.memory <= 0 {
				t.Fatalf("%v cost no more than %v: the machine is too busy to measure on", small, tiny)
			}
			slower, larger := ratio(more.time, less.time), ratio(more.memory, less.memory)
			return row{more.String(), fmt.Sprintf("%v: %v", small, less), fmt.Sprintf("%v time, %v memory", slower, larger),
				[]target{atMost(max(slower, larger), 12)}}
		}})
	}
	return jobs
}
