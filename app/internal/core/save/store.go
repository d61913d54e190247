// Package save keeps what a player would hate to lose.
//
// Every game, draft, pack, result and setting is a record of its own, with a name. A
// record never changes: its key holds a hash of its text, and a write adds the
// new record, then removes only those that the writer has seen. So a tab that
// has fallen behind cannot overwrite anything. It leaves a second record of
// the same name, as an import does, and one rule settles both: games are
// merged, a draft replaces its ancestors, and of the rest the latest counts. A
// record that cannot be read, being damaged or from a later version, is kept.
package save

import (
	"maps"
	"slices"
	"strings"
	"time"
)

// A Store is the records on a disk, held in memory too, so that play goes on
// when the disk fails. It is for one goroutine.
type Store struct {
	records    map[string]*record   // by key
	named      map[string][]*record // the readable ones, the latest first
	unreadable map[string]*record   // by key
	cached     cache
	mirror
}

// A cache holds what is worked out from all the records of a sort.
type cache struct {
	played  []*record            // the games that were more than looked at
	drafted map[string]time.Time // when, by the ID of the puzzle
}

// Open returns the store of a disk, which is empty until [Store.Start] or
// [Store.Sync] has read it. Changes that no caller made, such as another tab's,
// happen inside dispatch, which then calls changed.
func Open(disk Disk, dispatch func(func()), changed func()) *Store {
	return &Store{
		records: map[string]*record{}, named: map[string][]*record{}, unreadable: map[string]*record{},
		mirror: mirror{
			disk: disk, dispatch: dispatch, changed: changed, onWorthKeeping: func() {},
			unsaved: map[string]int{},
		},
	}
}

// InMemory returns an empty store on a [Memory] of its own.
func InMemory() *Store { return Open(Memory{}, func(f func()) { f() }, func() {}) }

// latest returns the record that a name stands for, or nil.
func (s *Store) latest(name string) *record {
	if records := s.named[name]; len(records) > 0 {
		return records[0]
	}
	return nil
}

// insert takes a record into memory.
func (s *Store) insert(r *record) {
	if old := s.records[r.key]; old != nil {
		s.forget(old)
	}
	s.records[r.key] = r
	if r.unreadable {
		s.unreadable[r.key] = r
		return
	}
	s.named[r.name] = append(s.named[r.name], r)
	slices.SortFunc(s.named[r.name], laterFirst)
	s.outdate(r)
}

// forget takes a record out of memory.
func (s *Store) forget(r *record) {
	delete(s.records, r.key)
	delete(s.unreadable, r.key)
	s.named[r.name] = slices.DeleteFunc(slices.Clone(s.named[r.name]), func(held *record) bool { return held.key == r.key })
	if len(s.named[r.name]) == 0 {
		delete(s.named, r.name)
	}
	s.outdate(r)
}

func (s *Store) outdate(r *record) {
	switch r.sort() {
	case games:
		s.cached.played = nil
	case drafts:
		s.cached.drafted = nil
	}
}

func laterFirst(a, b *record) int {
	if order := b.at.Compare(a.at); order != 0 {
		return order
	}
	return strings.Compare(a.key, b.key)
}

// add is insert, and has the record written.
func (s *Store) add(r *record) {
	if held := s.records[r.key]; held == nil || held.text != r.text {
		s.touch(r.key)
	}
	s.insert(r)
}

// remove is forget, and has the records removed from the disk.
func (s *Store) remove(records ...*record) {
	for _, r := range records {
		s.forget(r)
		s.touch(r.key)
	}
}

// replace puts a record in the place of some others.
func (s *Store) replace(old []*record, r *record) {
	s.remove(slices.DeleteFunc(slices.Clone(old), func(o *record) bool { return o.key == r.key })...)
	s.add(r)
}

// settle reduces the records of a name as far as it can without losing anything.
func (s *Store) settle(name string) {
	switch sortOf(name) {
	case games:
		s.mergeGames(name)
	case drafts, packDrafts:
		s.dropSuperseded(name)
	default:
		if records := s.named[name]; len(records) > 1 {
			s.remove(records[1:]...)
		}
	}
}

// put saves a value under a name, in the place of some records.
func (s *Store) put(old []*record, name string, value any) {
	s.replace(old, newRecord(name, value))
	s.settle(name)
	s.flush()
}

// discard removes some records, and returns what brings them back.
func (s *Store) discard(records ...*record) (undo func()) {
	s.remove(records...)
	for _, r := range records {
		s.write([]string{r.key}) // at once: on a full disk, additions may be waiting for its room
	}
	return func() {
		for _, r := range records {
			s.add(parse(r.key, r.text))
			s.settle(r.name)
		}
		s.flush()
	}
}

// DeleteAll removes every record, readable or not, and calls done once they are
// gone from the disk, or with the [Store.Trouble] that keeps them there.
func (s *Store) DeleteAll(done func(error)) {
	s.remove(slices.Collect(maps.Values(s.records))...)
	s.save(done)
}

// dismissed is the setting that lists the unreadable records that the player knows of.
const dismissed = "dismissed"

// Unreadable counts the records that are kept but cannot be read. It is 0 if
// the player has dismissed the notice about all of them.
func (s *Store) Unreadable() int {
	if len(s.unreadable) == 0 {
		return 0
	}
	known := Setting(s, dismissed, map[string]bool{})
	for key := range s.unreadable {
		if !known[hash(key)] {
			return len(s.unreadable)
		}
	}
	return 0
}

// DismissUnreadable notes that the player knows of the unreadable records.
func (s *Store) DismissUnreadable() {
	known := map[string]bool{}
	for key := range s.unreadable {
		known[hash(key)] = true
	}
	s.PutSetting(dismissed, known)
}
