// Package setter is a draft being edited. A [Session] takes the setter's
// changes, saves each, and has the solver study the board once it rests. It
// knows no browser: jobs, storage and time come through an [Env].
package setter

import (
	"strconv"
	"time"

	"crosswise/app/internal/draft"
	"crosswise/app/internal/game"
	"crosswise/app/internal/jobs"
	"crosswise/app/internal/save"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// An Env is all that a Session needs of the world.
type Env struct {
	Store *save.Store
	Jobs  jobs.Runner
	// Rest calls f after a moment, so that a stroke starts one job and not twenty.
	Rest func(f func())
}

// Begin saves a board as a new draft, under a name that no other has, and returns its ID.
func Begin(store *save.Store, name string, kind *puzzle.Kind, b puzzle.Board) string {
	taken := map[string]bool{}
	for _, id := range store.Drafts() {
		taken[store.Draft(id).Name] = true
	}
	id, d := save.NewID(), draft.New(name, kind, b)
	for n := 2; taken[d.Name]; n++ {
		d.Name = name + " " + strconv.Itoa(n)
	}
	d.Edited = time.Now()
	store.PutDraft(id, d)
	return id
}

// A Session is a draft on show.
type Session struct {
	env Env
	// onNews is called whenever the board, or what is known of it, has changed.
	onNews func()
	id     string
	draft  *draft.Draft
	stroke stroke

	// These follow from the draft.
	board   puzzle.Board
	puzzle  puzzle.Puzzle // nil if the board is not one
	invalid error         // why not
	version int           // counts the boards, so that a rest knows its own
	study   jobs.Search
	repair  jobs.Slot

	// These are of the last event.
	refusal error
	changed []puzzle.Cell // by a repair
}

// Open begins a session on the draft with an ID, or returns nil if there is none.
func Open(env Env, id string, onNews func()) *Session {
	d := env.Store.Draft(id)
	if d == nil {
		return nil
	}
	s := &Session{env: env, id: id, draft: d, onNews: func() {}}
	s.follow()
	s.onNews = onNews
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
	theirs := s.env.Store.Draft(s.id)
	if theirs == nil || theirs == s.draft {
		return false
	}
	s.draft, s.stroke = theirs, stroke{}
	s.follow()
	return true
}

func (s *Session) save() {
	s.draft.Edited = time.Now()
	s.env.Store.PutDraft(s.id, s.draft)
}

// follow forgets what was known of the old board, and studies the new one.
func (s *Session) follow() {
	s.Close()
	s.board, s.study, s.refusal, s.changed = s.draft.Board(), jobs.Search{}, nil, nil
	s.puzzle, s.invalid = s.Kind().New(s.board)
	if s.invalid != nil {
		s.puzzle = nil
	}
	version := s.version
	s.env.Rest(func() {
		if s.version == version && s.puzzle != nil {
			s.study.Start(s.env.Jobs, job.Prepare(job.Study, s.puzzle), s.onNews)
		}
	})
	s.onNews()
}

// Kind returns the game that the draft is for.
func (s *Session) Kind() *puzzle.Kind { return s.draft.Kind() }

// Name returns the draft's name as it was typed.
func (s *Session) Name() string { return s.draft.Name }

// Title returns the name, or what stands for none.
func (s *Session) Title() string { return s.draft.Title() }

// Board returns the board, which never changes.
func (s *Session) Board() puzzle.Board { return s.board }

// Puzzle returns the board's puzzle, or nil if it is not one.
func (s *Session) Puzzle() puzzle.Puzzle { return s.puzzle }

// Link returns the link to the puzzle, with its level if that is known.
func (s *Session) Link() solver.Link { return solver.Link{Puzzle: s.puzzle, Level: s.study.Last.Level} }

// Publish returns Link, and keeps the puzzle out of its setter's best times.
func (s *Session) Publish() solver.Link {
	s.env.Store.MarkDrafted(game.ID(s.puzzle))
	return s.Link()
}
