//go:build linux

package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"crosswise/cmd/internal/browser"
)

var earlier = flag.String("earlier", "", "the `folder` of an earlier commit, built, to measure beside this one")

// A build is a checkout in which "make build" has run.
type build string

func current() build { return build(browser.Path("")) }

func (b build) server() string { return filepath.Join(string(b), "bin/crosswise-server") }

// builds returns this build and, if it is there, the earlier one.
func builds() []build {
	if _, err := os.Stat(build(*earlier).server()); *earlier == "" || err != nil {
		return []build{current()}
	}
	return []build{current(), build(*earlier)}
}

// beside makes a row of a figure for each of the builds.
func beside[T ~int64](figures []T, text func(i int) string) row {
	if len(figures) == 1 {
		return row{ours: text(0), against: "no earlier build: that needs the Git history"}
	}
	return row{text(0), fmt.Sprintf("%s: %s", filepath.Base(*earlier), text(1)), ratio(figures[0], figures[1])}
}

// A stopwatch times some work once.
type stopwatch func() time.Duration

// takeTurns returns the median of each stopwatch over some rounds. They take
// turns, so that a machine whose speed drifts treats them all alike.
func takeTurns(rounds int, watches []stopwatch) []time.Duration {
	times := make([][]time.Duration, len(watches))
	for range rounds {
		for i, watch := range watches {
			times[i] = append(times[i], watch())
		}
	}
	medians := make([]time.Duration, len(watches))
	for i := range medians {
		medians[i] = median(times[i])
	}
	return medians
}

// againstEarlier times the same work on each of the builds.
func againstEarlier(rounds int, prepare func(*trial, build) stopwatch) func(*trial) row {
	return func(t *trial) row {
		var watches []stopwatch
		for _, b := range builds() {
			watches = append(watches, prepare(t, b))
		}
		times := takeTurns(rounds, watches)
		return beside(times, func(i int) string { return timeText(times[i]) })
	}
}
