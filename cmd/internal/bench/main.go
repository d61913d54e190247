//go:build linux

// Bench measures the built programs, natively and in Chromium, beside their
// peers and against their targets. It prints a Markdown table, and fails if any
// answer is wrong; a missed target is only reported. docs/performance.md gives
// the method behind each row.
//
// Usage, after "make build":
//
//	go run ./cmd/internal/bench [-run REGEXP] [-skip REGEXP]
package main

import (
	"flag"
	"fmt"
	"log"
	"regexp"
	"slices"
	"strings"
	"time"
)

// A job measures one row of the table.
type job struct {
	work    string
	measure func(*trial) row
}

func (j job) run() row {
	t := &trial{name: j.work}
	defer t.end()
	return j.measure(t)
}

func main() {
	log.SetFlags(0)
	var pattern, skip regexp.Regexp
	flag.TextVar(&pattern, "run", regexp.MustCompile(""), "measure only the rows whose work matches this `regexp`")
	flag.TextVar(&skip, "skip", regexp.MustCompile("^$"), "leave out the rows whose work matches this `regexp`")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q: choose rows with -run", flag.Arg(0))
	}

	jobs := slices.Concat(bunsJobs(), variantJobs(), towersJobs(), rooksJobs(), scalingJobs(), generatingJobs(), visitJobs(), moveJobs(), savesJobs())
	jobs = slices.DeleteFunc(jobs, func(j job) bool { return !pattern.MatchString(j.work) || skip.MatchString(j.work) })
	if len(jobs) == 0 {
		log.Fatalf("no row matches %q and not %q", &pattern, &skip)
	}

	setup := &trial{name: "setting up"}
	machine := describeMachine(setup)
	buildMeter(setup)

	began := time.Now()
	var table strings.Builder
	for i, j := range jobs {
		log.Printf("[%d/%d, %v] %s", i+1, len(jobs), time.Since(began).Round(time.Second), j.work)
		line := j.run().markdown(j.work)
		log.Print("  ", line)
		table.WriteString(line)
	}
	fmt.Print(machine, "\n", tableHead, &table)
}
