//go:build linux

// Bench measures the built programs, natively and in Chromium, beside their
// peers and an earlier commit. It prints a Markdown table, and fails if any
// answer is wrong.
// docs/performance.md gives the method behind each row.
//
// Usage, after "make build":
//
//	go run ./cmd/internal/bench [-run REGEXP] [-earlier FOLDER]
package main

import (
	"flag"
	"fmt"
	"log"
	"regexp"
	"slices"
	"strings"
	"time"

	protocol "crosswise/app/job"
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

func allJobs() []job {
	return []job{
		{"Buns 19×19, a Flip game", againstFlip},
		{"Towers 1000×1000, dense", againstCaDiCaL(denseTowers)},
		{"Towers 1000×1000, one chain", againstCaDiCaL(chainTowers)},

		{"Towers, ten times the cells: 4000×4000", growth(denseTowers)},
		{"Rooks, ten times the cells: 4000×4000", growth(openRooks)},
		{"Buns, ten times the cells: 4000×4000", growth(randomBuns)},

		{"Rooks 8×8, the worst case", proof(worstRooks())},
		{"Buns 39×39, all donuts", proof(allDonuts(39))},
		{"Buns 79×79, all donuts", proof(allDonuts(79))},
		{"Buns 95×95, all donuts", proof(allDonuts(95))},

		{"A first visit, with Brotli", firstVisit("br", "en")},
		{"A first visit in Russian, with Brotli", firstVisit("br", "ru")},
		{"A first visit, with gzip", firstVisit("gzip", "en")},
		{"A link on slow 4G in Russian, until its rules", againstEarlier(3, onSlowLine(itsRules, "ru"))},
		{"A link on slow 4G in Russian, until its board", againstEarlier(1, onSlowLine(aBoard, "ru"))},
		{"A return visit to a board, slowed four times", againstEarlier(15, returnVisit(aBoard, dailies, 4))},
		{"A return visit to a board, slowed four times, with no code kept", againstEarlier(15, returnVisit(aBoard, nothing, 4))},
		{"A return visit to a board, with 10,000 games", withManyGames(aBoard)},
		{"A return visit to home, with 10,000 games", withManyGames(homePage)},
		{"A return visit with 10,000 games, until home's streak", againstEarlier(7, returnVisit(itsStreak, manyGames, 1))},
		{"A move in Towers 10×10", move(denseTowers, 10)},
		{"A move in Towers 100×100", move(denseTowers, 100)},
		{"A move in Rooks 10×10", move(openRooks, 10)},
		{"A move in Rooks 100×100", move(openRooks, 100)},
		{"A move in Buns 10×10", move(randomBuns, 10)},
		{"A move in Buns 100×100", move(randomBuns, 100)},

		{"200 hand-ins of a 30-level pack", handIns},
		{"Solve in Towers 256×256, dense", inWorker(protocol.Solve, denseTowers(square(256)))},
		{"Solve in Rooks 8×8, the worst case", inWorker(protocol.Solve, worstRooks())},
		{"Solve in Buns 39×39, all donuts", inWorker(protocol.Solve, allDonuts(39))},
		{"Solve in Buns, a wiring of 64 cells", inWorker(protocol.Solve, worstWiring())},
		{"A hint in Towers 256×256, dense", inWorker(protocol.Hint, denseTowers(square(256)))},
		{"A hint in Rooks 8×8, the worst case", inWorker(protocol.Hint, worstRooks())},
		{"A hint in Buns 39×39, all donuts", inWorker(protocol.Hint, allDonuts(39))},
		{"Reading a photo of 24 megapixels", readPhoto},
	}
}

func main() {
	log.SetFlags(0)
	var pattern regexp.Regexp
	flag.TextVar(&pattern, "run", regexp.MustCompile(""), "measure only the rows whose work matches this `regexp`")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q: choose rows with -run", flag.Arg(0))
	}

	jobs := slices.DeleteFunc(allJobs(), func(j job) bool { return !pattern.MatchString(j.work) })
	if len(jobs) == 0 {
		log.Fatalf("no row matches %q", &pattern)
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
