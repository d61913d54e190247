package solver_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

const (
	smallTowers = "2 3\nT.n\n..."
	smallRooks  = "2 4 8"
	smallBuns   = "3 3\noox\nooo\noxx" // the contest's example: 3 presses
	stuckBuns   = "1 2\nox"
)

func mustReadAnswer(t *testing.T, p puzzle.Puzzle, text string) solver.Answer {
	t.Helper()
	answer, err := solver.ReadAnswer(strings.NewReader(text), p)
	if err != nil {
		t.Fatalf("reading the answer %q: %v", text, err)
	}
	return answer
}

func TestJudge(t *testing.T) {
	const right, wrong = solver.Right, solver.Wrong
	for _, test := range []struct {
		puzzle, answer string
		want           solver.Outcome
		message        string
	}{
		{smallTowers, "2.n\n...", right, "keeps every rule"},
		{smallTowers, "3.n\n...", right, ""},
		{smallTowers, "1.n\n...", wrong, "row 1, column 3"},
		{smallTowers, "T.n\n...", wrong, "row 1, column 1"},
		{smallTowers, "2..\n...", wrong, "row 1, column 3"},
		{smallTowers, "2.n", wrong, "The answer is 1×3, but the board is 2×3."},
		{smallTowers, "2.n\n..", wrong, "The answer is not a 2×3 grid. Look at line 2. This line has 2 cells"},
		{smallTowers, "2 3\n2.n", wrong, "The answer is not a 2×3 grid."},
		{smallTowers, "3 2\n2.\nn.\n..", wrong, "The answer is 3×2"},
		{smallTowers, strings.Repeat(".", 5000), wrong, "The answer is 1×5000"},
		{smallTowers, "no solution", wrong, "but there is one"},
		{"1 3\nTTT", "Output\nNo  Solution.\r\n", right, "indeed no solution"},
		{"2 2\nTT\n..", "1 2\n. .", right, ""},

		{smallRooks, "WBWB\nBWBW", right, "The answer has 10 pairs, the most possible."},
		{smallRooks, `{"WBWB", "BWBW"}`, right, ""},
		{smallRooks, "Returns: {\"BWBW\",\n \"WBWB\" }", right, ""},
		{smallRooks, "2 4 8\nWBWB\nBWBW", right, ""},
		{smallRooks, "WBWB\nWBWB", wrong, "The answer has 6 pairs where 10 are possible."},
		{smallRooks, "WBWB\nBWB.", wrong, "7 rooks"},
		{smallRooks, `{"WB", "BW", "WB", "BW"}`, wrong, "The answer is 4×2"},
		{"1 2 2", "WW", wrong, "The answer has 0 pairs where 1 is possible."},
		{"1 2 2\nW.", "BW", wrong, "row 1, column 1"},

		{smallBuns, "3", right, "The answer has 3 presses, the fewest possible."},
		{smallBuns, "Sample Output\n3\n", right, ""},
		{smallBuns, "4", wrong, "The answer has 4 presses where 3 are possible."},
		{smallBuns, "1", wrong, "The answer is 1 press, but the fewest possible is 3."},
		{smallBuns, "99999999999999999999", wrong, "far greater"},
		{smallBuns, "*..\n...\n.**", right, "3 presses"},
		{smallBuns, "100\n000\n011", right, "3 presses"},
		{smallBuns, "100000011", right, "3 presses"},
		{smallBuns, "10000011", wrong, "The answer is 1×8"},
		{smallBuns, "*..\n...\n.*.", wrong, "row"},
		{smallBuns, "no solution", wrong, "but there is one"},
		{stuckBuns, "no solution", right, ""},
		{stuckBuns, "1", wrong, "but there is no solution"},
		{"1 2\nxx", "0", right, "0 presses"},
		{"1 2\nxx", "**", wrong, "2 presses where 0 are possible"},
		{"1 3\nooo", "010", right, "1 press,"},
		{"1 1\no", "1", right, "1 press,"},
	} {
		p := mustRead(t, "", test.puzzle)
		got := solver.Judge(p, mustReadAnswer(t, p, test.answer), p.Solve(t.Context(), nil))
		if got.Outcome != test.want || !strings.Contains(got.Message.String(), test.message) {
			t.Errorf("%q answered %q: got %v, want %s with %q", test.puzzle, test.answer, got, test.want, test.message)
		}
	}
}

func TestJudgeWhenTimeRanOut(t *testing.T) {
	// A board of buns with quiet patterns, so that several grids clear it.
	p := mustRead(t, "buns", "4 4\n"+strings.Repeat("x", 16))
	const quiet, none = ".**./*..*/*..*/.**.", "..../..../..../...."
	found := func(value, bound int) puzzle.Result {
		return puzzle.Result{Status: puzzle.BestFound, Grid: puzzle.MustGrid(quiet), Value: value, Bound: bound}
	}
	for _, test := range []struct {
		answer string
		best   puzzle.Result
		want   solver.Outcome
	}{
		{"9", found(8, 2), solver.Wrong},
		{"8", found(8, 2), solver.Unproven},
		{"2", found(8, 2), solver.Unproven},
		{"1", found(8, 2), solver.Wrong},
		{"no solution", found(8, 2), solver.Wrong},
		{quiet, found(8, 0), solver.Unproven},
		{quiet, found(10, 0), solver.Unproven},
		{quiet, found(6, 0), solver.Wrong},
		{none, found(8, 0), solver.Right},
		{"3", puzzle.Result{}, solver.Unproven},
		{quiet, puzzle.Result{}, solver.Unproven},
		{"no solution", puzzle.Result{}, solver.Unproven},
		{"*.../..../..../....", puzzle.Result{}, solver.Wrong},
	} {
		answer := mustReadAnswer(t, p, strings.ReplaceAll(test.answer, "/", "\n"))
		if got := solver.Judge(p, answer, test.best); got.Outcome != test.want {
			t.Errorf("%q against %d with bound %d: got %v, want %s", test.answer, test.best.Value, test.best.Bound, got, test.want)
		}
	}
}

func TestAWrongAnswerCanBeDrawn(t *testing.T) {
	p := mustRead(t, "towers", smallTowers)
	answer := mustReadAnswer(t, p, "1.n\n...")
	cells := solver.Judge(p, answer, puzzle.Result{}).Cells
	if answer.Grid.String() != "1.n/..." || len(cells) != 1 || cells[0] != (puzzle.Cell{Row: 0, Col: 2}) {
		t.Errorf("got the grid %v and the cells %v", answer.Grid, cells)
	}
	if grid := mustReadAnswer(t, p, "1.n").Grid; !grid.IsZero() {
		t.Errorf("an answer of another size kept its grid %v", grid)
	}
}

func TestReadAnswerErrors(t *testing.T) {
	for _, test := range []struct{ puzzle, answer, want string }{
		{smallBuns, "", "holds no answer"},
		{smallBuns, "3\n3", "line 2, column 1: Found “3”"},
		{smallBuns, "no solution\n3", "line 1, column 1: Keep only the answer"},
		{smallBuns, "oxx/xxx/003", "line 1, column 1: Found “o”"},
		{smallRooks, "10", "line 1, column 1: Found “1”"},
		{smallRooks, `{"WBWB", "BWBQ"}`, "line 1, column 14: Found “Q”"},
		{smallTowers, "5.n\n...", "line 1, column 1: Found “5”"},
	} {
		_, err := solver.ReadAnswer(strings.NewReader(test.answer), mustRead(t, "", test.puzzle))
		if _, ok := errors.AsType[*solver.InputError](err); !ok || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q: got %v, want an InputError with %q", test.answer, err, test.want)
		}
	}
}

func TestOutputIsRightInEverySpelling(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 8))
	for _, kind := range solver.Kinds() {
		for range 100 {
			p := randomPuzzle(rng, kind, 6)
			best := p.Solve(t.Context(), nil)
			var output strings.Builder
			if err := solver.WriteOutput(&output, p, best); err != nil {
				t.Fatal(err)
			}
			texts := []string{output.String()}
			// A lone cell is too little to tell a title from a row.
			if size, _, _ := strings.Cut(solver.Input(p), "\n"); !best.Grid.IsZero() && best.Grid.Cols > 1 {
				for _, spell := range savedSpellings {
					texts = append(texts, spell(sheet{rows: best.Grid.Lines()}), spell(sheet{size, best.Grid.Lines()}))
				}
			}
			for _, text := range texts {
				if got := solver.Judge(p, mustReadAnswer(t, p, text), best); got.Outcome != solver.Right {
					t.Fatalf("%q answered %q: %v", solver.Input(p), text, got)
				}
			}
		}
	}
}

func FuzzReadAnswer(f *testing.F) {
	for _, seed := range []string{"3", "no solution", `{"WBWB", "BWBW"}`, "2 3\n2.n\n...", "Output\n100\n000\n011"} {
		f.Add(seed)
	}
	puzzles := []puzzle.Puzzle{mustRead(f, "", smallTowers), mustRead(f, "", smallRooks), mustRead(f, "", smallBuns)}
	f.Fuzz(func(t *testing.T, text string) {
		for _, p := range puzzles {
			answer, err := solver.ReadAnswer(strings.NewReader(text), p)
			if err != nil {
				continue
			}
			if !answer.Grid.IsZero() && answer.Grid.Size != p.Board().Grid.Size {
				t.Fatalf("kept a %v grid", answer.Grid.Size)
			}
			if got := solver.Judge(p, answer, p.Solve(t.Context(), nil)); got.Outcome == solver.Unproven {
				t.Fatalf("unproven beside a finished search: %s", got.Message)
			}
		}
	})
}
