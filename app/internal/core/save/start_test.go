package save

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"crosswise/app/internal/core/game"
	"crosswise/solver"
	"crosswise/solver/buns"
)

// crowded returns a disk with a setting, a draft and so many games, and their IDs in the order of their keys.
func crowded(games int) (disk *slowDisk, ids []string) {
	disk = &slowDisk{Memory: Memory{}}
	s := open(disk.Memory)
	s.PutSetting("theme", "dark")
	s.PutDraft("a", nil, named("Mine", 1))
	for n := range games {
		cells := []byte("oxxxxxxxxxxxxxxx")
		for bit := range 12 {
			cells[4+bit] = "xo"[n>>bit&1]
		}
		p, _ := buns.New(string(cells))
		g := play(game.New(solver.Link{Puzzle: p}), 1, 0)
		s.PutGame(g)
		ids = append(ids, g.ID())
	}
	slices.Sort(ids)
	return disk, ids
}

// started returns a store after the first step of its start.
func started(disk *slowDisk, gameID string, changed func()) *Store {
	s := Open(disk, func(f func()) { f() }, changed)
	s.Start(gameID)
	disk.step()
	disk.step()
	return s
}

func TestTheStartsFirstStepReadsOneBatchHoweverManyGamesThereAre(t *testing.T) {
	disk, ids := crowded(3 * batch)
	var told []bool // whether it was loading, at each change
	var s *Store
	last := ids[len(ids)-1]
	s = started(disk, last, func() { told = append(told, s == nil || s.Loading()) })
	if len(s.records) != batch+3 || s.Peek(last) == nil || len(s.Drafts()) != 1 || Setting(s, "theme", "") != "dark" {
		t.Fatalf("the first step read %d records", len(s.records))
	}
	for len(disk.queue) > 0 {
		if !s.Loading() || len(s.Summaries()) > 0 {
			t.Fatalf("with %d records read, the store passes for whole", len(s.records))
		}
		disk.step()
	}
	if s.Loading() || len(s.Summaries()) != len(ids) || told[len(told)-1] {
		t.Errorf("in the end there are %d games, and the changes were %v", len(s.Summaries()), told)
	}
}

func TestFewGamesAreReadInOneStep(t *testing.T) {
	disk, ids := crowded(batch - 1)
	if s := started(disk, "", func() {}); s.Loading() || len(s.Summaries()) != len(ids) || len(disk.queue) > 0 {
		t.Errorf("there are %d games, and %d more requests", len(s.Summaries()), len(disk.queue))
	}
}

func TestChangesWhileTheGamesLoadAreKept(t *testing.T) {
	disk, ids := crowded(2*batch + 1)
	first, unread, last := ids[0], ids[batch+1], ids[len(ids)-1]
	other := open(disk.Memory)
	s := started(disk, last, func() {})
	disk.step() // The second batch is on its way.

	move := func(s *Store, id string) {
		g, _ := s.Game(id)
		s.PutGame(play(g, 2, 1))
	}
	move(s, last)
	move(other, first)
	other.DeleteGame(unread)
	disk.drain()

	for _, id := range []string{first, last} {
		if g := s.Peek(id); g.Moves() != 2 {
			t.Errorf("%s has %d moves", id, g.Moves())
		}
	}
	if s.Peek(unread) != nil || !slices.Equal(slices.Sorted(maps.Keys(s.records)), slices.Sorted(maps.Keys(disk.Memory))) {
		t.Errorf("the store has %d records, and the disk %d", len(s.records), len(disk.Memory))
	}
}

func TestADiskThatFailsEndsTheWaitAndGivesNoPartOfTheGames(t *testing.T) {
	disk, ids := crowded(batch + 1)
	s := started(disk, "", func() {})
	disk.scanFailure = ErrBlocked
	disk.drain()
	if s.Loading() || !errors.Is(s.Trouble(), ErrBlocked) || len(s.Summaries()) > 0 {
		t.Fatalf("the trouble is %v, with %d games", s.Trouble(), len(s.Summaries()))
	}
	disk.scanFailure = nil
	s.Sync()
	disk.drain()
	if s.Trouble() != nil || len(s.Summaries()) != len(ids) {
		t.Errorf("after another try the trouble is %v, with %d games", s.Trouble(), len(s.Summaries()))
	}
}
