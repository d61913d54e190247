//go:build linux

package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

const tableHead = "| Work | Crosswise | Against | Ratio | Target | Result |\n|---|---|---|---|---|---|\n"

// A row is the figures for one piece of work.
type row struct {
	ours, against, ratio string
	targets              []target
}

func (r row) markdown(work string) string {
	var texts []string
	result := ""
	for _, t := range r.targets {
		texts = append(texts, t.text)
		if !t.met {
			result = "**missed**"
		} else if result == "" {
			result = "met"
		}
	}
	return "| " + strings.Join([]string{work, r.ours, r.against, r.ratio, strings.Join(texts, ", "), result}, " | ") + " |\n"
}

// A target is a limit in words, and whether a figure kept to it. Both come from
// one number, so they cannot disagree.
type target struct {
	text string
	met  bool
}

func within(took, limit time.Duration) target { return target{"≤ " + timeText(limit), took <= limit} }

func atMost[T size | factor](figure, limit T) target {
	return target{fmt.Sprint("≤ ", limit), figure <= limit}
}

// race returns the row for work that should be some times faster than a peer's.
func race(ours usage, peer string, theirs usage, least factor) row {
	faster := ratio(theirs.time, ours.time)
	return row{ours.String(), peer + ": " + theirs.String(), faster.String() + " as fast",
		[]target{{"≥ " + least.String(), faster >= least}}}
}

// A size is a number of bytes.
type size int64

const megabyte size = 1e6

func (s size) String() string { return rounded(float64(s)/float64(megabyte)) + " MB" }

// A factor is the ratio of two figures.
type factor float64

func ratio[T ~int64](a, b T) factor { return factor(a) / factor(b) }

func (f factor) String() string { return rounded(float64(f)) + "×" }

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
