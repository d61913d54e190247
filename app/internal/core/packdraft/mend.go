package packdraft

import (
	"strconv"
	"strings"
	"time"

	"crosswise/app/internal/core/draft"
	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/save"
	"crosswise/solver"
	"crosswise/solver/words"
)

// A Mending lets the editor work on one puzzle of a pack draft, where it stands.
// It is a [setter.Drafts] of one draft, whose ID is the pack's, a slash, and the
// puzzle's number. The pack takes each board that is a puzzle.
type Mending struct {
	pack    *Draft
	entry   string      // its ID in the pack
	first   solver.Link // as the editor found it
	draft   draft.Draft
	problem error
}

// EditID returns the ID by which [Mend] finds an entry.
func (d *Draft) EditID(id string) string { return d.id + "/" + strconv.Itoa(d.Index(id)+1) }

// Mend returns the Mending of an ID, or nil if that names no puzzle of a pack.
func Mend(store *save.Store, id string, now func() time.Time) *Mending {
	packID, number, _ := strings.Cut(id, "/")
	n, _ := strconv.Atoi(number)
	if n < 1 {
		return nil
	}
	pack, err := Open(packID, store, nil, now, func(string) {})
	if err != nil || n > len(pack.ids) {
		return nil
	}
	e := pack.pack.Entries[n-1]
	return &Mending{pack: pack, entry: pack.ids[n-1], first: e.Link, draft: *draft.New(e.Name, e.Puzzle.Kind(), e.Puzzle.Board())}
}

// PackID returns the ID of the pack draft.
func (m *Mending) PackID() string { return m.pack.id }

// Problem says why the pack does not hold the board that is on show, or returns nil.
func (m *Mending) Problem() error { return m.problem }

// Draft returns a copy of the board that is being mended.
func (m *Mending) Draft(string) *draft.Draft { return new(m.draft) }

// PutDraft takes a changed board, and returns the ID that leads to it.
func (m *Mending) PutDraft(id string, _, d *draft.Draft) string {
	m.draft = *d
	m.problem = m.store()
	if m.problem != nil {
		return id
	}
	return m.pack.EditID(m.entry)
}

func (m *Mending) store() error {
	if _, err := m.pack.Reload(); err != nil || m.pack.Index(m.entry) < 0 {
		return words.Error("builder.entry-gone")
	}
	p, err := m.draft.Kind().New(m.draft.Board())
	if err != nil {
		return words.Error("builder.no-puzzle")
	}
	id, link := game.ID(p), solver.Link{Puzzle: p} // a changed board has no level
	if i := m.pack.Index(id); i >= 0 && id != m.entry {
		return words.Error("builder.twin", "number", i+1)
	}
	if id == game.ID(m.first.Puzzle) {
		link = m.first
	}
	if err := m.pack.Describe(m.entry, func(e *solver.Entry) { e.Link, e.Name, e.Par = link, m.draft.Name, 0 }); err != nil {
		return err
	}
	m.entry = id
	return nil
}
