package solver_test

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

const compass = "rules: states=6 wires=A:1+1+1+1+1+2+2+2/B:2+2+2+3+3+3/C:1+1+1+1+1+3+3+3\n400"

func TestShapesAndWiresAreRead(t *testing.T) {
	for text, want := range map[string]string{
		"rules: shape=hex\nox\nxox\nxo":                          "ox-/xox/xo-",
		"rules: shape=hex\n  1 0\n 0 1 0\n  0 1\n":               "ox-/xox/xo-",
		"rules: shape=hex\n\t\t1\t0\n\t0\t1\t0\n\t\t0\t1\n":      "ox-/xox/xo-",
		"rules: shape=hex\n #.\n\n.#.\n\n .#":                    "ox-/xox/xo-",
		"rules: shape=hex\n[[1,0],[0,1,0],[0,1]]":                "ox-/xox/xo-",
		"rules: shape=hex\n10/010/01":                            "ox-/xox/xo-",
		"rules: shape=hex\n o o\no - o\n o o":                    "oo-/o-o/oo-",
		"rules: shape=hex states=6\n2 3\n1 2 3\n4 5":             "23-/123/45-",
		"rules: shape=hex states=6\n1 1\n2 2 2\n3 3":             "11-/222/33-",
		"rules: shape=hex states=6\n012\n1234\n23450\n3450\n450": "012--/1234-/23450/3450-/450--",
		"rules: shape=ring\nxoxoxoxoo":                           "xoxoxoxoo",
		"rules: shape=ring states=8\n1 2 7 7":                    "1277",
		"rules: wires=c:1/1:2/A:2/b:1\n1 2\nox":                  "ox/AB/C-",
		compass:                                                  "400/ABC",
	} {
		for _, kind := range []*puzzle.Kind{buns.Kind(), nil} {
			link, err := solver.Read(strings.NewReader(text), kind, solver.PageSide)
			if err != nil || link.Puzzle.Board().Grid.String() != want {
				t.Errorf("%q: got %v, %v, want %s", text, link.Puzzle, err, want)
			}
		}
	}
}

func TestFaultsInShapesAndWiresAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"rules: shape=hex\nox\nxo\nxo":                             "line 3, column 1: This row has 2 cells, but in a hexagon of 3 rows it needs 3.",
		"rules: shape=hex\nox\nxox":                                "odd number of rows from 3 to 31, not 2",
		"rules: shape=hex\n3 3\nox\nxox\nxo":                       "not 4",
		"rules: shape=hex\n" + strings.Repeat("xo\n", 33):          "not 33",
		"rules: shape=hex wires=1:1+\nox\nxox\nxo":                 "“1:1+” is not a wire",
		"rules: shape=hex aim=10/01\nox\nxox\nxo":                  "rows of a hexagon",
		"rules: shape=ring\nox\nxo":                                "A ring is one row, but this board has 2.",
		"rules: wires=1:1/2:1+3\n1 3\no-x":                         "“2:1+3” names cell 3, but the board has only 2 cells.",
		"rules: wires=3:1\nox":                                     "“3:1” names cell 3",
		"rules: wires=A:1\n" + strings.Repeat("xoxox\n", 205):      "up to 1,024 cells, not 1,025",
		"shape=ring\nxoxo":                                         "This looks like a rule",
		"rules: shape=hex states=6\n12\n346\n01":                   "the states are 0 to 5",
		"rules: shape=hex\nox\nxox\nxo\n\nrules: shape=ring\nxoxo": "2 puzzles",
	} {
		if _, err := read("buns", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
	}
}

func TestShapesAndWiresTravelWhole(t *testing.T) {
	allowed := regexp.MustCompile(`^buns/3/[\w/-]+$`)
	var pack solver.Pack
	sizes := map[string]puzzle.Size{
		"states=6": {Rows: 1, Cols: 2}, "states=8 aim=7": {Rows: 2, Cols: 2}, "shape=ring": {Rows: 1, Cols: 9}, "shape=ring reach=11011 states=7": {Rows: 1, Cols: 2},
		"shape=hex": {Rows: 3, Cols: 3}, "shape=hex states=6": {Rows: 3, Cols: 3}, "shape=hex aim=same states=4": {Rows: 5, Cols: 5},
		"shape=hex aim=10/0-1/11": {Rows: 3, Cols: 3}, "shape=hex wires=7:1+2/Z:7": {Rows: 3, Cols: 3},
		"wires=1:1": {Rows: 1, Cols: 1}, "wires=A:1 states=8": {Rows: 1, Cols: 1}, "wires=2:1+2/A:1/B:4/X:3 aim=10/01": {Rows: 2, Cols: 2},
	}
	for _, rules := range slices.Sorted(maps.Keys(sizes)) { // so that the pack is always the same
		size, random := sizes[rules], rand.New(rand.NewPCG(1, uint64(len(rules))))
		r, _ := buns.ParseRules(rules)
		for round := range 30 {
			board := r.Blank(size)
			for c, symbol := range board.All() {
				if r.Picture().At(c) == buns.Hole {
					board.Set(c, buns.Hole)
				} else if symbol != buns.Hole && round > 0 {
					board.Set(c, r.Symbols()[random.IntN(r.States())])
				}
			}
			p, err := buns.Kind().New(puzzle.Board{Grid: board, Rules: rules})
			if err != nil {
				t.Fatal(rules, err)
			}
			best := p.Solve(t.Context(), nil)
			fragment := solver.Link{Puzzle: p, Position: best.Grid}.Fragment()
			link, err := solver.ParseLink(fragment, solver.PageSide)
			if err != nil || !allowed.MatchString(fragment) || !samePuzzle(link.Puzzle, p) || !link.Position.Equal(best.Grid) {
				t.Fatalf("%v: %s opens as %v, %v", p.Board(), fragment, link, err)
			}
			again, err := buns.Kind().New(p.Board())
			if err != nil || !samePuzzle(again, p) || !samePuzzle(mustRead(t, "buns", solver.Input(p)), p) {
				t.Fatalf("%v does not come back: %v", p.Board(), err)
			}

			var output strings.Builder
			_ = solver.WriteOutput(&output, p, best) // a Builder takes everything
			answers := []string{output.String()}
			if best.Status == puzzle.Solved {
				answers = append(answers, strings.Join(puzzle.OutlineOf(p).Lines(best.Grid), "\n"))
			}
			for _, answer := range answers {
				if j := solver.Judge(p, mustReadAnswer(t, p, answer), best); j.Outcome != solver.Right {
					t.Fatalf("%v: %q is %v", p.Board(), answer, j)
				}
			}
			if round < 3 {
				pack.Entries = append(pack.Entries, solver.Entry{Link: solver.Link{Puzzle: p}})
			}
		}
	}
	fragment, _ := pack.Fragment()
	for _, text := range []string{fragment, pack.Text()} {
		reading, err := solver.Interpret(strings.NewReader(text), solver.Options{Each: true})
		if err != nil || reading.Text() != pack.Text() {
			t.Errorf("%s\nopens as\n%s\n%v", text, reading.Text(), err)
		}
	}
}

func TestAnswersWithSwitchesAndHexagons(t *testing.T) {
	const cubes, hexagon = "rules: states=4 aim=same wires=1:1+2/3:2+3\n030", "rules: shape=hex\noo\nooo\noo"
	for _, test := range []struct{ board, answer, want string }{
		{compass, "...\n2.2", "the fewest possible"},
		{compass, "1 3\n0 0 0\n2 0 2", "the fewest possible"},
		{compass, "000202", "the fewest possible"},
		{compass, "4", "the fewest possible"},
		{compass, "2.2", "The answer has 1 row, but it needs 2. Below the rows of cells, write one more row with the presses of the switches A, B and C."},
		{compass, "...\n2.", "Row 2 of the answer has 2 marks, but it needs 3."},
		{compass, "1..\n2.2", "row 1, column 1 has no wire"},
		{cubes, "1.1", "the fewest possible"},
		{cubes, "111", "row 1, column 2 has no wire"},
		{hexagon, " . .\n. * .\n . .", "the fewest possible"},
		{hexagon, "00\n010\n00", "the fewest possible"},
		{hexagon, "...\n.*.\n...", "Row 1 of the answer has 3 marks, but it needs 2."},
		{"rules: states=8 wires=1:1/2:2\n1 2\n13", "12", "12 presses, the fewest possible"},
		{"rules: states=8 wires=1:1/2:2\n1 2\n76", "12", "3 presses, the fewest possible"},
	} {
		p := mustRead(t, "buns", test.board)
		if j := solver.Judge(p, mustReadAnswer(t, p, test.answer), p.Solve(t.Context(), nil)); !strings.Contains(j.Message.String(), test.want) {
			t.Errorf("%+v: got %v", test, j)
		}
	}
}
