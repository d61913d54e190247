// Package packdraft keeps a pack that a setter is putting together. Every change
// is saved at once, as the pack's text, and a worker studies each puzzle in turn
// so that the setter sees whether it is fit to hand out.
package packdraft

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/core/setter"
	"crosswise/app/job"
	"crosswise/solver"
)

// A Draft is a pack under way. No puzzle is in it twice.
type Draft struct {
	id     string
	store  *save.Store
	runner job.Runner
	now    func() time.Time

	pack     solver.Pack // each change makes new Entries
	ids      []string    // of each entry's puzzle
	saved    save.PackDraft
	fragment string

	studying, making job.Slot
	verdicts         map[string]setter.Verdict // by the puzzle's ID
	orders           []*order                  // the first is under way
	onMove           func(id string)
}

// Copy stores a pack as a new draft, and returns its ID.
func Copy(store *save.Store, pack solver.Pack, now time.Time) string {
	return store.PutPackDraft(save.NewID(), save.PackDraft{}, save.PackDraft{Text: pack.Text(), Edited: now})
}

// Read returns the pack of a stored draft, which is empty if there is none.
func Read(store *save.Store, id string) (solver.Pack, error) {
	stored, _ := store.PackDraft(id)
	reading, err := solver.Interpret(strings.NewReader(stored.Text), solver.Options{MaxSide: solver.PageSide, Each: true})
	if errors.Is(err, solver.ErrEmpty) {
		err = nil
	}
	return reading.Pack, err
}

// Open returns the draft with an ID. A new one is stored at its first change.
// If a change gives it another ID, to keep it apart from a copy, onMove is told.
// Without a runner, no puzzle is studied.
func Open(id string, store *save.Store, runner job.Runner, now func() time.Time, onMove func(id string)) (*Draft, error) {
	d := &Draft{id: id, store: store, runner: runner, now: now, onMove: onMove, verdicts: map[string]setter.Verdict{}}
	d.pack.Author = prefs.Of(store).Name().Get() // until a stored draft says otherwise
	_, err := d.Reload()
	return d, err
}

// Reload takes in what another tab has stored, and reports whether there was news.
func (d *Draft) Reload() (changed bool, err error) {
	stored, _ := d.store.PackDraft(d.id)
	if stored.Text == d.saved.Text {
		return false, nil
	}
	pack, err := Read(d.store, d.id)
	if err != nil {
		return false, err
	}
	d.pack, d.saved = pack, stored
	d.refresh()
	return true, nil
}

// refresh works out what follows from the pack.
func (d *Draft) refresh() {
	d.ids = nil
	for _, e := range d.pack.Entries {
		d.ids = append(d.ids, game.ID(e.Puzzle))
	}
	d.fragment, _ = d.pack.Fragment() // Add holds the pack to its limits, so only an empty one fails
	d.study()
}

// Fragment returns the pack's link, or "" while it has no puzzle.
func (d *Draft) Fragment() string { return d.fragment }

// Preview puts the pack on the shelf, in the place of its last preview, and returns its link.
func (d *Draft) Preview() string {
	d.store.PreviewPack(d.id, d.fragment, d.now())
	return d.fragment
}

// Close stops the draft's jobs, and deletes it if it is empty. Deleting it sooner
// would free its ID for an imported copy, which the next change would overwrite.
func (d *Draft) Close() {
	d.studying.Stop()
	d.making.Stop()
	if stored, ok := d.store.PackDraft(d.id); ok && stored.Text == "" {
		d.store.DeletePackDraft(d.id)
	}
}

// Pack returns the pack as it stands.
func (d *Draft) Pack() solver.Pack { return d.pack }

// ID returns what names an entry, wherever it moves. The methods that take one
// do nothing once the entry has gone.
func (d *Draft) ID(index int) string { return d.ids[index] }

// Index returns where an entry stands, or -1.
func (d *Draft) Index(id string) int { return slices.Index(d.ids, id) }

func (d *Draft) save() {
	was, oldID := d.saved, d.id
	d.saved = save.PackDraft{Text: d.pack.Text(), Edited: d.now()}
	d.id = d.store.PutPackDraft(d.id, was, d.saved)
	if d.id != oldID {
		d.onMove(d.id)
	}
	d.refresh()
}

// accept saves a pack in place of the draft's own, unless it passes a limit.
func (d *Draft) accept(pack solver.Pack) error {
	signature := solver.Link{Title: pack.Title, Author: pack.Author} // which an empty pack has too
	if err := cmp.Or(signature.Validate(), pack.Validate()); err != nil && !errors.Is(err, solver.ErrEmpty) {
		return err
	}
	d.pack = pack
	d.save()
	return nil
}

// Sign sets the title and the author, unless one is too long.
func (d *Draft) Sign(title, author string) error {
	pack := d.pack
	pack.Title, pack.Author = title, author
	return d.accept(pack)
}

// SetNoHelp says whether the pack's players go without Hint and Solve.
func (d *Draft) SetNoHelp(off bool) {
	d.pack.NoHelp = off
	d.save()
}

// Describe changes the texts of an entry, unless one becomes too long.
func (d *Draft) Describe(id string, change func(*solver.Entry)) error {
	pack := d.pack
	if i := d.Index(id); i >= 0 {
		pack.Entries = slices.Clone(pack.Entries)
		change(&pack.Entries[i])
	}
	return d.accept(pack)
}

// Add appends the puzzles that the draft lacks, and counts them. It takes the
// title, the author and NoHelp too, where it has none. If the pack would pass a limit, it
// adds nothing.
func (d *Draft) Add(more solver.Pack) (added int, err error) { return d.insert(len(d.ids), more) }

func (d *Draft) insert(index int, more solver.Pack) (int, error) {
	var entries []solver.Entry
	known := slices.Clone(d.ids)
	for _, e := range more.Entries {
		if id := game.ID(e.Puzzle); !slices.Contains(known, id) {
			e.Name = cmp.Or(e.Name, e.Title)
			e.Link = solver.Link{Puzzle: e.Puzzle, Level: e.Level}
			entries, known = append(entries, e), append(known, id)
		}
	}
	if len(entries) == 0 {
		return 0, nil
	}
	grown := d.pack
	grown.Title, grown.Author = cmp.Or(d.pack.Title, more.Title), cmp.Or(d.pack.Author, more.Author)
	grown.NoHelp = d.pack.NoHelp || more.NoHelp
	grown.Entries = slices.Insert(slices.Clone(d.pack.Entries), index, entries...)
	if d.saved.Text == "" { // so its author is only a guess
		grown.Author = cmp.Or(more.Author, d.pack.Author)
	}
	if err := d.accept(grown); err != nil {
		return 0, err
	}
	return len(entries), nil
}
