package save

import (
	"bytes"
	"encoding/json"
	"slices"

	"crosswise/app/internal/core/game"
	"crosswise/solver/words"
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
	Games, Drafts, Packs, Results, HandIns, Settings int // that were not here
	// Merged counts the games that were here, and to which the file has added.
	// Forked counts those of them that were played differently in the two places.
	Merged, Forked int
	Unreadable     int
}

// Words says it to the player.
func (r Report) Words() words.Message {
	unlessZero := func(n int, m words.Message) words.Message {
		if n == 0 {
			return words.Message{}
		}
		return m
	}
	parts := slices.DeleteFunc([]words.Message{
		unlessZero(r.Games, words.New("save.games", "n", r.Games)),
		unlessZero(r.Merged, words.New("save.merged", "n", r.Merged)),
		unlessZero(r.Drafts, words.New("save.drafts", "n", r.Drafts)),
		unlessZero(r.Packs, words.New("save.packs", "n", r.Packs)),
		unlessZero(r.Results, words.New("save.results", "n", r.Results)),
		unlessZero(r.HandIns, words.New("class.imported", "n", r.HandIns)),
		unlessZero(r.Settings, words.New("save.settings", "n", r.Settings)),
	}, words.Message.IsZero)
	total := r.Games + r.Merged + r.Drafts + r.Packs + r.Results + r.HandIns + r.Settings
	if total+r.Unreadable == 0 {
		return words.New("save.nothing-new")
	}
	return words.Join(
		unlessZero(total, words.New("save.imported", "n", total, "items", words.All(parts...))),
		unlessZero(r.Forked, words.New("save.forked", "n", r.Forked)),
		unlessZero(r.Unreadable, words.New("save.unreadable", "n", r.Unreadable)),
	)
}

// Import adds the records of an export, and calls done once they are on the
// disk. If they cannot be put there, done gets the [Store.Trouble], and they
// are in memory until they can. Nothing that is here is lost, a setting that
// is here stays, and neither the order of imports nor a repeated one matters.
func (s *Store) Import(data []byte, done func(Report, error)) {
	var a archive
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &a)
	switch {
	case a.Version > version:
		done(Report{}, words.Error("save.newer-file"))
	case err != nil || a.Version < 1 || a.Records == nil:
		done(Report{}, words.Error("save.not-an-export"))
	default:
		report := s.takeIn(a.Records)
		s.save(func(err error) { done(report, err) })
	}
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
	value := r.value
	if r.sort() == games && !r.unreadable {
		g := r.replay()
		value, r.unreadable = g, g == nil
	}
	if r.old && !r.unreadable {
		return newRecord(r.name, value)
	}
	r.key = keyOf(r.name, r.text)
	return r
}

// count adds to the report how a name has changed from the records that it had before.
func (s *Store) count(report *Report, name string, before []*record) {
	added := max(0, len(s.named[name])-len(before))
	switch sortOf(name) {
	case handIns:
		report.HandIns += added
	case drafts, packDrafts:
		for _, r := range forks(s.named[name]) {
			if !slices.ContainsFunc(before, func(held *record) bool { return held.fingerprint() == r.fingerprint() }) {
				report.Drafts++
			}
		}
	case packs:
		report.Packs += added
	case results:
		report.Results += added
	case settings:
		report.Settings += added
	case games:
		after := s.latest(name)
		switch {
		case after.onlySeen():
		case len(before) == 0 || before[0].unreadable || before[0].onlySeen():
			report.Games++
		case after.key != before[0].key:
			report.countMerge(before[0].replay(), after.replay())
		}
	}
}

func (r *Report) countMerge(before, after *game.Game) {
	// A merge also sorts the lines of a history, and that alone is no news.
	if after == nil || game.Merge(before, before).Text() == after.Text() {
		return
	}
	r.Merged++
	if after.Forked() {
		r.Forked++
	}
}
