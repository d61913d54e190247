package packdraft_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"crosswise/app/internal/packdraft"
	"crosswise/app/internal/save"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// queue does its jobs when it is drained, even those that were stopped.
type queue []func()

func (q *queue) Start(r job.Request, onReply func(job.Reply)) (stop func()) {
	*q = append(*q, func() { r.Serve(onReply) })
	return func() {}
}

func (q *queue) drain() {
	for ; len(*q) > 0; *q = (*q)[1:] {
		(*q)[0]()
	}
}

func open(t *testing.T, store *save.Store, q *queue) *packdraft.Draft {
	t.Helper()
	d, err := packdraft.Open("a", store, q, time.Now)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func add(t *testing.T, d *packdraft.Draft, text string) (int, error) {
	t.Helper()
	pack, err := solver.ReadPack(strings.NewReader(text), nil, solver.PageSide)
	if err != nil {
		t.Fatal(err)
	}
	return d.Add(pack)
}

func TestEveryChangeSurvivesAReload(t *testing.T) {
	store, q := save.InMemory(), new(queue)
	d := open(t, store, q)
	expect := func(want string) {
		t.Helper()
		pack := open(t, store, q).Pack()
		got := pack.Title + ":"
		for _, e := range pack.Entries {
			got += e.Name
		}
		if got != want {
			t.Errorf("the draft is %q, want %q", got, want)
		}
	}
	d.Sign("T", "")
	expect("T:")
	if n, err := add(t, d, "title: U\nname: a\noo\nname: b\nooo\nname: twin\noo\nname: c\n2 4 8"); n != 3 || err != nil {
		t.Errorf("added %d: %v", n, err)
	}
	expect("T:abc")
	a, b, c := d.ID(0), d.ID(1), d.ID(2)
	d.Move(c, -5)
	d.Move(a, 99)
	expect("T:cba")
	undoB := d.Remove(b)
	if d.Remove(b) != nil {
		t.Error("a double tap removes two entries")
	}
	d.Move(b, 0)
	undoC := d.Remove(c)
	d.Describe(a, func(e *solver.Entry) { e.Name = "A" })
	expect("T:A")
	if err := errors.Join(undoC(), undoB()); err != nil {
		t.Fatal(err)
	}
	expect("T:cbA")
}

func TestEachPuzzleGetsItsVerdict(t *testing.T) {
	q := new(queue)
	d := open(t, save.InMemory(), q)
	boards := []string{"oox\nooo\noxx", "ox", "xx", "2 4 8", "T.n\nn..", "T.n\n...", "TTT"}
	if _, err := add(t, d, "name: a\n"+strings.Join(boards, "\nname: a\n")); err != nil {
		t.Fatal(err)
	}
	d.Move(d.ID(0), 1) // while it is being studied
	q.drain()
	var got []string
	for i := range boards {
		v, _ := d.Verdict(d.ID(i))
		got = append(got, v.Text)
	}
	want := []string{"No solution", "Par: 3 presses", "Solved before the first move", "Target: 10 pairs", "One solution", "Several solutions", "No solution"}
	if flawed, waiting := d.Tally(); !slices.Equal(got, want) || flawed != 4 || waiting != 0 {
		t.Errorf("got %q, with %d flawed and %d waiting", got, flawed, waiting)
	}
}

func TestGeneratingEndsWithAReason(t *testing.T) {
	for _, test := range []struct {
		side, count, added int
		reason             string
	}{
		{5, 4, 4, ""},
		{5, 300, solver.MaxPuzzles, "at most 200"},
		{3, 200, -1, "no more different"},
		{1, 4, 0, "rows and columns"},
	} {
		q := new(queue)
		d := open(t, save.InMemory(), q)
		added, reason := -2, ""
		d.Generate(buns.Kind(), puzzle.Spec{Size: puzzle.Size{Rows: test.side, Cols: test.side}, Level: puzzle.Easy}, test.count, func(n int, err error) {
			added = n
			if err != nil {
				reason = err.Error()
			}
		})
		q.drain()
		counted := added == len(d.Pack().Entries) && (test.added < 0 || added == test.added)
		if !counted || !strings.Contains(reason, test.reason) || (reason == "") != (test.reason == "") || d.Generating() {
			t.Errorf("%+v: added %d: %s", test, added, reason)
		}
	}
}

func TestADraftThatCannotBeReadIsLeftAlone(t *testing.T) {
	store := save.InMemory()
	store.PutPackDraft("a", save.PackDraft{Text: "puzzle: chess\n8 8", Edited: time.Now()})
	if _, err := packdraft.Open("a", store, new(queue), time.Now); err == nil || len(store.PackDrafts()) != 1 {
		t.Errorf("got %v, and %d drafts", err, len(store.PackDrafts()))
	}
}

func TestEmptyingADraftSparesAnotherDevicesVersion(t *testing.T) {
	store, other := save.InMemory(), save.InMemory()
	other.PutPackDraft("a", save.PackDraft{Text: "title: Theirs\n", Edited: time.Now().Add(-time.Hour)})
	d := open(t, store, new(queue))
	d.Sign("Mine", "")
	store.Import(other.Export(), func(save.Report, error) {})
	expect := func(want ...string) {
		t.Helper()
		var titles []string
		for _, id := range store.PackDrafts() {
			pack, _ := packdraft.Read(store, id)
			titles = append(titles, pack.Title)
		}
		if !slices.Equal(titles, want) {
			t.Errorf("the drafts are %q, want %q", titles, want)
		}
	}
	d.Sign("", "")
	d.Sign("Anew", "")
	expect("Anew", "Theirs")
	d.Sign("", "")
	d.Close()
	expect("Theirs")
}
