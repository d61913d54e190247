package towerstest_test

import (
	"context"
	"fmt"
	"log"

	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
	"crosswise/solver/towers/towerstest"
)

func Example() {
	grid := towerstest.Chain(puzzle.Size{Rows: 200, Cols: 200})
	p, err := towers.Kind().New(puzzle.Board{Grid: grid})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Solve(context.Background(), nil).Status)
	// Output: solved
}
