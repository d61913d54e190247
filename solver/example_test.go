package solver_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

func Example() {
	link, err := solver.Read(strings.NewReader("oox\nooo\noxx"), nil, puzzle.MaxSide)
	if err != nil {
		log.Fatal(err)
	}
	p := link.Puzzle
	fmt.Println(p.Kind().Name)
	if err := solver.WriteOutput(os.Stdout, p, p.Solve(context.Background(), nil)); err != nil {
		panic(err)
	}
	// Output:
	// buns
	// 3
}

func ExampleParseLink() {
	link, err := solver.ParseLink("https://example.org/#rooks/1/5x6n27/r/3ceb8c99", 256)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(solver.Input(link.Puzzle))
	// Output: 5 6 27
}

func ExampleJudge() {
	link, err := solver.Read(strings.NewReader("2 4 8"), solver.Lookup("rooks"), puzzle.MaxSide)
	if err != nil {
		log.Fatal(err)
	}
	p := link.Puzzle
	answer, err := solver.ReadAnswer(strings.NewReader(`{"WBWB", "WBWB"}`), p)
	if err != nil {
		log.Fatal(err)
	}
	judgement := solver.Judge(p, answer, p.Solve(context.Background(), nil))
	fmt.Println(judgement.Outcome)
	fmt.Println(judgement.Message)
	// Output:
	// wrong
	// The answer has 6 pairs where 10 are possible.
}
