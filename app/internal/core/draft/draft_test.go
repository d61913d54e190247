package draft

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

func reloaded(t *testing.T, d *Draft) (_ *Draft, bytes int) {
	t.Helper()
	data, err := json.Marshal(d)
	if err != nil {
		t.Fatal(err)
	}
	d = new(Draft)
	if err := json.Unmarshal(data, d); err != nil {
		t.Fatal(err)
	}
	return d, len(data)
}

func randomGrid(rng *rand.Rand, size puzzle.Size, symbols string) puzzle.Grid {
	g := puzzle.NewGrid(size, 0)
	for i := range g.Cells {
		g.Cells[i] = symbols[rng.IntN(len(symbols))]
	}
	return g
}

// The model is a plain list of every sheet, with a place in it.
func TestUndoAndRedoAreTheSameAfterAReload(t *testing.T) {
	for seed := range uint64(100) {
		rng := rand.New(rand.NewPCG(seed, 1))
		d := New("Mine", solver.Lookup("buns"), puzzle.Board{Grid: puzzle.MustGrid("xo")})
		sheets, at := []Sheet{d.Sheet()}, 0
		for range savedSteps {
			next := d.Sheet()
			next.Canvas.Cells[rng.IntN(len(next.Canvas.Cells))] = '-'
			if rng.IntN(2) == 0 {
				size := puzzle.Size{Rows: 1 + rng.IntN(2)*8, Cols: 1 + rng.IntN(2)*8}
				next = SheetOf(puzzle.Board{Grid: randomGrid(rng, size, "xxxxxxxxo"), Rules: []string{"", "wrap", "aim=1"}[rng.IntN(3)]})
				next.Target = randomGrid(rng, size, "xo")
			}
			switch rng.IntN(6) {
			case 0:
				d.Undo()
				at = max(at-1, 0)
			case 1:
				d.Redo()
				at = min(at+1, len(sheets)-1)
			case 2:
				d.Step(sheets[0])
				d.Amend(next)
				at++
				sheets = append(sheets[:at], next)
			default:
				d.Step(next)
				at++
				sheets = append(sheets[:at], next)
			}
			d, _ = reloaded(t, d)
			if !d.Sheet().Equal(sheets[at]) || d.CanUndo() != (at > 0) || d.CanRedo() != (at < len(sheets)-1) {
				t.Fatalf("seed %d: got %v, want %v", seed, d.Sheet(), sheets[at])
			}
		}
	}
}

func TestTheSavedHistoryIsBoundedAndReachesBackOverAnyStep(t *testing.T) {
	for side, want := range map[int]int{4: savedSteps, solver.PageSide: 1} {
		rng := rand.New(rand.NewPCG(1, 1))
		size := puzzle.Size{Rows: side, Cols: side}
		d := New("", solver.Lookup("buns"), puzzle.Board{Grid: puzzle.NewGrid(size, 'x')})
		for range want + 2 {
			s := SheetOf(puzzle.Board{Grid: randomGrid(rng, size, "xo"), Rules: "aim=" + randomGrid(rng, size, "01").String()})
			s.Target = randomGrid(rng, size, "xo")
			d.Step(s)
		}
		saved, bytes := reloaded(t, d)
		kept := 0
		for ; saved.CanUndo(); kept++ {
			saved.Undo()
			d.Undo()
		}
		if kept != want || !saved.Same(d) || !d.CanUndo() || bytes > 2*savedBytes {
			t.Errorf("%v: %d steps are kept, in %d bytes", size, kept, bytes)
		}
	}
}

func TestACopyOfADraftIsItsOwn(t *testing.T) {
	sheet := func(rows string) Sheet { return SheetOf(puzzle.Board{Grid: puzzle.MustGrid(rows)}) }
	d := New("", solver.Lookup("towers"), sheet("T").Board())
	d.Step(sheet("n"))
	other := *d
	other.Undo()
	other.Step(sheet("#"))
	other.Step(sheet("."))
	d.Sheet().Canvas.Cells[0] = '#'
	got := []string{d.Board().Grid.String()}
	d.Undo()
	if got = append(got, d.Board().Grid.String()); !slices.Equal(got, []string{"n", "T"}) {
		t.Errorf("got %q", got)
	}
}

func TestDamagedDraftsAreRefused(t *testing.T) {
	for _, text := range []string{
		`{"kind":"chess","rows":1,"cols":1,"canvas":"."}`,
		`{"kind":"towers","rows":2,"cols":1,"canvas":"."}`,
		`{"kind":"towers","rows":0,"cols":1,"canvas":"."}`,
		`{"kind":"towers","rows":1,"cols":1,"canvas":"x"}`,
		`{"kind":"towers","rows":1,"cols":1,"canvas":"./.."}`,
		`{"kind":"towers","rows":1,"cols":1,"left":1,"canvas":"..."}`,
		`{"kind":"towers","rows":1,"cols":1,"top":-1,"canvas":"."}`,
		`{"kind":"buns","rows":1,"cols":1,"canvas":"x","target":"xo"}`,
		`{"kind":"buns","rows":1,"cols":1,"canvas":"x","target":"T"}`,
	} {
		if json.Unmarshal([]byte(text), new(Draft)) == nil {
			t.Errorf("read %s", text)
		}
	}
}

func TestADamagedStepEndsTheHistoryAndSparesTheDraft(t *testing.T) {
	for _, step := range []string{
		`{"rows":9,"cols":1}`,
		`{"rows":1,"cols":1,"canvas":[{"at":0,"cut":1,"put":"?"}]}`,
		`{"rows":1,"cols":1,"canvas":[{"at":5,"cut":0}]}`,
		`{"rows":1,"cols":1,"canvas":[{"at":-1,"cut":1}]}`,
	} {
		d := new(Draft)
		if err := json.Unmarshal([]byte(`{"kind":"towers","rows":1,"cols":1,"canvas":"T","undo":[`+step+`]}`), d); err != nil {
			t.Fatal(err)
		}
		d.Undo()
		if d.Board().Grid.String() != "T" || d.CanUndo() || d.CanRedo() {
			t.Errorf("%s leads to %v", step, d.Sheet())
		}
	}
}
