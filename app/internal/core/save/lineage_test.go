package save

import (
	"maps"
	"slices"
	"strconv"
	"testing"
)

func TestADraftEditedOnTwoDevicesInTurnStaysOne(t *testing.T) {
	released, _ := fixture(t, "v2.json")
	here, there := InMemory(), InMemory()
	imports(t, here, released)
	imports(t, there, released)
	id := here.Drafts()[0]
	for turn := range 6 {
		name := strconv.Itoa(turn)
		putDraft(here, id, named(name, 9-turn)) // whatever the clocks say
		putPackDraft(here, id, PackDraft{name, day(9 - turn)})
		mustImport(t, there, here.Export(), Report{Drafts: 2})
		mustImport(t, there, released, Report{})
		pack, _ := there.PackDraft(id)
		if !slices.Equal(draftNames(there), []string{name}) || pack.Text != name || there.DraftForked(id) || there.PackDraftForked(id) {
			t.Fatalf("turn %d: got %s", turn, there.Export())
		}
		here, there = there, here
	}
	putDraft(here, id, named("here", 1))
	putDraft(there, id, named("there", 2))
	mustImport(t, here, there.Export(), Report{Drafts: 1})
	if ids := here.Drafts(); len(ids) != 2 || !here.DraftForked(ids[0]) || !here.DraftForked(ids[1]) {
		t.Errorf("a true fork gives %q", ids)
	}
}

// The model knows every edit and its parents. Devices edit any copy that they have,
// often to what another has, and import old files. The ends of the branches remain.
func TestTransfersLeaveExactlyTheLatestOfEachBranch(t *testing.T) {
	for seed := range uint64(200) {
		rng := seeded(t, seed, 7)
		devices := []*Store{InMemory(), InMemory(), InMemory()}
		ends, files := map[string]string{}, [][]byte{InMemory().Export()} // names, by their records' keys
		for range 25 {
			s := devices[rng.IntN(len(devices))]
			ids := append(s.Drafts(), "a")
			id, name := ids[rng.IntN(len(ids))], strconv.Itoa(rng.IntN(8))
			switch rng.IntN(5) {
			case 0, 1:
				imports(t, s, files[rng.IntN(len(files))])
			case 2:
				s.DeleteDraft(id)()
			default:
				for _, parent := range s.withID(drafts, id) {
					delete(ends, parent.key)
				}
				before := maps.Clone(s.records)
				putDraft(s, id, named(name, rng.IntN(5)))
				for key := range s.records {
					if before[key] == nil {
						ends[key] = name
					}
				}
				files = append(files, s.Export())
			}
		}
		want := slices.Compact(slices.Sorted(maps.Values(ends)))
		for _, s := range devices {
			for _, i := range rng.Perm(len(files)) {
				imports(t, s, files[i])
			}
			mustImport(t, s, files[rng.IntN(len(files))], Report{})
			if got := slices.Sorted(slices.Values(draftNames(s))); !slices.Equal(got, want) {
				t.Fatalf("seed %d: got %q, want %q", seed, got, want)
			}
		}
	}
}

func TestDeletingADraftTakesItsLikeAlong(t *testing.T) {
	here, there := InMemory(), InMemory()
	putDraft(here, "a", named("same", 1))
	putDraft(there, "a", named("same", 2))
	mustImport(t, here, there.Export(), Report{})
	here.DeleteDraft("a")
	if ids := here.Drafts(); len(ids) > 0 {
		t.Errorf("%q are left", ids)
	}
}

func TestAPreviewReplacesOnlyTheLastOfItsDraft(t *testing.T) {
	s := InMemory()
	s.PutPack(Pack{Fragment: "a friend's", Opened: day(1)})
	s.PreviewPack("b", "another", day(2))
	for i, fragment := range []string{"a friend's", "first", "first", "second"} {
		s.PreviewPack("a", fragment, day(3+i))
		s.PutPack(Pack{Fragment: fragment, Opened: day(3 + i)}) // as its screen does
	}
	var got []string
	for _, p := range s.Packs() {
		got = append(got, p.Fragment)
	}
	if want := []string{"second", "a friend's", "another"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestVersion3KeepsLineagesAndPreviews(t *testing.T) {
	_, disk := fixture(t, "v3-drafts.json")
	s := open(disk)
	s.PreviewPack("a", "next", day(1))
	if d, _ := s.PackDraft("a"); d.Text != "title: Second\n" || len(s.PackDrafts()) != 1 || len(s.Packs()) != 1 {
		t.Errorf("got %s", s.Export())
	}
}
