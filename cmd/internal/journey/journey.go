// Package journey is what the three programs below it share. Each chooses the
// boards of one game's journey from many candidates, the same ones every time,
// and prints them as the file that app/internal/core/journey holds. The levels'
// names and lessons are in the catalogue, under their numbers.
package journey

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// Levels is the length of a chapter.
const Levels = 10

// Print prints the link and the par of each board that choose returns. Each
// chapter has a seed of its own, so changing one leaves the others as they are.
func Print[C any](chapters []C, choose func(context.Context, C, *rand.Rand) []puzzle.Puzzle) {
	ctx := context.Background()
	for i, c := range chapters {
		for _, p := range choose(ctx, c, rand.New(rand.NewPCG(uint64(i), 1))) {
			fmt.Println(solver.Link{Puzzle: p}.Fragment(), p.Solve(ctx, nil).Value)
		}
	}
}

// Best returns the first candidate with the highest merit.
func Best[C any](candidates []C, merit func(C) int) C {
	if len(candidates) == 0 {
		log.Fatal("too few boards suit a chapter")
	}
	return slices.MaxFunc(candidates, func(a, b C) int { return merit(a) - merit(b) })
}

// Scatter puts a symbol on a grid until there are n, in pairs, so that the grid
// looks the same after half a turn.
func Scatter(rng *rand.Rand, grid puzzle.Grid, symbol byte, n int) {
	for grid.Count(symbol) < n {
		i := rng.IntN(len(grid.Cells))
		grid.Cells[i], grid.Cells[len(grid.Cells)-1-i] = symbol, symbol
	}
}

// Must returns a value, or ends the program if there is an error.
func Must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
