package save

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"crosswise/app/internal/core/draft"
	"crosswise/app/internal/core/game"
)

// Two copies of a draft that were edited apart cannot be merged, so both are kept,
// as forks. The later one has the plain ID, and the other a longer one. Which is
// later can change with the next edit, so an edit names the draft that it was made
// from, and replaces only that.

// NewID returns the ID for a new draft of a puzzle or a pack, which no other
// device will choose.
func NewID() string { return strconv.FormatUint(random(), 36) }

// random is a variable so that a test can seed it.
var random = rand.Uint64

// fingerprint is equal for two drafts that are the same.
func (r *record) fingerprint() string {
	if d, ok := r.value.(*draft.Draft); ok {
		return hash(d.Fingerprint())
	}
	return hash(r.value.(*PackDraft).Text)
}

// dropSuperseded removes the copies of a draft that another makes needless.
func (s *Store) dropSuperseded(name string) {
	held := s.named[name]
	for _, r := range held {
		if slices.ContainsFunc(held, func(other *record) bool { return other != r && other.supersedes(r) }) {
			s.remove(r)
		}
	}
}

// forks returns the copies of a draft that differ, the latest first. Those that
// have come to be the same by different edits count as one. All stay stored,
// since a descendant of one is no descendant of the other.
func forks(copies []*record) []*record {
	if len(copies) < 2 {
		return copies
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(copies), func(r *record) bool {
		fingerprint := r.fingerprint()
		known := seen[fingerprint]
		seen[fingerprint] = true
		return known
	})
}

// idOf returns the ID that leads to a copy of a draft.
func (s *Store) idOf(r *record) string {
	if latest := s.latest(r.name); latest == r || latest.fingerprint() == r.fingerprint() {
		return r.id()
	}
	id := r.id() + "_" + r.fingerprint()
	for s.latest(r.sort().name(id)) != nil {
		id += "_"
	}
	return id
}

// byID returns the drafts of a sort.
func (s *Store) byID(of sort) map[string]*record {
	found := map[string]*record{}
	for name, copies := range s.named {
		if sortOf(name) == of {
			for _, r := range forks(copies) {
				found[s.idOf(r)] = r
			}
		}
	}
	return found
}

// ids returns the IDs of the drafts of a sort, the last edited first.
func (s *Store) ids(of sort) []string {
	found := s.byID(of)
	return slices.SortedFunc(maps.Keys(found), func(a, b string) int { return laterFirst(found[a], found[b]) })
}

// withID returns the records of a draft, which are all the same. Most have one.
func (s *Store) withID(of sort, id string) []*record {
	found := s.latest(of.name(id))
	if found == nil {
		found = s.byID(of)[id]
	}
	if found == nil {
		return nil
	}
	differs := func(r *record) bool { return r != found && r.fingerprint() != found.fingerprint() }
	return slices.DeleteFunc(slices.Clone(s.named[found.name]), differs)
}

// nameFor returns the name that a draft shares with its forks.
func (s *Store) nameFor(of sort, id string) string {
	for _, r := range s.withID(of, id) {
		return r.name
	}
	return of.name(id)
}

func (s *Store) forked(of sort, id string) bool { return len(forks(s.named[s.nameFor(of, id)])) > 1 }

// Drafts returns the IDs of the drafts, the last edited first.
func (s *Store) Drafts() []string { return s.ids(drafts) }

// DraftForked reports whether a draft has a copy that was edited apart from it.
func (s *Store) DraftForked(id string) bool { return s.forked(drafts, id) }

// revise saves a draft in the place of the records that it was made from, and
// returns its ID.
func (s *Store) revise(of sort, id string, value any, madeFrom func(*record) bool) string {
	// A fork's ID may be out of date by now, but it begins with the draft's own.
	name := of.name(id)
	for !slices.ContainsFunc(s.named[name], madeFrom) && strings.Contains(name, "_") {
		name = name[:strings.LastIndexByte(name, '_')]
	}
	parents := slices.DeleteFunc(slices.Clone(s.named[name]), func(r *record) bool { return !madeFrom(r) })
	edited := editOf(parents, name, value)
	s.replace(parents, edited)
	id = s.idOf(edited)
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
