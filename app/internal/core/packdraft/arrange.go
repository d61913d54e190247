package packdraft

import (
	"slices"

	"crosswise/solver"
)

// A pack keeps a chapter's heading on the chapter's first entry, but the heading
// is the chapter's. So it passes from entry to entry as they come and go.

// Move puts an entry at an index, or as near to it as there is one. It joins the
// chapter there, and the headings all stay, in their order. If that would empty
// its own chapter, every chapter keeps its length instead.
func (d *Draft) Move(id string, to int) {
	from := d.Index(id)
	if from < 0 {
		return
	}
	to = max(0, min(to, len(d.ids)-1))
	old := d.pack.Entries
	entries := slices.Insert(slices.Concat(old[:from], old[from+1:]), to, old[from])
	for i := range entries {
		entries[i].Chapter = ""
	}
	alone := old[from].Chapter != "" && endsChapter(old, from)
	for i, e := range old {
		switch {
		case e.Chapter == "":
		case !alone && from < i && i <= to:
			entries[i-1].Chapter = e.Chapter
		case !alone && to < i && i <= from:
			entries[i+1].Chapter = e.Chapter
		default:
			entries[i].Chapter = e.Chapter
		}
	}
	d.pack.Entries = entries
	d.save()
}

func endsChapter(entries []solver.Entry, i int) bool {
	return i == len(entries)-1 || entries[i+1].Chapter != ""
}

// Remove takes an entry out, and returns what puts it back if there is room. A
// heading goes only with the last puzzle of its chapter. Remove returns nil if
// the entry has gone already.
func (d *Draft) Remove(id string) (undo func() error) {
	i := d.Index(id)
	if i < 0 {
		return nil
	}
	old := d.pack.Entries
	entry, passed := old[i], ""
	d.pack.Entries = slices.Concat(old[:i], old[i+1:])
	if !endsChapter(old, i) {
		passed, entry.Chapter = entry.Chapter, ""
		d.pack.Entries[i].Chapter = passed
	}
	d.save()
	return func() error { return d.putBack(entry, min(i, len(d.ids)), passed) }
}

// putBack inserts an entry, which takes back the heading that it passed on, if
// that is still in its place.
func (d *Draft) putBack(entry solver.Entry, i int, passed string) error {
	added, err := d.insert(i, solver.Pack{Entries: []solver.Entry{entry}})
	entries := d.pack.Entries
	nextHasHeading := passed != "" && i+1 < len(entries) && entries[i+1].Chapter == passed
	if added > 0 && nextHasHeading {
		entries[i].Chapter, entries[i+1].Chapter = passed, ""
		d.save()
	}
	return err
}
