package save

import (
	"cmp"
	"errors"
	"maps"
	"sync"

	"crosswise/solver/words"
)

// Why nothing is being saved.
var (
	ErrBlocked = words.Error("save.blocked")
	ErrFull    = words.Error("save.full")
	ErrSlow    = words.Error("save.busy")
)

// A Disk holds texts under keys. It carries out requests in the order that
// they were made, and calls done once for each, at once or later.
type Disk interface {
	// Write stores texts, and removes the keys whose text is empty. One that
	// fails may have done any part of that.
	Write(texts map[string]string, done func(error))
	// Read finds every key. It may leave the text of a known one empty. If
	// known is nil, none is.
	Read(known func(key string) bool, done func(texts map[string]string, err error))
}

// A mirror copies the store's changes to a disk. It remembers which keys have
// changed, and takes their texts from memory when it writes. All additions
// reach the disk before any removal is sent. One transaction for both would not
// be safe: as a page closes, WebKit can drop its additions but commit its removals.
type mirror struct {
	disk           Disk
	dispatch       func(func())
	changed        func()
	onWorthKeeping func() // see WhenWorthKeeping

	unsaved map[string]int // the number of the write that is carrying each key, or 0
	writes  int
	retry   int           // the number of the first write after a failure, until all is saved
	waiting []func(error) // for unsaved to be empty

	// While a read is under way, these are the keys that it may find outdated.
	reading  map[string]bool
	readNext bool

	readErr, writeErr error
}

// Trouble says why the disk is behind the store, or returns nil. It is
// ErrBlocked, ErrFull or ErrSlow.
func (s *Store) Trouble() error { return cmp.Or(s.writeErr, s.readErr) }

// WhenWorthKeeping has f called once, when more than a setting or a clock is first written.
func (s *Store) WhenWorthKeeping(f func()) { s.onWorthKeeping = sync.OnceFunc(f) }

// Saved reports whether every change is on the disk.
func (s *Store) Saved() bool { return len(s.unsaved) == 0 }

// touch notes that a key has changed in memory.
func (s *Store) touch(key string) {
	s.unsaved[key] = 0
	if s.reading != nil {
		s.reading[key] = true
	}
}

// flush writes the additions that are due or, once there are none, the removals.
func (s *Store) flush() {
	var additions, removals []string
	adding := false
	for key, carrier := range s.unsaved {
		held := s.records[key] != nil
		adding = adding || held
		switch {
		case carrier > 0:
		case held:
			additions = append(additions, key)
		default:
			removals = append(removals, key)
		}
	}
	if adding {
		s.write(additions)
	} else {
		s.write(removals)
	}
}

func (s *Store) write(keys []string) {
	if len(keys) == 0 {
		return
	}
	s.writes++
	number, texts := s.writes, map[string]string{}
	for _, key := range keys {
		s.unsaved[key], texts[key] = number, ""
		if r := s.records[key]; r != nil {
			texts[key] = r.text
			if r.sort() != settings && !r.onlySeen() {
				s.onWorthKeeping()
			}
		}
	}
	s.disk.Write(texts, func(err error) {
		for _, key := range keys {
			switch {
			case s.unsaved[key] != number:
			case err == nil:
				delete(s.unsaved, key)
			default:
				s.unsaved[key] = 0
			}
		}
		s.wrote(number, err)
	})
}

// wrote handles the end of a write. A first failure may be only a lost connection,
// so the write is tried again before the player is told.
func (s *Store) wrote(number int, err error) {
	if err != nil && s.retry == 0 {
		s.retry = s.writes + 1
	}
	switch {
	case s.Saved():
		s.retry, err = 0, nil
	case err == nil || number < s.retry:
		s.flush()
		return
	}
	before, waiting := s.writeErr, s.waiting
	s.writeErr, s.waiting = err, nil
	if len(waiting) > 0 || !errors.Is(err, before) {
		s.dispatch(func() {
			for _, done := range waiting {
				done(err)
			}
			s.changed()
		})
	}
}

// save writes what has changed, and calls done once all is on the disk, or
// cannot be put there.
func (s *Store) save(done func(error)) {
	if s.Saved() {
		done(nil)
		return
	}
	s.waiting = append(s.waiting, done)
	s.flush()
}

// Sync writes what is unsaved, and takes in what other tabs have written.
func (s *Store) Sync() {
	if s.reading != nil {
		s.readNext = true
		return
	}
	s.reading = map[string]bool{}
	for key := range s.unsaved {
		s.reading[key] = true
	}
	s.flush()
	known := func(key string) bool {
		_, hashed := nameOf(key) // under any other key, an older version may write again
		return hashed && s.records[key] != nil
	}
	if len(s.records) == 0 {
		known = nil
	}
	s.disk.Read(known, func(texts map[string]string, err error) {
		s.dispatch(func() { s.read(texts, err) })
	})
}

// Late notes that the disk has not answered in good time. That is the store's
// [Store.Trouble] until it does.
func (s *Store) Late() {
	s.dispatch(func() {
		if s.reading != nil {
			s.readErr = cmp.Or(s.readErr, ErrSlow)
		}
		if !s.Saved() {
			s.writeErr = cmp.Or(s.writeErr, ErrSlow)
		}
		s.changed()
	})
}

// Unsaved returns the changes that may not be on the disk yet, for another store
// to [Store.Adopt]: texts by key, with an empty one for a record to remove.
func (s *Store) Unsaved() map[string]string {
	texts := map[string]string{}
	for key := range s.unsaved {
		_, hashed := nameOf(key) // under any other key, an older version may write again
		if r := s.records[key]; r != nil {
			texts[key] = r.text
		} else if hashed {
			texts[key] = ""
		}
	}
	return texts
}

// Adopt makes the changes that an earlier page left [Store.Unsaved].
// It does no harm if they did reach the disk.
func (s *Store) Adopt(texts map[string]string) {
	var names []string
	for key, text := range texts {
		switch held := s.records[key]; {
		case text != "":
			r := parse(key, text)
			s.add(r)
			names = append(names, r.name)
		case held != nil:
			s.remove(held)
		default:
			s.touch(key)
		}
	}
	for _, name := range names {
		s.settle(name)
	}
	s.flush()
	s.changed()
}

func (s *Store) read(texts map[string]string, err error) {
	outdated, news := s.reading, !errors.Is(err, s.readErr)
	s.reading, s.readErr = nil, err
	loaded := err == nil && s.load(texts, outdated)
	if loaded {
		s.flush()
	}
	if news || loaded {
		s.changed()
	}
	if s.readNext {
		s.readNext = false
		s.Sync()
	}
}

// load updates the memory from what a read has found, except for some keys, and
// reports whether anything changed.
func (s *Store) load(texts map[string]string, except map[string]bool) (news bool) {
	for key, r := range s.records {
		if _, found := texts[key]; !found && !except[key] {
			s.forget(r)
			news = true
		}
	}
	if len(s.records) == 0 { // the first read: maps of the right size fill faster
		s.records, s.named = make(map[string]*record, len(texts)), make(map[string][]*record, len(texts))
	}
	for key, text := range texts {
		_, settled := s.unsaved[key] // by an earlier turn of this loop
		held := s.records[key]
		known := text == "" || held != nil && held.text == text
		if known || settled || except[key] {
			continue
		}
		r := parse(key, text)
		s.insert(r)
		s.settle(r.name)
		news = true
	}
	return news
}

// Memory is a Disk that never fails and is never late.
type Memory map[string]string

// Write implements Disk.
func (m Memory) Write(texts map[string]string, done func(error)) {
	for key, text := range texts {
		if text == "" {
			delete(m, key)
		} else {
			m[key] = text
		}
	}
	done(nil)
}

// Read implements Disk.
func (m Memory) Read(_ func(string) bool, done func(map[string]string, error)) {
	done(maps.Clone(m), nil)
}
