//go:build linux

package main

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

// A usage is the wall time and the peak memory of some work.
type usage struct {
	time   time.Duration
	memory size
}

func (u usage) String() string { return fmt.Sprintf("%s, %v", timeText(u.time), u.memory) }

func (u usage) minus(v usage) usage { return usage{u.time - v.time, u.memory - v.memory} }

// typical returns the medians of up to 25 runs. It starts no more once they
// have taken four seconds, so long work is run only once.
func typical(run func() usage) usage {
	var runs []usage
	for spent := time.Duration(0); len(runs) < 25 && spent < 4*time.Second; {
		u := run()
		runs, spent = append(runs, u), spent+u.time
	}
	return medians(runs)
}

// inTurn is typical for two kinds of run that are close in speed. They take
// turns, so that a drift in the machine's speed falls on both alike.
func inTurn(first, second func() usage) (usage, usage) {
	var seconds []usage
	u := typical(func() usage {
		seconds = append(seconds, second())
		return first()
	})
	return u, medians(seconds)
}

func medians(runs []usage) usage {
	var times []time.Duration
	var peaks []size
	for _, u := range runs {
		times, peaks = append(times, u.time), append(peaks, u.memory)
	}
	return usage{median(times), median(peaks)}
}

// median returns the middle value, or the higher of the middle two.
func median[T cmp.Ordered](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

// spread describes the times of several runs.
func spread(times []time.Duration) string {
	if len(times) == 1 {
		return timeText(times[0])
	}
	return fmt.Sprintf("median %s, worst %s", timeText(median(times)), timeText(slices.Max(times)))
}
