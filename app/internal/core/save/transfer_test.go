package save

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func imports(t *testing.T, s *Store, data []byte) (report Report) {
	t.Helper()
	err := errors.New("the import has not ended")
	s.Import(data, func(r Report, e error) { report, err = r, e })
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func mustImport(t *testing.T, s *Store, data []byte, want Report) {
	t.Helper()
	if got := imports(t, s, data); got != want {
		t.Fatalf("got %#v, want %#v", got, want)
	}
}

func TestAnImportIsOneWriteAndEndsOnlyOnTheDisk(t *testing.T) {
	const count = 200
	from := InMemory()
	for length := range count {
		from.PutGame(play(row(length+1), 1, 0))
	}
	disk := &slowDisk{Memory: Memory{}, failure: ErrFull}
	s, ends := open(disk), []error{}
	take := func() { s.Import(from.Export(), func(_ Report, err error) { ends = append(ends, err) }) }
	take()
	if len(ends) > 0 {
		t.Fatal("the import ended before the write")
	}
	disk.drain()
	take() // which brings nothing, but is no more saved for that
	disk.drain()
	disk.failure = nil
	take()
	disk.drain()
	if !slices.Equal(ends, []error{ErrFull, ErrFull, nil}) || disk.written != count || len(open(disk.Memory).Summaries()) != count {
		t.Errorf("ended with %v, after writing %d records", ends, disk.written)
	}
}

// holdings are a store's games, drafts and packs, as a caller finds them.
func holdings(s *Store) map[string]string {
	all := map[string]string{}
	for _, summary := range s.Summaries() {
		g, _ := s.Game(summary.ID)
		all["game "+summary.ID] = g.Text()
	}
	for _, id := range s.Drafts() {
		all["draft "+id] = s.Draft(id).Name
	}
	for _, id := range s.PackDrafts() {
		d, _ := s.PackDraft(id)
		all["draft of a pack "+id] = d.Text
	}
	for _, p := range s.Packs() {
		all["pack "+p.Fragment] = ""
	}
	return all
}

// use does a few things that a player might, and returns the names of the drafts that it has replaced.
func use(rng *rand.Rand, s *Store) (replaced []string) {
	for range rng.IntN(6) {
		on, text := rng.IntN(5), strconv.Itoa(rng.IntN(4))
		switch ids := append(s.Drafts(), "a", "b"); rng.IntN(7) {
		case 0, 1:
			id := ids[rng.IntN(len(ids))]
			if d := s.Draft(id); d != nil {
				replaced = append(replaced, d.Name)
			}
			putDraft(s, id, named(text, on))
		case 2:
			putPackDraft(s, "a", PackDraft{text, day(on)})
		case 3:
			s.PutPack(Pack{Fragment: text, Opened: day(on)})
		default:
			g := row(2 + rng.IntN(2))
			if saved, _ := s.Game(g.ID()); saved != nil {
				g = saved
			}
			if rng.IntN(3) == 0 {
				g.Undo()
			}
			s.PutGame(play(g, on, rng.IntN(2)))
		}
	}
	return replaced
}

func TestImportsAgreeInAnyOrderAndReportTruly(t *testing.T) {
	for seed := range uint64(150) {
		rng := seeded(t, seed, 2)
		devices := []*Store{InMemory(), InMemory(), InMemory()}
		for i, s := range devices {
			s.PutSetting("device", i)
		}
		for range 3 {
			var files [][]byte
			var names, replaced []string
			for _, s := range devices {
				replaced = append(replaced, use(rng, s)...)
				files, names = append(files, s.Export()), append(names, draftNames(s)...)
			}
			for i, s := range devices {
				for _, from := range rng.Perm(len(files)) {
					before := holdings(s)
					report := imports(t, s, files[from])
					if want := differences(before, holdings(s)); report.Merged > want.Merged || report.Forked > report.Merged ||
						report.Games != want.Games || report.Drafts != want.Drafts || report.Packs != want.Packs ||
						report.Merged < want.Merged && sameSteps(before, holdings(s)) < want.Merged-report.Merged {
						t.Fatalf("seed %d: reported %#v, did %#v", seed, report, want)
					}
				}
				for _, file := range files {
					mustImport(t, s, file, Report{})
				}
				if !reflect.DeepEqual(holdings(s), holdings(devices[0])) || Setting(s, "device", -1) != i {
					t.Fatalf("seed %d: the devices hold\n%q\n%q", seed, holdings(s), holdings(devices[0]))
				}
				for _, name := range names {
					if !slices.Contains(draftNames(s), name) && !slices.Contains(replaced, name) {
						t.Fatalf("seed %d: the draft %s is lost", seed, name)
					}
				}
			}
		}
	}
}

func differences(before, after map[string]string) (r Report) {
	// A fork's ID may change, but not what comes before the underscore.
	draftOf := func(name, text string) [2]string { return [2]string{strings.Split(name, "_")[0], text} }
	known := map[[2]string]bool{}
	for name, text := range before {
		known[draftOf(name, text)] = true
	}
	for name, text := range after {
		old, held := before[name]
		switch sort := strings.Fields(name)[0]; {
		case sort == "draft" && !known[draftOf(name, text)]:
			r.Drafts++
		case sort == "pack" && !held:
			r.Packs++
		case sort == "game" && !held:
			r.Games++
		case sort == "game" && old != text:
			r.Merged++
		}
	}
	return r
}

// sameSteps counts the games that have changed, but gained no step and no note.
func sameSteps(before, after map[string]string) (n int) {
	for name, text := range before {
		summary, history, _ := strings.Cut(text, "\n")
		newSummary, newHistory, _ := strings.Cut(after[name], "\n")
		if summary == newSummary && history != newHistory && strings.Count(newHistory, " ") <= strings.Count(history, " ") {
			n++
		}
	}
	return n
}

func TestTheReportReadsWell(t *testing.T) {
	for report, want := range map[Report]string{
		{}:                       "Everything in that file is here already.",
		{Games: 300}:             "Imported 300 items: 300 games.",
		{Drafts: 1, Settings: 2}: "Imported 3 items: 1 draft and 2 settings.",
		{Unreadable: 1}:          "1 item could not be read, but will be kept.",
		{Merged: 1, Forked: 1}: "Imported 1 item: 1 game merged with the copy here. 1 game was played differently " +
			"on the two devices. You see the later moves, and Undo leads back to the others.",
	} {
		if got := report.Words().String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestImportRefusesOtherFiles(t *testing.T) {
	for text, want := range map[string]string{
		"": "not an export", "3 3": "not an export", "{}": "not an export", `{"crosswise":4,"records":[]}`: "newer",
	} {
		var got error
		InMemory().Import([]byte(text), func(_ Report, err error) { got = err })
		if got == nil || !strings.Contains(got.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, got, want)
		}
	}
}
