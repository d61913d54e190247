package save

import (
	"cmp"
	"errors"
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
	// Read finds every key. It may leave the text of a known one empty.
	Read(known func(key string) bool, done func(texts map[string]string, err error))
	// Scan finds the texts in each of some spans, all as they stood at one moment.
	Scan(spans []Span, done func(texts []map[string]string, err error))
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
	partial  bool // Start has left games unread, and no read of every key has ended since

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
	s.beginRead()
	known := func(key string) bool {
		_, hashed := nameOf(key) // under any other key, an older version may write again
		return hashed && s.records[key] != nil
	}
	s.disk.Read(known, func(texts map[string]string, err error) {
		s.dispatch(func() { s.read(texts, err) })
	})
}

func (s *Store) beginRead() {
	s.reading = map[string]bool{}
	for key := range s.unsaved {
		s.reading[key] = true
	}
	s.flush()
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

// read takes in what a read of every key has found.
func (s *Store) read(texts map[string]string, err error) {
	if err != nil {
		s.endRead(false, err)
		return
	}
	news := s.partial
	for key, r := range s.records {
		if _, found := texts[key]; !found && !s.reading[key] {
			s.forget(r)
			news = true
		}
	}
	s.partial = false
	s.endRead(s.load(texts) || news, nil)
}

func (s *Store) endRead(news bool, err error) {
	news = news || !errors.Is(err, s.readErr)
	s.reading, s.readErr = nil, err
	if news {
		s.changed()
	}
	if s.readNext {
		s.readNext = false
		s.Sync()
	}
}

// load adds the records that a read has found, unless they have changed in
// memory since it began, and reports whether any was new.
func (s *Store) load(texts map[string]string) (news bool) {
	for key, text := range texts {
		held := s.records[key]
		known := text == "" || held != nil && held.text == text
		if known || s.reading[key] {
			continue
		}
		r := parse(key, text)
		s.insert(r)
		s.settle(r.name)
		news = true
	}
	if news {
		s.flush()
	}
	return news
}
