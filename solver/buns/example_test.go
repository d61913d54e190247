package buns_test

import (
	"context"
	"fmt"
	"log"

	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func Example() {
	board := puzzle.MustGrid("oox/ooo/oxx")
	p, err := buns.Kind().New(puzzle.Board{Grid: board})
	if err != nil {
		log.Fatal(err)
	}
	r := p.Solve(context.Background(), nil)
	fmt.Println(r.Status, r.Value, r.Grid)
	fmt.Println(buns.Rules{}.After(board, r.Grid))

	hint := p.Hint(context.Background(), puzzle.Start(p), puzzle.Guide{Answer: r.Grid, Bound: r.Bound})
	fmt.Println(hint.Advice)
	for _, step := range hint.Steps {
		fmt.Println("-", step.Text)
	}
	fmt.Println(hint.Action)
	// Output:
	// solved 3 *../.../.**
	// xxx/xxx/xxx
	// Try to find 1 press in the top row first.
	// - From here, the quickest plan wins in 3 presses.
	// - For that plan, make 1 press in this row. The next step shows where.
	// - This is the place to press.
	// - Then work down, row by row: press just below each donut.
	// Press row 1, column 1. That leaves 2 presses to go.
}

func Example_noSolution() {
	p, err := buns.Kind().New(puzzle.Board{Grid: puzzle.MustGrid("oxxxx/xxxxx/xxxxx/xxxxx/xxxxx")})
	if err != nil {
		log.Fatal(err)
	}
	r := p.Explain(context.Background(), p.Solve(context.Background(), nil))
	fmt.Println(r.Status, r.Proof)
	fmt.Println(r.Reason)
	// Output:
	// unsolvable *.*.*/*.*.*/...../*.*.*/*.*.*
	// The marked cells hold 1 donut, an odd number. Every press flips an even number of marked cells, so the number of donuts there stays odd. But to win, it must be 0.
}

func ExampleRules_New() {
	rules, err := buns.ParseRules("states=3, wrap")
	if err != nil {
		log.Fatal(err)
	}
	p, err := rules.New("1101", "1000", "0000", "1000")
	if err != nil {
		log.Fatal(err)
	}
	r := p.Solve(context.Background(), nil)
	fmt.Println(p.Board().Rules, r.Status, r.Value, r.Grid)
	// Output: wrap states=3 solved 2 2.../..../..../....
}

func ExampleSolutionsOf() {
	p, err := buns.New("ooooo", "ooooo", "ooooo", "ooooo", "ooooo")
	if err != nil {
		log.Fatal(err)
	}
	s, err := buns.SolutionsOf(p)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Count, s.Pattern(1))
	// Output: 4 *.*.*/*.*.*/...../*.*.*/*.*.*
}
