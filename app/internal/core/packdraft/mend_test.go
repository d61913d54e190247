package packdraft_test

import (
	"strings"
	"testing"
	"time"

	"crosswise/app/internal/core/packdraft"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/core/setter"
	"crosswise/app/job/jobtest"
	"crosswise/solver/puzzle"
)

func TestAPuzzleIsMendedWhereItStands(t *testing.T) {
	store, q := save.InMemory(), new(jobtest.Queue)
	d := open(t, store, q)
	const before = "puzzle: buns\n1 2\noo\n\nchapter: Two\nname: Flawed\nnote: Look\nlevel: hard\n1 2\nox\n"
	_, err := add(t, d, before)
	must(t, err)
	id := d.EditID(d.ID(1))
	m := packdraft.Mend(store, id, time.Now)
	s := setter.Open(setter.Env{Store: store, Drafts: m, Jobs: q, Rest: func(func()) {}}, id, func() {})
	expect := func(want string, refused bool) {
		t.Helper()
		if got := open(t, store, q).Pack().Text(); got != want || (m.Problem() != nil) != refused || len(store.Drafts()) > 0 {
			t.Fatalf("%v, and the pack is\n%s", m.Problem(), got)
		}
	}
	s.Paint(puzzle.Cell{Col: 1}, 'o', true) // which makes it the first puzzle's twin
	expect(before, true)
	s.Resize(puzzle.Size{Rows: 1, Cols: 3})
	expect(strings.Replace(before, "level: hard\n1 2\nox", "1 3\noox", 1), false)
	s.Undo()
	s.Undo()
	expect(before, false)

	other := open(t, store, q) // another tab
	other.Remove(other.ID(0))
	s.Rename("Mended")
	expect("chapter: Two\npuzzle: buns\nname: Mended\nnote: Look\nlevel: hard\n1 2\nox\n", false)
	if s.ID() != "a/1" {
		t.Errorf("the puzzle is now at %s", s.ID())
	}
	for _, id := range []string{"a", "a/0", "a/2", "b/1"} {
		if packdraft.Mend(store, id, time.Now) != nil {
			t.Errorf("%s names a puzzle", id)
		}
	}
}

func TestANewPackHasTheRememberedAuthorUnlessItsTextHasOne(t *testing.T) {
	for text, want := range map[string]string{"oo": "Ada", "author: Zoë\noo": "Zoë"} {
		store, q := save.InMemory(), new(jobtest.Queue)
		prefs.Of(store).Name().Set("Ada")
		d := open(t, store, q)
		_, err := add(t, d, text)
		must(t, err)
		got := open(t, store, q).Pack().Author
		must(t, d.Sign("", ""))
		if cleared := open(t, store, q).Pack().Author; got != want || cleared != "" {
			t.Errorf("%q: by %q, and then by %q", text, got, cleared)
		}
	}
}

func TestNoHelpOutlastsEveryChange(t *testing.T) {
	store, q := save.InMemory(), new(jobtest.Queue)
	d := open(t, store, q)
	_, err := add(t, d, "oo")
	must(t, err)
	d.SetNoHelp(true)
	must(t, d.Sign("T", "A"))
	_, err = add(t, d, "ooo")
	must(t, err)
	d.Move(d.ID(0), 1)
	d.Remove(d.ID(0))
	if pack := open(t, store, q).Pack(); !pack.NoHelp {
		t.Errorf("the pack is\n%s", pack.Text())
	}
}
