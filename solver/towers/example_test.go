package towers_test

import (
	"context"
	"fmt"
	"log"

	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

func Example() {
	p, err := towers.New(
		"nT",
		".n",
	)
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	fmt.Println(p.Solve(ctx, nil).Grid)

	hint := p.Hint(ctx, puzzle.Start(p), puzzle.Guide{})
	fmt.Println(hint.Advice)
	fmt.Println(hint.Steps[0].Text)
	// Output:
	// n1/.n
	// Aim this tower left, to hit this robber.
	// No other tower can see this robber. So this tower must hit it.
}

func ExampleMakeUnique() {
	for _, rows := range []string{"T./..", "T#/.."} {
		unique, err := towers.MakeUnique(context.Background(), puzzle.MustGrid(rows))
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(unique)
	}
	// Output:
	// Tn/n.
	// Make more room around the tower at row 1, column 1, or make it a fixed tower. No added robbers can leave this map with just one solution.
}
