package save

import (
	"errors"
	"maps"
	"slices"
	"time"

	"crosswise/app/internal/game"
)

const (
	packPrefix      = "pack/"
	packDraftPrefix = "packdraft/"
)

// Why nothing is being saved.
var (
	ErrBlocked = errors.New("storage is blocked")
	ErrFull    = errors.New("storage is full")
)

// Trouble returns nil, ErrBlocked or ErrFull.
func (s *Store) Trouble() error { return s.Health }

// Summaries returns every game's summary, the last played first.
func (s *Store) Summaries() []game.Summary {
	var summaries []game.Summary
	for _, g := range s.Games() {
		summaries = append(summaries, g.Summary())
	}
	return summaries
}

// Summary returns the summary of the game with an ID, if there is one.
func (s *Store) Summary(id string) (game.Summary, bool) {
	if g, _ := s.Game(id); g != nil {
		return g.Summary(), true
	}
	return game.Summary{}, false
}

func (s *Store) remove(name string) (undo func()) {
	key, value := s.find(name)
	if value == nil {
		return func() {}
	}
	delete(s.records, key)
	s.disk.Put(key, "")
	return func() { s.put(name, value) }
}

// DeleteGame removes a game, and returns what brings it back.
func (s *Store) DeleteGame(id string) (undo func()) { return s.remove(gamePrefix + id) }

// DeleteAll removes every record.
func (s *Store) DeleteAll() {
	for key := range s.records {
		delete(s.records, key)
		s.disk.Put(key, "")
	}
}

// A Pack is one that the player has opened.
type Pack struct {
	Fragment string    `json:"fragment"`
	Opened   time.Time `json:"opened"`
}

// Packs returns the shelf of packs, the last opened first.
func (s *Store) Packs() []Pack {
	var packs []Pack
	for p := range maps.Values(all[Pack](s, packPrefix)) {
		packs = append(packs, *p)
	}
	slices.SortFunc(packs, func(a, b Pack) int { return b.Opened.Compare(a.Opened) })
	return packs
}

// PutPack puts a pack on the shelf.
func (s *Store) PutPack(p Pack) { s.put(packPrefix+p.Fragment, &p) }

// DeletePack takes a pack off the shelf, and returns what brings it back.
func (s *Store) DeletePack(fragment string) (undo func()) { return s.remove(packPrefix + fragment) }

// A PackDraft is a pack that is being put together.
type PackDraft struct {
	Text   string    `json:"text"`
	Edited time.Time `json:"edited"`
}

// PackDrafts returns the IDs of the pack drafts, the last edited first.
func (s *Store) PackDrafts() []string {
	drafts := all[PackDraft](s, packDraftPrefix)
	ids := slices.Sorted(maps.Keys(drafts))
	slices.SortStableFunc(ids, func(a, b string) int { return drafts[b].Edited.Compare(drafts[a].Edited) })
	return ids
}

// PackDraft returns the pack draft with an ID, if there is one.
func (s *Store) PackDraft(id string) (PackDraft, bool) {
	if d := get[PackDraft](s, packDraftPrefix+id); d != nil {
		return *d, true
	}
	return PackDraft{}, false
}

// PutPackDraft saves a pack draft.
func (s *Store) PutPackDraft(id string, d PackDraft) { s.put(packDraftPrefix+id, &d) }

// DeletePackDraft removes a pack draft, and returns what brings it back.
func (s *Store) DeletePackDraft(id string) (undo func()) { return s.remove(packDraftPrefix + id) }

type nowhere struct{}

func (nowhere) Put(string, string) {}

// InMemory returns an empty store with no disk.
func InMemory() *Store { return New(nowhere{}) }

// Drafted reports whether a draft holds the puzzle with an ID.
func (s *Store) Drafted(string) bool { return false }
