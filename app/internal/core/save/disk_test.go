package save

import (
	"errors"
	"testing"
)

func TestAWriteThatIsLateIsTroubleUntilItEnds(t *testing.T) {
	disk, changes := &slowDisk{Memory: Memory{}}, 0
	s := Open(disk, func(f func()) { f() }, func() { changes++ })
	s.PutGame(play(row(3), 1, 0))
	s.Late()
	if !errors.Is(s.Trouble(), ErrSlow) || changes != 1 {
		t.Errorf("the trouble is %v, and was told %d times", s.Trouble(), changes)
	}
	disk.drain()
	if s.Trouble() != nil || changes != 2 {
		t.Errorf("once all is saved the trouble is %v, after %d changes", s.Trouble(), changes)
	}
}

func TestTheNextPageSavesWhatTheLastCouldNot(t *testing.T) {
	for name, c := range map[string]struct{ written, readFirst bool }{
		"the disk is free again": {false, true},
		"the disk is still busy": {false, false},
		"the write went through": {true, true},
	} {
		disk := &slowDisk{Memory: Memory{}}
		last, g := open(disk), play(row(3), 1, 0)
		last.PutGame(g)
		disk.drain()
		last.PutGame(play(g, 2, 1))
		unsaved := last.Unsaved()
		if c.written {
			disk.drain()
		}

		disk.queue = nil
		next := open(disk)
		if c.readFirst {
			disk.drain()
		}
		next.Adopt(unsaved)
		wantPosition(t, next, "**.")
		disk.drain()
		wantPosition(t, open(disk.Memory), "**.")
		if len(disk.Memory) != 1 || !next.Saved() {
			t.Errorf("%s: the disk holds %q", name, disk.Memory)
		}
	}
}
