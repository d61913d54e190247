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
	fmt.Println(hint.Advice)
	for _, step := range hint.Steps {
		fmt.Println("-", step.Text)
	}
	fmt.Println(hint.Action)
	// Output:
	// solved 3 WBW/B#./...
	// Not quite. Try making this rook black.
	// - These rooks see their own colour, and that makes no pair.
	// - A line is a row or a column, but a wall ends it. Your rooks use 4 lines, such as this one.
	// - Two rooks of one colour that see each other are a clash. No new rook can break these 2 clashes.
	// - To make 3 pairs, your lines and clashes must add up to only 5. That number is your budget.
	// - You have 6 lines and clashes in all. That is 1 too many to win.
	// - The best answer found has a black rook here.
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
	fmt.Println(budget.Spent(), "lines and clashes leave", 2*4-budget.Spent(), "pair of", 2*4)
	// Output: 7 lines and clashes leave 1 pair of 8
}

func Example_compare() {
	p, err := rooks.New(4, "...", "...")
	if err != nil {
		log.Fatal(err)
	}
	reason, _ := p.(puzzle.Comparer).Compare(puzzle.MustGrid("WBB/B.."), puzzle.MustGrid("WB./BW."))
	fmt.Println(reason)
	// Output: Each line that has a rook costs a pair. A line is a row or a column, but a wall ends it. Each clash costs a pair too: that is two rooks of one colour that see each other. This answer uses 5 lines and has 1 clash. The better one uses 4 lines and has no clash, so it makes 2 more pairs. The rooks of the emptiest line are marked. The rooks that clash are marked.
}
