// Package save keeps what a player would hate to lose.
//
// Every game, draft and setting is a record of its own, so a write can harm
// nothing else, and two tabs need only tell each other what they wrote.
// Statistics are not stored: they are counted from the games. A record that
// cannot be read, because it is damaged or from a later version, is never
// written over; what belongs under its key goes to the next key, with a "+".
package save

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"crosswise/app/internal/draft"
	"crosswise/app/internal/game"
)

// version is that of the format of records and of exports.
const version = 1

// The keys of records begin with one of these.
const (
	gamePrefix    = "game/"
	draftPrefix   = "draft/"
	settingPrefix = "setting/"
)

// A Disk holds records. It reports its own failures to the player.
type Disk interface {
	// Put stores a record, or removes it if the text is empty.
	Put(key, text string)
}

// A Store is the records on a disk, held in memory too, so that play goes on
// when the disk fails.
type Store struct {
	disk    Disk
	records map[string]*record
	// Health is what Trouble returns.
	Health error
}

// A record's text is decoded when it is first needed.
type record struct {
	text    string
	decoded bool
	value   any // nil if the text cannot be read
}

type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// New returns an empty store that writes to a disk.
func New(disk Disk) *Store { return &Store{disk: disk, records: map[string]*record{}} }

// Load takes in a record that is on the disk already: found there at the
// start, or written by another tab.
func (s *Store) Load(key, text string) {
	if text == "" {
		delete(s.records, key)
	} else {
		s.records[key] = &record{text: text}
	}
}

func decode[T any](text string) any {
	var e envelope[*T]
	if json.Unmarshal([]byte(text), &e) != nil || e.Version != version || e.Data == nil {
		return nil
	}
	return e.Data
}

// read returns a record's value, or nil if it cannot be read.
func (r *record) read(key string) any {
	if !r.decoded {
		r.decoded = true
		switch {
		case strings.HasPrefix(key, gamePrefix):
			r.value = decode[game.Game](r.text)
			if g, ok := r.value.(*game.Game); ok && gamePrefix+g.ID() != name(key) {
				r.value = nil
			}
		case strings.HasPrefix(key, draftPrefix):
			r.value = decode[draft.Draft](r.text)
		case strings.HasPrefix(key, packPrefix):
			r.value = decode[Pack](r.text)
		case strings.HasPrefix(key, packDraftPrefix):
			r.value = decode[PackDraft](r.text)
		case strings.HasPrefix(key, settingPrefix):
			r.value = decode[json.RawMessage](r.text)
		}
	}
	return r.value
}

// name returns the key that a record would have if none were in its way.
func name(key string) string { return strings.TrimRight(key, "+") }

// find returns the key that a name's record has or would get, and its value.
func (s *Store) find(name string) (key string, value any) {
	for key = name; s.records[key] != nil; key += "+" {
		if value = s.records[key].read(key); value != nil {
			break
		}
	}
	return key, value
}

func get[T any](s *Store, name string) *T {
	_, value := s.find(name)
	v, _ := value.(*T)
	return v
}

// all returns the readable records with a prefix, by the rest of their names.
func all[T any](s *Store, prefix string) map[string]*T {
	found := map[string]*T{}
	for key := range s.records {
		if id, ok := strings.CutPrefix(name(key), prefix); ok {
			if v := get[T](s, name(key)); v != nil {
				found[id] = v
			}
		}
	}
	return found
}

func (s *Store) put(name string, value any) {
	key, _ := s.find(name)
	s.write(key, &record{text: string(mustMarshal(envelope[any]{version, value})), decoded: true, value: value})
}

func (s *Store) write(key string, r *record) {
	s.records[key] = r
	s.disk.Put(key, r.text)
}

func mustMarshal(v any) json.RawMessage {
	data, err := json.Marshal(v)
	if err != nil {
		panic(fmt.Sprintf("save: a %T cannot be stored: %v", v, err))
	}
	return data
}

// Unreadable counts the records that are kept but cannot be read.
func (s *Store) Unreadable() int {
	n := 0
	for key, r := range s.records {
		if r.read(key) == nil {
			n++
		}
	}
	return n
}

// Game returns the game of the puzzle with an ID, or nil. It returns the same
// pointer until another tab writes the game. Lost says that there is no game
// because its record cannot be read.
func (s *Store) Game(id string) (g *game.Game, lost bool) {
	g = get[game.Game](s, gamePrefix+id)
	return g, g == nil && s.records[gamePrefix+id] != nil
}

// PutGame saves a game, unless it was only looked at.
func (s *Store) PutGame(g *game.Game) {
	if g.Touched() {
		s.put(gamePrefix+g.ID(), g)
	}
}

// Games returns every game, the last played first.
func (s *Store) Games() []*game.Game {
	return slices.SortedFunc(maps.Values(all[game.Game](s, gamePrefix)), func(a, b *game.Game) int {
		if order := b.Played.Compare(a.Played); order != 0 {
			return order
		}
		return strings.Compare(a.ID(), b.ID())
	})
}

// Draft returns the draft with an ID, or nil.
func (s *Store) Draft(id string) *draft.Draft { return get[draft.Draft](s, draftPrefix+id) }

// PutDraft saves a draft.
func (s *Store) PutDraft(id string, d *draft.Draft) { s.put(draftPrefix+id, d) }

// DeleteDraft removes a draft, and returns what brings it back.
func (s *Store) DeleteDraft(id string) (undo func()) { return s.remove(draftPrefix + id) }

// Drafts returns the IDs of the drafts, the last edited first.
func (s *Store) Drafts() []string {
	drafts := all[draft.Draft](s, draftPrefix)
	ids := slices.Sorted(maps.Keys(drafts))
	slices.SortStableFunc(ids, func(a, b string) int { return drafts[b].Edited.Compare(drafts[a].Edited) })
	return ids
}

// Setting returns a setting, or the fallback if there is none of that type.
func Setting[T any](s *Store, name string, fallback T) T {
	var value T
	if raw := get[json.RawMessage](s, settingPrefix+name); raw == nil || json.Unmarshal(*raw, &value) != nil {
		return fallback
	}
	return value
}

// PutSetting saves a setting.
func (s *Store) PutSetting(name string, value any) {
	raw := mustMarshal(value)
	s.put(settingPrefix+name, &raw)
}
