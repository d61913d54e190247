// Package setter edits boards. An [Editor] makes the changes to a draft. A
// [Session] is an editor that saves each change, and has the solver study the
// board once it rests. They know no browser: jobs and storage come through an [Env].
package setter

import (
	"strconv"
	"strings"
	"time"

	"crosswise/app/internal/core/draft"
	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/say"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// An Env is all that a Session needs of the world.
type Env struct {
	Store *save.Store
	// Drafts is the Store, unless the board is a puzzle of a pack.
	Drafts Drafts
	Jobs   job.Runner
	// Rest calls f after a moment, so that a stroke starts one job and not twenty.
	Rest func(f func())
}

// Drafts keep what a Session edits, as [save.Store] does.
type Drafts interface {
	Draft(id string) *draft.Draft
	PutDraft(id string, was, d *draft.Draft) string
}

// firstName is what a game's nth draft is called until the setter names it.
func firstName(kind *puzzle.Kind, n int) words.Message {
	return words.New("editor.first-name", "game", kind.Title, "number", n)
}

// givenName returns the name that the setter has given a draft, or "". A first
// name may be in English, as all were before the page had other languages.
func givenName(d *draft.Draft) string {
	n, _ := strconv.Atoi(strings.TrimFunc(d.Name, func(r rune) bool { return r < '0' || r > '9' }))
	if first := firstName(d.Kind(), max(n, 1)); d.Name == say.Message(first) || d.Name == first.String() {
		return ""
	}
	return strings.TrimSpace(d.Name)
}

// Begin saves a board as a new draft, under a name that no other has, and returns its ID.
func Begin(store *save.Store, kind *puzzle.Kind, b puzzle.Board) string {
	taken := map[string]bool{}
	for _, id := range store.Drafts() {
		taken[store.Draft(id).Name] = true
	}
	d := draft.New("", kind, b)
	for n := 1; d.Name == "" || taken[d.Name]; n++ {
		d.Name = say.Message(firstName(kind, n))
	}
	d.Edited = time.Now()
	return store.PutDraft(save.NewID(), nil, d)
}

// A Session is a saved draft on show.
type Session struct {
	*Editor
	env Env
	// onNews is called whenever the draft, or what is known of it, has changed.
	onNews func()
	id     string
	saved  *draft.Draft // as the store last had it

	// These are of the board on show.
	version int // counts the boards, so that only the latest is studied
	study   job.Search
	repair  job.Slot
	changed []puzzle.Cell // by a repair
}

// Open begins a session on the draft with an ID, or returns nil if there is none.
func Open(env Env, id string, onNews func()) *Session {
	d := env.Drafts.Draft(id)
	if d == nil {
		return nil
	}
	s := &Session{env: env, onNews: onNews, id: id, saved: d}
	s.Editor = newEditor(d, func() {
		s.follow()
		s.save()
	})
	s.follow()
	return s
}

// Close stops the session's jobs.
func (s *Session) Close() {
	s.version++
	s.study.Stop()
	s.repair.Stop()
}

// Sync takes over what another tab has done to the draft, and reports whether
// there was anything.
func (s *Session) Sync() bool {
	theirs := s.env.Drafts.Draft(s.id)
	if theirs == nil || theirs.Same(s.saved) {
		return false
	}
	s.load(*theirs)
	s.saved = theirs
	s.follow()
	s.onNews()
	return true
}

func (s *Session) save() {
	d := s.draft
	d.Edited = time.Now()
	s.id, s.saved = s.env.Drafts.PutDraft(s.id, s.saved, &d), &d
	s.onNews()
}

// follow forgets what was known of the old board, and studies the new one.
func (s *Session) follow() {
	s.Close()
	s.study, s.changed = job.Search{}, nil
	version := s.version
	s.env.Rest(func() {
		if s.version == version && s.puzzle != nil {
			s.study.Start(s.env.Jobs, job.Prepare(job.Study, s.puzzle), s.onNews)
		}
	})
}

// ID returns the ID under which the draft is saved. A change may give it another,
// to keep it apart from a copy.
func (s *Session) ID() string { return s.id }

// Rename changes the draft's name, which is no step.
func (s *Session) Rename(name string) {
	s.draft.Name = name
	s.save()
}

// Repair has the solver make the change that [Report].Repair offers, as a step.
func (s *Session) Repair() {
	if s.Report().Repair.IsZero() {
		return
	}
	s.refusal = nil
	s.repair.Start(s.env.Jobs, job.Ask(job.Repair, s.puzzle), func(r job.Reply) {
		if !r.Error.IsZero() {
			s.refusal = r.Error.Err()
			return
		}
		changed := game.Differences(s.board.Grid, r.Board.Grid)
		s.step(s.showing(r.Board.Grid), s.variant)
		s.changed = changed
		s.onNews()
	})
}

// Stop ends a repair, or else the study.
func (s *Session) Stop() {
	if s.repair.Running() {
		s.repair.Stop()
	} else {
		s.study.Stop()
	}
}

// Link returns the link to the puzzle, with its name, the setter's, and its level
// where those are known.
func (s *Session) Link() solver.Link {
	return solver.Link{Puzzle: s.puzzle, Level: s.study.Last.Level, Title: givenName(&s.draft), Author: prefs.Of(s.env.Store).Name().Get()}
}

// Publish returns Link, and marks the puzzle as the player's own, which sets no best time.
func (s *Session) Publish() solver.Link {
	s.env.Store.MarkDrafted(game.ID(s.puzzle))
	return s.Link()
}
