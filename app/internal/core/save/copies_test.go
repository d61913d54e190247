package save

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"crosswise/app/internal/core/draft"
)

// seeded returns a generator, and has NewID draw from it too. Those IDs are in
// the drafts' keys, which order the copies that were edited at one time.
func seeded(t *testing.T, seed, stream uint64) *rand.Rand {
	rng := rand.New(rand.NewPCG(seed, stream))
	random = rng.Uint64
	t.Cleanup(func() { random = rand.Uint64 })
	return rng
}

// Two editors stay open while copies arrive, with stamps ahead of this device's
// clock and behind it. Neither hears of them.
func TestNoEditOverwritesAnotherCopy(t *testing.T) {
	for seed := range uint64(200) {
		rng := seeded(t, seed, 5)
		s := InMemory()
		want := []string{"mine"}
		mine, pack := named("mine", 5), PackDraft{"mine", day(5)}
		id, packID := s.PutDraft("a", nil, mine), s.PutPackDraft("a", PackDraft{}, pack)
		for n := range 8 {
			text, on := strconv.Itoa(n), rng.IntN(10)
			if rng.IntN(2) == 0 {
				other := InMemory()
				other.PutDraft(id, nil, named(text, on))
				other.PutPackDraft(packID, PackDraft{}, PackDraft{text, day(on)})
				imports(t, s, other.Export())
				want = append(want, text)
			} else {
				id, mine = s.PutDraft(id, mine, named(text, on)), named(text, on)
				packID, pack = s.PutPackDraft(packID, pack, PackDraft{text, day(on)}), PackDraft{text, day(on)}
				want[0] = text
				if stored, _ := s.PackDraft(packID); s.Draft(id).Name != text || stored.Text != text {
					t.Fatalf("seed %d: after an edit, the ID leads to another copy", seed)
				}
			}
			var packs []string
			for _, id := range s.PackDrafts() {
				stored, _ := s.PackDraft(id)
				packs = append(packs, stored.Text)
			}
			for _, got := range [][]string{draftNames(s), packs} {
				if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
					t.Fatalf("seed %d: got %q, want %q", seed, got, want)
				}
			}
		}
	}
}

func TestTheStoreSharesNoDraft(t *testing.T) {
	s, d := InMemory(), named("mine", 1)
	id := s.PutDraft("a", nil, d)
	d.Name, s.Draft(id).Name = "put", "got"
	if name := s.Draft(id).Name; name != "mine" {
		t.Errorf("the store's draft became %q", name)
	}
}

// putDraft and putPackDraft edit whichever copy has the ID.

func putDraft(s *Store, id string, d *draft.Draft) { s.PutDraft(id, s.Draft(id), d) }

func putPackDraft(s *Store, id string, d PackDraft) {
	was, _ := s.PackDraft(id)
	s.PutPackDraft(id, was, d)
}
