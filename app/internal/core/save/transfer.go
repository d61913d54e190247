package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"crosswise/app/internal/core/game"
	"crosswise/solver/puzzle"
)

// MaxImport is the size in bytes of the largest export that is read.
const MaxImport = 64 << 20

// An archive is an export. Records stay text, so unreadable ones travel too.
type archive struct {
	Version int               `json:"crosswise"`
	Records map[string]string `json:"records"`
}

// Export returns every record, as a JSON file.
func (s *Store) Export() []byte {
	a := archive{version, map[string]string{}}
	for key, r := range s.records {
		a.Records[key] = r.text
	}
	return mustMarshal(a)
}

// A Report counts what an import has brought.
type Report struct {
	Games, Drafts, Packs, Settings int // that were not here
	// Merged counts the games that were here, and to which the file has added.
	// Forked counts those of them that were played differently in the two places.
	Merged, Forked int
	Unreadable     int
}

// String says it to the player.
func (r Report) String() string {
	var parts []string
	total := 0
	for _, part := range []struct {
		n           int
		noun, after string
	}{
		{r.Games, "game", ""},
		{r.Merged, "game", " merged with the copy here"},
		{r.Drafts, "draft", ""},
		{r.Packs, "pack", ""},
		{r.Settings, "setting", ""},
	} {
		if part.n > 0 {
			total += part.n
			parts = append(parts, puzzle.Quantity(part.n, part.noun)+part.after)
		}
	}
	var sentences []string
	if total > 0 {
		sentences = append(sentences, "Imported "+puzzle.Quantity(total, "item")+": "+strings.Join(parts, ", ")+".")
	}
	if r.Forked > 0 {
		sentences = append(sentences, "In "+puzzle.Quantity(r.Forked, "game")+
			" the two devices went different ways. The later position is on the board, and Undo leads back to the other.")
	}
	if r.Unreadable > 0 {
		sentences = append(sentences, puzzle.Quantity(r.Unreadable, "item")+" could not be read, but will be kept.")
	}
	if len(sentences) == 0 {
		return "Everything in that file is here already."
	}
	return strings.Join(sentences, " ")
}

// Import adds the records of an export, and calls done once they are on the
// disk. If they cannot be put there, done gets the [Store.Trouble], and they
// are in memory until they can. Nothing that is here is lost, a setting that
// is here stays, and neither the order of imports nor a repeated one matters.
func (s *Store) Import(data []byte, done func(Report, error)) {
	var a archive
	switch err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &a); {
	case a.Version > version:
		done(Report{}, errors.New("this file is from a newer Crosswise: update, then import it again"))
		return
	case err != nil || a.Version < 1 || a.Records == nil:
		done(Report{}, errors.New("this file is not an export from Crosswise"))
		return
	}
	report := s.takeIn(a.Records)
	s.save(func(err error) { done(report, err) })
}

func (s *Store) takeIn(texts map[string]string) (report Report) {
	type content struct{ name, text string }
	held := map[content]bool{}
	for _, r := range s.records {
		held[content{r.name, r.text}] = true
	}
	before := map[string][]*record{}
	for key, text := range texts {
		if name, _ := nameOf(key); text == "" || held[content{name, text}] {
			continue
		}
		r := imported(key, text)
		switch {
		case r.unreadable:
			report.Unreadable++
			s.add(r)
		case held[content{r.name, r.text}], r.sort() == settings && s.latest(r.name) != nil:
		default:
			if _, ok := before[r.name]; !ok {
				before[r.name] = slices.Clone(s.named[r.name])
			}
			s.add(r)
			s.settle(r.name)
		}
	}
	for name, records := range before {
		s.count(&report, name, records)
	}
	return report
}

// imported returns a record of a file as this version would have stored it.
func imported(key, text string) *record {
	r := parse(key, text)
	switch {
	case r.unreadable:
	case r.old:
		r = newRecord(r.name, r.value)
	case r.sort() == games:
		r.replay()
	}
	if r.sort() == games {
		r.value = nil // or a history of many years would stay in memory, replayed
	}
	r.key = keyOf(r.name, r.text)
	return r
}

// count reports on a name, given the records that it had before.
func (s *Store) count(report *Report, name string, before []*record) {
	added := max(0, len(s.named[name])-len(before))
	switch sortOf(name) {
	case drafts, packDrafts:
		report.Drafts += added
	case packs:
		report.Packs += added
	case settings:
		report.Settings += added
	case games:
		after := s.latest(name)
		switch {
		case after.onlySeen():
		case len(before) == 0 || before[0].unreadable || before[0].onlySeen():
			report.Games++
		case after.key != before[0].key && s.open(after):
			report.countMerge(before[0].value.(*game.Game), after.value.(*game.Game))
		}
	}
}

func (r *Report) countMerge(before, after *game.Game) {
	// Merging also sorts a history's lines, which brings nothing.
	if game.Merge(before, before).Text() == after.Text() {
		return
	}
	r.Merged++
	if after.Forked() {
		r.Forked++
	}
}
