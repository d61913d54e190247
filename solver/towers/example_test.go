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
	fmt.Println(hint.Idea == towers.IdeaOnlyCannon, hint.Action)
	// Output:
	// n1/.n
	// true Aim the ringed tower left.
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
	// no added robbers can leave this map exactly one solution: make more room round the tower at row 1, column 1, or fix its aim
}
