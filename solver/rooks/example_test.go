package rooks_test

import (
	"context"
	"fmt"
	"log"

	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
)

func Example() {
	p, err := rooks.Kind().New(puzzle.Board{Grid: puzzle.MustGrid("W.W/.#./..."), Count: 4})
	if err != nil {
		log.Fatal(err)
	}
	best := p.Solve(context.Background(), nil)
	fmt.Println(best.Status, best.Value, best.Grid)

	hint := p.Hint(context.Background(), puzzle.MustGrid("WWW/.#./..."), puzzle.Guide{})
	fmt.Println(hint.Reason)
	fmt.Println(hint.Action)
	// Output:
	// solved 3 WBW/B#./...
	// From here you can make at most 1 pair, and the maximum is 3. Each ringed rook sees one of its own colour, which wastes pairs.
	// Make the rook at row 1, column 2 black.
}

func ExamplePairs() {
	for _, pair := range rooks.Pairs(puzzle.MustGrid("W.B/#../B.B")) {
		fmt.Println(pair.A, "and", pair.B)
	}
	// Output: row 1, column 1 and row 1, column 3
}
