// Package journey is what the three programs below it share. Each chooses the
// levels of one game's journey from many candidates, the same ones every time,
// and prints them as the pack that app/internal/core/journey holds.
package journey

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"crosswise/solver"
)

// A Chapter is the terms on which some levels are chosen.
type Chapter interface {
	Title() string
	// Choose returns at least one level, and takes its chance from rng alone.
	Choose(ctx context.Context, rng *rand.Rand) ([]solver.Entry, error)
}

// Print prints the journey of some chapters, or ends the program if one fails.
// Each chapter has a seed of its own, so changing one leaves the others' draws.
func Print[C Chapter](title string, chapters []C) {
	pack := solver.Pack{Title: title}
	for i, c := range chapters {
		levels, err := c.Choose(context.Background(), rand.New(rand.NewPCG(uint64(i), 1)))
		if err != nil {
			log.Fatalf("%s: %v", c.Title(), err)
		}
		levels[0].Chapter = c.Title()
		pack.Entries = append(pack.Entries, levels...)
	}
	fmt.Print(pack.Text())
}
