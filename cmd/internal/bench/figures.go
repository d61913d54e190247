//go:build linux

package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"
)

const tableHead = "| Work | Crosswise | Against | Ratio |\n|---|---|---|---|\n"

// A row is the figures for one piece of work.
type row struct{ ours, against, ratio string }

func (r row) markdown(work string) string {
	return fmt.Sprintf("| %s | %s | %s | %s |\n", work, r.ours, r.against, r.ratio)
}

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
	var times []time.Duration
	var peaks []size
	for spent := time.Duration(0); len(times) < 25 && spent < 4*time.Second; {
		u := run()
		times, peaks, spent = append(times, u.time), append(peaks, u.memory), spent+u.time
	}
	return usage{median(times), median(peaks)}
}

// median returns the middle value, or the higher of the middle two.
func median[T cmp.Ordered](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

// A size is a number of bytes.
type size int64

const megabyte size = 1e6

func (s size) String() string { return rounded(float64(s)/float64(megabyte)) + " MB" }

func ratio[T ~int64](a, b T) string { return rounded(float64(a)/float64(b)) + "×" }

func timeText(d time.Duration) string {
	if d < time.Second {
		return rounded(d.Seconds()*1000) + " ms"
	}
	return rounded(d.Seconds()) + " s"
}

// rounded writes a number to three significant digits, with no exponent.
func rounded(x float64) string {
	if math.Abs(x) >= 100 {
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return strconv.FormatFloat(x, 'g', 3, 64)
}
