package puzzle_test

import (
	"context"
	"fmt"
	"log"

	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

func ExampleStart() {
	p, err := towers.New("nT", ".n")
	if err != nil {
		log.Fatal(err)
	}
	hint := p.Hint(context.Background(), puzzle.Start(p), puzzle.Guide{})
	fmt.Println(hint.Advice)
	// Output: Aim this tower left, to hit this robber.
}
