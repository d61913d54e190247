package lightsout

import (
	"context"
	"strings"
	"testing"

	"crosswise/app/internal/face"
	bunsface "crosswise/app/internal/face/buns"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A desk does jobs when it is told to, stopped ones too.
type desk struct{ waiting []func() }

func (d *desk) Start(r job.Request, reply func(job.Reply)) func() {
	d.waiting = append(d.waiting, func() {
		p, _ := buns.Kind().New(r.Board)
		reply(job.Reply{Final: true, Result: p.Explain(context.Background(), p.Solve(context.Background(), nil))})
	})
	return func() {}
}

func (d *desk) work() {
	for _, do := range d.waiting {
		do()
	}
	d.waiting = nil
}

func mustRead(t *testing.T, text string) puzzle.Puzzle {
	t.Helper()
	link, err := solver.Read(strings.NewReader(text), buns.Kind(), solver.PageSide)
	if err != nil {
		t.Fatal(err)
	}
	return link.Puzzle
}

func copied(t *testing.T, d *desk, text string) *replica {
	t.Helper()
	return newReplica(d, mustRead(t, text))
}

func to(t *testing.T, text string) face.Change {
	t.Helper()
	v, err := bunsface.Face.Variant(text)
	if err != nil {
		t.Fatal(err)
	}
	return func(face.Variant) face.Variant { return v }
}

func told(r *replica) (status, advice string) {
	heading, detail, next := r.status()
	return words.Join(heading, detail).String(), next.String()
}

func TestEachChangeCanBeUndone(t *testing.T) {
	r := copied(t, new(desk), "xx\nxx")
	state := func() string { return strings.TrimSpace(r.grid().String() + " " + r.Board().Rules) }
	history := []string{state()}
	for _, step := range []struct {
		change func()
		want   string
	}{
		{func() { r.tap(puzzle.Cell{}, false) }, "ox/xx"},
		{func() { r.Paint(puzzle.Cell{Col: 1}, buns.Hole, true) }, "o-/xx"},
		{r.swap, "x-/oo"},
		{func() { r.ChangeRules(to(t, "aim=1-/01 wrap")) }, "x-/oo aim=1-/01 wrap"},
		{func() { r.Resize(puzzle.Size{Rows: 1, Cols: 3}) }, "x-x aim=1-0 wrap"},
		{func() { r.Resize(puzzle.Size{Rows: 2, Cols: 2}) }, "x-/oo aim=1-/01 wrap"},
		{func() { r.Resize(puzzle.Size{Rows: 1, Cols: 3}) }, "x-x aim=1-0 wrap"},
		{func() { r.ChangeRules(to(t, "wrap states=4")) }, "0-0 wrap states=4"},
		{func() { r.tap(puzzle.Cell{}, true) }, "3-0 wrap states=4"},
		{r.darken, "0-0 wrap states=4"},
		{func() { r.Replace(mustRead(t, "rules: aim=1\nxo")) }, "xo aim=1"},
	} {
		step.change()
		history = append(history, state())
		if state() != step.want {
			t.Fatalf("got %s, want %s, after %q", state(), step.want, history)
		}
	}
	for i := len(history) - 2; i >= -1; i-- {
		r.Undo()
		if state() != history[max(i, 0)] {
			t.Fatalf("Undo leads to %s, want %s", state(), history[max(i, 0)])
		}
	}
}

func TestAChangeThatIsNoPuzzleIsRefused(t *testing.T) {
	r := copied(t, new(desk), "rules: wrap\nxo")
	for size, want := range map[puzzle.Size]string{{Rows: 33, Cols: 2}: "32", {Cols: 2}: "1 to 256", {Rows: 1 << 30, Cols: 2}: "1 to 256"} {
		r.Resize(size)
		if status, _ := told(r); !strings.Contains(status, want) || r.grid().String() != "xo" {
			t.Errorf("%v: got %v and %q", size, r.grid(), status)
		}
	}
	r.swap()
	if status, _ := told(r); status != "" {
		t.Errorf("the refusal outlasts the next change: %q", status)
	}
}

func TestOnlyTheBoardThatWasAskedAboutIsAnswered(t *testing.T) {
	jobs := new(desk)
	r := copied(t, jobs, "xx")
	want := func(text string) {
		t.Helper()
		jobs.work()
		if status, advice := told(r); !strings.HasPrefix(status+"|"+advice, text) {
			t.Errorf("got %q and %q, want %q", status, advice, text)
		}
	}
	r.tap(puzzle.Cell{}, false)
	want("|Tap the cells")
	r.solve()
	want("No solution.")
	r.swap()
	r.solve()
	r.tap(puzzle.Cell{}, false) // before the answer arrives
	want("|Tap the cells")
	r.Replace(mustRead(t, "oox\nooo\noxx"))
	r.solve()
	want("Solution: 3 presses. That is the fewest possible.|In your game, press each starred cell once, in any order. Row 1: column 1. Row 3: columns 2 and 3.")
	r.Replace(mustRead(t, "rules: states=3\n1-"))
	r.solve()
	want("Solution: 2 presses. That is the fewest possible.|In your game, press each marked cell as many times as its number says, in any order. Row 1: column 1 (2 times).")
}
