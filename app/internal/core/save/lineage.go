package save

import "maps"

// A lineage tells which edits have led to a copy of a draft, so that an older
// copy can be told from one that was edited apart. No clock has a part in it.
//
// Edits come in runs. A run is the edits that one page makes one upon another,
// so it never branches, and a count says how much of it a copy has had. The
// lineage holds those counts, by each run's random name.
type lineage map[string]int

// includes reports whether every edit of another lineage is in this one.
func (l lineage) includes(other lineage) bool {
	for run, edits := range other {
		if l[run] < edits {
			return false
		}
	}
	return true
}

// lineage returns that of a draft. One that was saved without any begins its own.
func (r *record) lineage() lineage {
	if len(r.edits) == 0 {
		return lineage{r.fingerprint(): 1}
	}
	return r.edits
}

// editOf returns the record of a draft that was made from some others, or from none.
func editOf(parents []*record, name string, value any) *record {
	edits, run := lineage{}, NewID()
	for _, parent := range parents {
		for run, n := range parent.lineage() {
			edits[run] = max(edits[run], n)
		}
		if parent.run != "" {
			run, parent.run = parent.run, ""
		}
	}
	edits[run]++
	text := string(mustMarshal(envelope[any]{version, value, edits}))
	return &record{key: keyOf(name, text), name: name, text: text, at: changedAt(value), value: value, edits: edits, run: run}
}

// supersedes reports whether a copy of a draft makes another needless: it
// descends from it, or is the same in all but its time, and comes first.
func (r *record) supersedes(other *record) bool {
	mine, theirs := r.lineage(), other.lineage()
	if maps.Equal(mine, theirs) {
		return laterFirst(r, other) < 0 && r.fingerprint() == other.fingerprint()
	}
	return mine.includes(theirs)
}
