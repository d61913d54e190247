package rooks_test

import (
	"context"
	"fmt"
	"log"

	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
)

func Example() {
	p, err := rooks.New(4, "W.W", ".#.", "...")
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
	// 4 lines and 2 clashes are spent for good, and the budget is 5. The ringed rooks clash, being both white. One way back starts there.
	// Make the rook at row 1, column 2 black.
}

func ExamplePairs() {
	for _, pair := range rooks.Pairs(puzzle.MustGrid("W.B/#../B.B")) {
		fmt.Println(pair.A, "and", pair.B)
	}
	// Output: row 1, column 1 and row 1, column 3
}

func ExampleBudgetOf() {
	position := puzzle.MustGrid("WB#B/W...")
	budget := rooks.BudgetOf(position)
	fmt.Println(budget, "leave", 2*4-budget.Spent(), "pair of", 2*4)
	// Output: 6 lines and 1 clash leave 1 pair of 8
}

func Example_compare() {
	p, err := rooks.New(4, "...", "...")
	if err != nil {
		log.Fatal(err)
	}
	reason, _ := p.(puzzle.Comparer).Compare(puzzle.MustGrid("WBB/B.."), puzzle.MustGrid("WB./BW."))
	fmt.Println(reason)
	// Output: Every line in use and every clash costs a pair. This answer has 5 lines and 1 clash, and the better one 4 lines: that loses 2 pairs. Marked are the rooks of its emptiest line, and the rooks that clash, by seeing one of their own colour.
}
