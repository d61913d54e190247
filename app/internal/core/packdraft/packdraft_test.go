package packdraft_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"crosswise/app/internal/core/packdraft"
	"crosswise/app/internal/core/save"
	"crosswise/app/job/jobtest"
	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func open(t *testing.T, store *save.Store, q *jobtest.Queue) *packdraft.Draft {
	t.Helper()
	d, err := packdraft.Open("a", store, q, time.Now, func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func add(t *testing.T, d *packdraft.Draft, text string) (int, error) {
	t.Helper()
	pack, err := solver.Interpret(strings.NewReader(text), solver.Options{Each: true})
	if err != nil {
		t.Fatal(err)
	}
	return d.Add(pack.Pack)
}

func TestEveryChangeSurvivesAReload(t *testing.T) {
	store, q := save.InMemory(), new(jobtest.Queue)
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
	must(t, d.Sign("T", ""))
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
	must(t, d.Describe(a, func(e *solver.Entry) { e.Name = "A" }))
	expect("T:A")
	if err := errors.Join(undoC(), undoB()); err != nil {
		t.Fatal(err)
	}
	expect("T:cbA")
}

func TestEachPuzzleGetsItsVerdict(t *testing.T) {
	q := new(jobtest.Queue)
	d := open(t, save.InMemory(), q)
	boards := []string{"oox\nooo\noxx", "ox", "xx", "2 4 8", "T.n\nn..", "T.n\n...", "TTT"}
	if _, err := add(t, d, "name: a\n"+strings.Join(boards, "\nname: a\n")); err != nil {
		t.Fatal(err)
	}
	d.Move(d.ID(0), 1) // while it is being studied
	q.Drain()
	var got []string
	for i := range boards {
		got = append(got, d.Verdict(d.ID(i)).Heading.String())
	}
	want := []string{"No solution.", "Solvable in 3 presses.", "Solved before the first move.", "Solvable with 10 pairs.", "Solvable: one solution.", "Solvable: several solutions.", "No solution."}
	if flawed, waiting := d.Tally(); !slices.Equal(got, want) || flawed != 4 || waiting != 0 {
		t.Errorf("got %q, with %d flawed and %d waiting", got, flawed, waiting)
	}
}

func TestATextThatIsTooLongIsRefused(t *testing.T) {
	d := open(t, save.InMemory(), new(jobtest.Queue))
	long := strings.Repeat("é", solver.MaxName+1)
	titled := d.Sign(long, "")
	if _, err := add(t, d, "name: "+long[2:]+"\n1 1\no"); err != nil {
		t.Fatal(err)
	}
	named := d.Describe(d.ID(0), func(e *solver.Entry) { e.Name = long })
	for _, err := range []error{titled, named} {
		if err == nil || !strings.Contains(err.Error(), "121 characters") {
			t.Errorf("got %v", err)
		}
	}
	if pack := d.Pack(); pack.Title != "" || pack.Entries[0].Name != long[2:] {
		t.Errorf("the pack is\n%s", pack.Text())
	}
}

func TestGeneratingEndsWithAReason(t *testing.T) {
	for _, test := range []struct {
		side, count, added int
		reason             string
	}{
		{5, 4, 4, ""},
		{5, 300, solver.MaxPuzzles, "at most 200"},
		{3, 200, -1, "No more different"},
		{1, 4, 0, "rows and columns"},
	} {
		q := new(jobtest.Queue)
		d := open(t, save.InMemory(), q)
		added, reason := -2, ""
		d.Generate(buns.Kind(), puzzle.Spec{Size: puzzle.Size{Rows: test.side, Cols: test.side}, Level: puzzle.Easy}, test.count, func(n int, err error) {
			added = n
			if err != nil {
				reason = err.Error()
			}
		})
		q.Drain()
		counted := added == len(d.Pack().Entries) && (test.added < 0 || added == test.added)
		if !counted || !strings.Contains(reason, test.reason) || (reason == "") != (test.reason == "") || d.ToGenerate() > 0 {
			t.Errorf("%+v: added %d: %s", test, added, reason)
		}
	}
}

func TestADraftThatCannotBeReadIsLeftAlone(t *testing.T) {
	store := save.InMemory()
	store.PutPackDraft("a", save.PackDraft{}, save.PackDraft{Text: "puzzle: chess\n8 8", Edited: time.Now()})
	if _, err := packdraft.Open("a", store, new(jobtest.Queue), time.Now, nil); err == nil || len(store.PackDrafts()) != 1 {
		t.Errorf("got %v, and %d drafts", err, len(store.PackDrafts()))
	}
}

func TestEmptyingADraftSparesAnotherDevicesVersion(t *testing.T) {
	store, other := save.InMemory(), save.InMemory()
	other.PutPackDraft("a", save.PackDraft{}, save.PackDraft{Text: "title: Theirs\n", Edited: time.Now().Add(-time.Hour)})
	d := open(t, store, new(jobtest.Queue))
	must(t, d.Sign("Mine", ""))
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
	must(t, d.Sign("", ""))
	must(t, d.Sign("Anew", ""))
	expect("Anew", "Theirs")
	must(t, d.Sign("", ""))
	d.Close()
	expect("Theirs")
}

func TestASecondOrderWaitsForTheFirst(t *testing.T) {
	q := new(jobtest.Queue)
	d := open(t, save.InMemory(), q)
	var reports []int
	order := func(side, count int) {
		spec := puzzle.Spec{Size: puzzle.Size{Rows: side, Cols: side}, Level: puzzle.Easy}
		d.Generate(buns.Kind(), spec, count, func(added int, _ error) { reports = append(reports, added) })
	}
	order(5, 3)
	order(1, 4) // which fails
	order(4, 2)
	waiting := d.ToGenerate()
	q.Drain()
	order(6, 2)
	order(7, 2)
	d.StopGenerating()
	q.Drain()
	var sides []int
	for _, e := range d.Pack().Entries {
		sides = append(sides, e.Puzzle.Board().Grid.Rows)
	}
	if waiting != 9 || !slices.Equal(sides, []int{5, 5, 5, 4, 4}) || !slices.Equal(reports, []int{3, 0, 2, 0, 0}) {
		t.Errorf("%d were to come; got the sides %v, and the reports %v", waiting, sides, reports)
	}
}

// outlined returns a draft from an outline such as "Aab Bc", which has a capital
// for a heading and a small letter for a puzzle.
func outlined(t *testing.T, outline string) *packdraft.Draft {
	t.Helper()
	d, text := open(t, save.InMemory(), new(jobtest.Queue)), ""
	for i, letter := range outline {
		if letter >= 'a' {
			text += fmt.Sprintf("name: %c\n1 %d\n%s\n", letter, i+1, strings.Repeat("o", i+1))
		} else if letter != ' ' {
			text += fmt.Sprintf("chapter: %c\n", letter)
		}
	}
	if _, err := add(t, d, text); err != nil {
		t.Fatal(err)
	}
	return d
}

func outline(d *packdraft.Draft) (text string) {
	for _, e := range d.Pack().Entries {
		if e.Chapter != "" {
			text += " " + e.Chapter
		}
		text += e.Name
	}
	return strings.TrimSpace(text)
}

func TestAHeadingStaysWithItsChapter(t *testing.T) {
	const start = "Aab Bcd Ce"
	for move, want := range map[[2]int]string{
		{0, 1}: "Aba Bcd Ce", {1, 0}: "Aba Bcd Ce", {2, 3}: "Aab Bdc Ce", {2, 0}: "Acab Bd Ce",
		{0, 4}: "Ab Bcd Cea", {3, 2}: "Aab Bdc Ce", {4, 3}: "Aab Bce Cd",
	} {
		d := outlined(t, start)
		d.Move(d.ID(move[0]), move[1])
		if got := outline(d); got != want {
			t.Errorf("moving %v gives %s, want %s", move, got, want)
		}
	}
	for i, want := range []string{"Ab Bcd Ce", "Aa Bcd Ce", "Aab Bd Ce", "Aab Bc Ce", "Aab Bcd"} {
		d := outlined(t, start)
		d.Remove(d.ID(i))
		if got := outline(d); got != want {
			t.Errorf("removing %d gives %s, want %s", i, got, want)
		}
	}
}

func TestMovesKeepEveryHeadingAndRemovalsCanAllBeUndone(t *testing.T) {
	for seed := range uint64(100) {
		rng := rand.New(rand.NewPCG(seed, 6))
		d := outlined(t, "ab Ac Bdef Cg")
		for range 10 {
			d.Move(d.ID(rng.IntN(7)), rng.IntN(7))
		}
		before := outline(d)
		if !regexp.MustCompile(`A.*B.*C`).MatchString(before) {
			t.Fatalf("seed %d: got %s", seed, before)
		}
		var undos []func() error
		for n := range 1 + rng.IntN(7) {
			undos = append(undos, d.Remove(d.ID(rng.IntN(7-n))))
		}
		for _, undo := range slices.Backward(undos) {
			if err := undo(); err != nil {
				t.Fatal(err)
			}
		}
		if got := outline(d); got != before {
			t.Fatalf("seed %d: %s came back as %s", seed, before, got)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
