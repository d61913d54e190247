package save

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"crosswise/app/internal/core/draft"
	"crosswise/app/internal/core/game"
)

// Two drafts of one name cannot be merged, so both are kept. The later one has the
// plain ID, and the other a longer one. Which is later can change with the next
// edit from another device, so an edit names the draft that it was made from, and
// replaces only that.

// NewID returns the ID for a new draft of a puzzle or a pack, which no other
// device will choose.
func NewID() string { return strconv.FormatUint(rand.Uint64(), 36) }

// fingerprint is equal for two drafts that are the same.
func (r *record) fingerprint() string {
	if d, ok := r.value.(*draft.Draft); ok {
		return hash(d.Fingerprint())
	}
	return hash(r.value.(*PackDraft).Text)
}

// dropDuplicates removes the drafts of a name that are the same as a later one.
func (s *Store) dropDuplicates(name string) {
	if len(s.named[name]) < 2 {
		return
	}
	seen := map[string]bool{}
	for _, r := range s.named[name] {
		fingerprint := r.fingerprint()
		if seen[fingerprint] {
			s.remove(r)
		}
		seen[fingerprint] = true
	}
}

// byID returns the drafts of a sort.
func (s *Store) byID(of sort) map[string]*record {
	found := map[string]*record{}
	for _, r := range s.all(of) {
		id := r.id()
		if s.latest(r.name) != r {
			for id += "_" + r.fingerprint(); s.latest(of.name(id)) != nil; {
				id += "_"
			}
		}
		found[id] = r
	}
	return found
}

// ids returns the IDs of the drafts of a sort, the last edited first.
func (s *Store) ids(of sort) []string {
	found := s.byID(of)
	return slices.SortedFunc(maps.Keys(found), func(a, b string) int { return laterFirst(found[a], found[b]) })
}

// withID returns the record of a draft, or none.
func (s *Store) withID(of sort, id string) []*record {
	if r := s.latest(of.name(id)); r != nil {
		return []*record{r}
	}
	if r := s.byID(of)[id]; r != nil {
		return []*record{r}
	}
	return nil
}

// Drafts returns the IDs of the drafts, the last edited first.
func (s *Store) Drafts() []string { return s.ids(drafts) }

// revise saves a draft in the place of the record that it was made from, and
// returns its ID. That is a new one if the old would lead to another copy.
func (s *Store) revise(of sort, id string, value any, madeFrom func(*record) bool) string {
	name := of.name(id)
	old := slices.DeleteFunc(slices.Concat(s.named[name], s.withID(of, id)), func(r *record) bool { return !madeFrom(r) })
	edited := newRecord(name, value)
	comesFirst := func(r *record) bool { return !madeFrom(r) && laterFirst(r, edited) < 0 }
	if slices.ContainsFunc(s.named[name], comesFirst) {
		id = NewID()
		edited = newRecord(of.name(id), value)
	}
	s.replace(old, edited)
	s.settle(edited.name)
	s.flush()
	return id
}

// Draft returns a copy of the draft with an ID, or nil.
func (s *Store) Draft(id string) *draft.Draft {
	for _, r := range s.withID(drafts, id) {
		d := *r.value.(*draft.Draft)
		return &d
	}
	return nil
}

// PutDraft saves a copy of a draft in the place of what it was, which is nil for
// a new one. It returns the ID that the draft has from now on.
func (s *Store) PutDraft(id string, was, d *draft.Draft) string {
	own := *d
	return s.revise(drafts, id, &own, func(r *record) bool { return was != nil && was.Same(r.value.(*draft.Draft)) })
}

// DeleteDraft removes a draft, and returns what brings it back.
func (s *Store) DeleteDraft(id string) (undo func()) { return s.discard(s.withID(drafts, id)...) }

// MarkDrafted notes that the player has set a puzzle, unless they met it first as a game.
func (s *Store) MarkDrafted(id string) {
	if _, played := s.Summary(id); !played {
		s.PutSetting(ownSetting(id), true)
	}
}

func ownSetting(id string) string { return "own/" + hash(id) }

// Drafted reports whether the player set the puzzle with an ID themselves: it
// is marked so, or a draft held it before it was last played.
func (s *Store) Drafted(id string) bool {
	if s.cached.drafted == nil {
		s.cached.drafted = map[string]time.Time{}
		for _, r := range s.all(drafts) { // the earliest last
			d := r.value.(*draft.Draft)
			if p, err := d.Kind().New(d.Board()); err == nil {
				s.cached.drafted[game.ID(p)] = d.Edited
			}
		}
	}
	if edited, ok := s.cached.drafted[id]; ok {
		if summary, played := s.Summary(id); !played || edited.Before(summary.Played) {
			return true
		}
	}
	return s.latest(settings.name(ownSetting(id))) != nil
}
