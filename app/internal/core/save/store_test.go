package save

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"crosswise/app/internal/core/draft"
	"crosswise/app/internal/core/game"
	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// open returns a store as the next visit would find it.
func open(disk Disk) *Store {
	s := Open(disk, func(f func()) { f() }, func() {})
	s.Start("")
	return s
}

// A slowDisk carries out its requests only when a test says so.
type slowDisk struct {
	Memory
	queue       []func()
	failure     error
	scanFailure error
	written     int // records, in all
}

func (d *slowDisk) Write(texts map[string]string, done func(error)) {
	d.queue = append(d.queue, func() {
		if d.failure != nil { // as in WebKit, the removals go through
			maps.DeleteFunc(texts, func(_, text string) bool { return text != "" })
			d.Memory.Write(texts, func(error) { done(d.failure) })
			return
		}
		d.written += len(texts)
		d.Memory.Write(texts, done)
	})
}

func (d *slowDisk) Read(known func(string) bool, done func(map[string]string, error)) {
	d.queue = append(d.queue, func() {
		texts := maps.Clone(d.Memory)
		for key := range texts {
			if known(key) {
				texts[key] = ""
			}
		}
		d.queue = append(d.queue, func() { done(texts, nil) })
	})
}

func (d *slowDisk) Scan(spans []Span, done func([]map[string]string, error)) {
	d.queue = append(d.queue, func() {
		d.Memory.Scan(spans, func(found []map[string]string, _ error) {
			d.queue = append(d.queue, func() { done(found, d.scanFailure) })
		})
	})
}

func (d *slowDisk) step() {
	if len(d.queue) > 0 {
		next := d.queue[0]
		d.queue = d.queue[1:]
		next()
	}
}

func (d *slowDisk) drain() {
	for len(d.queue) > 0 {
		d.step()
	}
}

func day(n int) time.Time { return time.Date(2027, 1, n, 0, 0, 0, 0, time.UTC) }

// row returns a new game of Buns on one row of donuts.
func row(length int) *game.Game {
	p, _ := buns.New(strings.Repeat("o", length))
	return game.New(solver.Link{Puzzle: p})
}

// play presses some cells of a row, on a day.
func play(g *game.Game, on int, cols ...int) *game.Game {
	g.Played = day(on)
	for _, col := range cols {
		g.Move(puzzle.Press(g.Puzzle().(puzzle.Presser), g.Position(), puzzle.Cell{Col: col}, 1))
	}
	return g
}

func named(name string, edited int) *draft.Draft {
	d := draft.New(name, buns.Kind(), row(2).Puzzle().Board())
	d.Edited = day(edited)
	return d
}

func draftNames(s *Store) (names []string) {
	for _, id := range s.Drafts() {
		names = append(names, s.Draft(id).Name)
	}
	return names
}

func wantPosition(t *testing.T, s *Store, want string) *game.Game {
	t.Helper()
	g, _ := s.Game(row(len(want)).ID())
	if g == nil || g.Position().String() != want {
		t.Fatalf("want the position %s, in %s", want, s.Export())
	}
	return g
}

func Example() {
	disk := Memory{}
	open(disk).PutSetting("theme", "dark")
	fmt.Println(Setting(open(disk), "theme", "light"))
	// Output: dark
}

func TestAGameThatWasOnlyLookedAtKeepsItsClockAndCountsForNothing(t *testing.T) {
	disk, g := Memory{}, row(3)
	s, asked := open(disk), 0
	s.WhenWorthKeeping(func() { asked++ })
	s.PutSetting("theme", "dark")
	s.PutGame(row(4))
	g.Elapsed = time.Minute
	s.PutGame(g)
	if _, listed := s.Summary(g.ID()); listed || len(s.Summaries()) > 0 || len(disk) != 2 || asked != 0 {
		t.Fatalf("the disk holds %v", disk)
	}
	other := InMemory()
	mustImport(t, other, s.Export(), Report{Settings: 1})
	if wantPosition(t, other, "...").Elapsed != time.Minute {
		t.Fatalf("got %s", other.Export())
	}
	g.Help()
	s.PutGame(g)
	s.PutGame(play(g, 1, 0))
	if !s.Current(g) || len(disk) != 2 || asked != 1 {
		t.Errorf("the disk holds %v", disk)
	}
}

func TestAStaleTabOverwritesNothing(t *testing.T) {
	disk := Memory{}
	stale, g := open(disk), play(row(5), 1, 0)
	stale.PutGame(g)
	putDraft(stale, "a", named("first", 1))
	other := open(disk)
	other.PutGame(play(wantPosition(t, other, "*...."), 2, 1, 2, 3, 4))
	putDraft(other, "a", named("other", 2))

	g.Elapsed += time.Second
	stale.PutGame(g)
	putDraft(stale, "a", named("stale", 3))
	stale.Sync()
	stale.PutGame(g) // as a screen that has missed the news might
	for _, s := range []*Store{stale, open(disk)} {
		if g := wantPosition(t, s, "*****"); g.Depth() != 5 || !slices.Equal(draftNames(s), []string{"stale", "other"}) {
			t.Errorf("got %s", s.Export())
		}
	}
}

// Tabs write, fail and read at any moment. No move may be lost, the disk may
// never lose one that it has had, and in the end all agree.
func TestTabsOnAFaultyDiskLoseNothing(t *testing.T) {
	const length = 40
	pressed := func(s *Store) map[int]bool {
		cols := map[int]bool{}
		if g, _ := s.Game(row(length).ID()); g != nil {
			for g = game.Merge(g, g); g.CanUndo(); g.Undo() {
				for c, mark := range g.Position().All() {
					cols[c.Col] = cols[c.Col] || mark == buns.Pressed
				}
			}
		}
		maps.DeleteFunc(cols, func(_ int, on bool) bool { return !on })
		return cols
	}
	for seed := range uint64(60) {
		rng, disk := rand.New(rand.NewPCG(seed, 1)), &slowDisk{Memory: Memory{}}
		tabs, moves, stored := []*Store{open(disk), open(disk)}, 0, 0
		for moves < 12 {
			switch s, n := tabs[rng.IntN(2)], rng.IntN(10); {
			case n < 2:
				g, _ := s.Game(row(length).ID())
				if g == nil {
					g = row(length)
				}
				s.PutGame(play(g, moves+1, moves))
				moves++
			case n == 2:
				s.Sync()
			default:
				disk.failure = []error{nil, nil, ErrFull}[rng.IntN(3)]
				disk.step()
				now := len(pressed(open(maps.Clone(disk.Memory))))
				if now < stored {
					t.Fatalf("seed %d: the disk went from %d moves to %d", seed, stored, now)
				}
				stored = now
			}
		}
		disk.failure = nil
		for _, s := range slices.Repeat(tabs, 2) {
			disk.drain()
			s.Sync()
			disk.drain()
		}
		for _, s := range append(tabs, open(disk.Memory)) {
			if len(pressed(s)) != moves || s.Trouble() != nil || string(s.Export()) != string(tabs[0].Export()) || len(disk.Memory) != 1 {
				t.Fatalf("seed %d: %v, %s", seed, s.Trouble(), s.Export())
			}
		}
	}
}

func TestMovesMadeBeforeASlowDiskOpensAreAddedToIt(t *testing.T) {
	disk := &slowDisk{Memory: Memory{}}
	open(disk.Memory).PutGame(play(row(3), 1, 0, 1))
	s := open(disk)
	s.Late()
	s.PutGame(play(row(3), 2, 2))
	if !errors.Is(s.Trouble(), ErrSlow) {
		t.Errorf("the trouble is %v", s.Trouble())
	}
	disk.drain()
	g := wantPosition(t, open(disk.Memory), "..*")
	g.Undo()
	g.Undo()
	if g.Position().String() != "**." || s.Trouble() != nil {
		t.Errorf("got %q, %v", g.Text(), s.Trouble())
	}
}

func TestOneFailedWriteIsMendedInSilence(t *testing.T) {
	disk, changes := &slowDisk{Memory: Memory{}, failure: ErrBlocked}, 0
	s := Open(disk, func(f func()) { f() }, func() { changes++ })
	s.PutGame(play(row(3), 1, 0))
	disk.step()
	disk.failure = nil
	disk.drain()
	wantPosition(t, open(disk.Memory), "*..")
	if changes > 0 {
		t.Error("the player was told")
	}
}

func TestWhatIsDeletedCanBeBroughtBack(t *testing.T) {
	disk := Memory{"junk": "?"}
	s, g := open(disk), play(row(3), 1, 0)
	s.PutGame(g)
	putDraft(s, "a", named("mine", 1))
	s.PutPack(Pack{Fragment: "pack/2/x", Opened: day(1)})
	putPackDraft(s, "b", PackDraft{"title: T", day(1)})
	full := maps.Clone(disk)

	undos := []func(){s.DeleteGame(g.ID()), s.DeleteDraft("a"), s.DeleteDraft("a"), s.DeletePack("pack/2/x"), s.DeletePackDraft("b")}
	if len(disk) != 1 || len(s.Summaries())+len(s.Drafts())+len(s.Packs())+len(s.PackDrafts()) > 0 {
		t.Fatalf("the disk holds %v", disk)
	}
	for _, undo := range undos {
		undo()
	}
	if !maps.Equal(disk, full) || len(s.Summaries())+len(s.Drafts())+len(s.Packs())+len(s.PackDrafts()) != 4 || !s.Drafted(row(2).ID()) {
		t.Fatalf("the disk holds %v", disk)
	}
	err := errors.New("not done")
	s.DeleteAll(func(e error) { err = e })
	if err != nil || len(disk) > 0 || s.Unreadable() > 0 || s.Drafted(row(2).ID()) {
		t.Errorf("the disk holds %v", disk)
	}
}

func TestUnreadableRecordsAreKeptAndCanBeDismissed(t *testing.T) {
	g := play(row(3), 1, 0)
	v1 := func(data string) string { return `{"version":1,"data":{` + data + `}}` }
	oldGame := func(more string) [2]string { return [2]string{"game/" + g.ID(), v1(`"link":"` + g.ID() + `",` + more)} }
	oldDraft := func(more string) [2]string {
		return [2]string{"draft/a", v1(`"kind":"buns","rows":1,"cols":1,"canvas":"o",` + more)}
	}
	for _, r := range [][2]string{oldGame(`"done":0`), oldDraft(`"name":"x"`), {"setting/new/buns", v1(`"level":"easy"`)}} {
		if open(Memory{r[0]: r[1]}).Unreadable() > 0 {
			t.Fatalf("%s is unreadable with nothing wrong", r)
		}
	}
	for _, r := range [][2]string{
		{"game/" + g.ID(), "{"},
		{"game/" + g.ID(), "null"},
		{"game/" + g.ID(), "4\tlater"},
		{"game/" + g.ID(), strings.Replace(oldGame(`"done":0`)[1], "1", "4", 1)},
		{keyOf("game/"+g.ID(), ""), g.Text() + "?"},
		{"game/" + row(4).ID(), oldGame(`"done":0`)[1]},
		{"elsewhere", "{}"},
		oldGame(`"played":"2027-01-01T00:00:00+24:00"`),
		oldGame(`"elapsed":-4998000000000`),
		oldGame(`"win":{"time":-1}`),
		oldGame(`"dailies":{"soon":"2027-01-01"}`),
		oldGame(`"steps":[{"act":"cheat"}]`),
		oldGame(`"steps":[null]`),
		oldGame(`"steps":[{"act":"move","cells":[1,0],"marks":"**"}]`),
		oldDraft(`"edited":"2027-01-01T00:00:00+24:00"`),
		oldDraft(`"name":"` + strings.Repeat("x", 200_000) + `"`),
		{"setting/new/buns", v1(`"level":"brutal"`)},
	} {
		key, text := r[0], r[1]
		disk := Memory{key: text}
		s := open(disk)
		if found, lost := s.Game(g.ID()); found != nil || lost != strings.Contains(key, g.ID()) || s.Unreadable() != 1 {
			t.Fatalf("%.200s was read", text)
		}
		mustImport(t, s, s.Export(), Report{})
		other := InMemory()
		mustImport(t, other, s.Export(), Report{Unreadable: 1})
		mustImport(t, other, s.Export(), Report{})
		mustImport(t, s, other.Export(), Report{})

		s.PutGame(g)
		putDraft(s, "a", named("mine", 1))
		s.PutSetting("new/buns", struct{}{})
		s.DismissUnreadable()
		s = open(disk)
		wantPosition(t, s, "*..")
		if disk[key] != text || s.Unreadable() != 0 {
			t.Fatalf("after %.200s the disk holds %.2000v", text, disk)
		}
		disk["more"] = "?"
		s.Sync()
		if s.Unreadable() != 2 {
			t.Errorf("another unreadable record is not news")
		}
	}
}

func TestAPuzzleIsOnesOwnOnlyIfItWasSetBeforeItWasPlayed(t *testing.T) {
	id := row(2).ID()
	for name, c := range map[string]struct {
		do   func(*Store)
		want bool
	}{
		"set, then played":    {func(s *Store) { putDraft(s, "a", named("", 1)); s.PutGame(play(row(2), 2, 0)) }, true},
		"its draft is gone":   {func(s *Store) { s.MarkDrafted(id); s.PutGame(play(row(2), 2, 0)) }, true},
		"played, then copied": {func(s *Store) { s.PutGame(play(row(2), 1, 0)); putDraft(s, "a", named("", 2)); s.MarkDrafted(id) }, false},
	} {
		s := InMemory()
		c.do(s)
		if s.Drafted(id) != c.want {
			t.Errorf("%s: got %v", name, !c.want)
		}
	}
}

func TestDeletingMakesRoomOnAFullDisk(t *testing.T) {
	disk := &slowDisk{Memory: Memory{}}
	open(disk.Memory).PutGame(play(row(2), 1, 0))
	s := open(disk)
	disk.failure = ErrFull
	s.PutGame(play(row(3), 2, 0))
	disk.drain()
	s.DeleteGame(row(2).ID())
	if !errors.Is(s.Trouble(), ErrFull) {
		t.Errorf("the trouble is %v", s.Trouble())
	}
	disk.drain()
	if len(disk.Memory) > 0 {
		t.Errorf("the disk holds %v", disk.Memory)
	}
}

func TestWhatTheStoreHandsOutIsTheCallersOwn(t *testing.T) {
	s, g := InMemory(), play(row(3), 1, 0)
	g.Wins = game.Wins{{Time: time.Second}}
	s.PutGame(g)
	s.PutPack(Pack{Fragment: "pack"})
	s.PutSetting("list", []int{1})
	read := func() string {
		summary, _ := s.Summary(g.ID())
		saved, _ := s.Game(g.ID())
		return fmt.Sprint(saved.Text(), summary, s.Summaries(), s.Packs(), Setting(s, "list", []int{}))
	}
	before := read()

	play(g, 2, 1)
	copied, _ := s.Game(g.ID())
	play(copied, 3, 2)
	s.Peek(g.ID()).Restart()
	summary, _ := s.Summary(g.ID())
	summary.Wins[0].Time++
	s.Summaries()[0].Wins[0].Time++
	s.Packs()[0].Fragment = "other"
	Setting(s, "list", []int{})[0]++
	if after := read(); after != before {
		t.Errorf("the store held %s, and holds %s", before, after)
	}

	s.PutGame(copied)
	if !s.Current(copied) || s.Current(g) {
		t.Error("the copy that was saved last is not the only current one")
	}
}
