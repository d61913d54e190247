package solver_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/rooks"
)

func Example() {
	link, err := solver.Read(strings.NewReader("oox\nooo\noxx"), nil, puzzle.MaxSide)
	if err != nil {
		log.Fatal(err)
	}
	best := link.Puzzle.Solve(context.Background(), nil)
	fmt.Println(link.Puzzle.Kind().Name, best.Status, best.Value, best.Grid)
	// Output: buns solved 3 *../.../.**
}

func Example_library() {
	p, err := buns.New("oox", "ooo", "oxx")
	if err != nil {
		log.Fatal(err)
	}
	best := p.Solve(context.Background(), nil)
	fmt.Println(best.Status, best.Value, best.Grid)
	fmt.Println(solver.Link{Puzzle: p}.Fragment())
	// Output:
	// solved 3 *../.../.**
	// buns/1/3x3/w3g/0c132845
}

func ExamplePack() {
	const text = `title: Warm-up
name: The cross
xox
ooo
xox

name: Eight rooks
2 4 8`
	pack, err := solver.Interpret(strings.NewReader(text), solver.Options{Each: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(pack.Fragment())
	// Output:
	// buns/2/pack/tV2FybS11cA/3x3/wXQ/tVGhlIGNyb3Nz/krooks/2x4n8/r/tRWlnaHQgcm9va3M/2914b679 <nil>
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
	p, err := rooks.New(8, "....", "....")
	if err != nil {
		log.Fatal(err)
	}
	answer, err := solver.ReadAnswer(strings.NewReader("WBWB\nWBWB"), p)
	if err != nil {
		log.Fatal(err)
	}
	judgement := solver.Judge(p, answer, p.Solve(context.Background(), nil))
	fmt.Println(judgement.Outcome, judgement.Message)
	// Output: wrong The answer has 6 pairs where 10 are possible.
}

func ExampleInterpret() {
	text := strings.NewReader("board = [[true, true, false], [false, true, true]]")
	reading, err := solver.Interpret(text, solver.Options{Rules: "aim=on"})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(reading.Lit, "is lit")
	fmt.Print(solver.Input(reading.Entries[0].Puzzle))
	// Output:
	// true is lit
	// rules: aim=1
	// 2 3
	// oox
	// xoo
}

func ExampleLookup() {
	spec := puzzle.Spec{Size: puzzle.Size{Rows: 5, Cols: 5}, Level: puzzle.Easy, Seed: 1}
	p, err := solver.Lookup("buns").Generate(context.Background(), spec)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solver.Link{Puzzle: p}.Fragment())
	// Output: buns/1/5x5/wENwxA/87a90977
}
