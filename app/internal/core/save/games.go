package save

import (
	"slices"
	"weak"

	"crosswise/app/internal/core/game"
)

// Game returns a copy of the game with an ID, or nil. Changes to it are the
// caller's own until [Store.PutGame]. Lost says that its record cannot be read.
func (s *Store) Game(id string) (g *game.Game, lost bool) {
	name := games.name(id)
	if r := s.latest(name); r != nil {
		g = s.open(r)
		r.lend(g)
	}
	for _, r := range s.unreadable {
		lost = lost || r.name == name
	}
	return g, lost && g == nil
}

// Peek is [Store.Game] for drawing: it leaves the store exactly as it is.
func (s *Store) Peek(id string) *game.Game {
	if r := s.latest(games.name(id)); r != nil {
		return r.replay()
	}
	return nil
}

// Current reports whether the saved game is the one that g was copied from or
// last saved as. It is not once another tab, or an import, has changed it.
func (s *Store) Current(g *game.Game) bool {
	r := s.latest(games.name(g.ID()))
	return r != nil && slices.Contains(r.copies, weak.Make(g))
}

// lend notes that a caller's game stems from the record.
func (r *record) lend(g *game.Game) {
	r.copies = slices.DeleteFunc(r.copies, func(p weak.Pointer[game.Game]) bool { return p.Value() == nil || p.Value() == g })
	r.copies = append(r.copies, weak.Make(g))
}

// open replays a record's game, and marks the record unreadable if that fails.
func (s *Store) open(r *record) *game.Game {
	g := r.replay()
	if g == nil {
		r.unreadable = true
		s.insert(r)
	}
	return g
}

// replay reads a record's game afresh. It returns nil if the record is damaged.
func (r *record) replay() *game.Game {
	read := game.Read
	if r.old {
		read = game.ReadV1
	}
	g, err := read(r.id(), r.text)
	if err != nil {
		return nil
	}
	return g
}

// PutGame saves a game, unless there is nothing to it. One that is not
// [Store.Current] may be behind the saved game, so the two are merged.
func (s *Store) PutGame(g *game.Game) {
	name := games.name(g.ID())
	held := s.latest(name)
	if held == nil && !g.Touched() && g.Elapsed == 0 {
		return
	}
	r := newRecord(name, g)
	unchanged := held != nil && held.text == r.text
	if unchanged {
		r.copies = held.copies
	}
	r.lend(g)
	if held == nil || unchanged || s.Current(g) {
		s.replace(s.named[name], r)
	} else {
		s.add(r)
		s.settle(name)
		if s.latest(name) != r {
			defer s.dispatch(s.changed)
		}
	}
	s.flush()
}

// mergeGames leaves one record of a game, and none of the first version.
func (s *Store) mergeGames(name string) {
	if held := s.named[name]; len(held) == 1 && !held[0].old {
		return
	}
	var merged *game.Game
	for _, r := range s.named[name] {
		switch g := s.open(r); {
		case g == nil:
		case merged == nil:
			merged = g
		default:
			merged = game.Merge(merged, g)
		}
	}
	if merged == nil {
		return
	}
	r := newRecord(name, merged)
	if same := s.records[r.key]; same != nil {
		r = same // so that its copies stay current
	}
	s.replace(s.named[name], r)
}

// DeleteSteps removes a game's moves and keeps its wins. It returns what brings
// the moves back.
func (s *Store) DeleteSteps(id string) (undo func()) {
	g, _ := s.Game(id)
	if g == nil {
		return func() {}
	}
	name := games.name(id)
	s.put(s.named[name], name, g.WithoutSteps())
	return func() { s.PutGame(g) }
}

// DeleteGame removes a game with its wins, and returns what brings it back.
func (s *Store) DeleteGame(id string) (undo func()) { return s.discard(s.named[games.name(id)]...) }

// Summary returns the summary of the game with an ID as it was saved, if
// it was more than looked at.
func (s *Store) Summary(id string) (game.Summary, bool) {
	if r := s.latest(games.name(id)); r != nil && !r.onlySeen() {
		return r.copySummary(), true
	}
	return game.Summary{}, false
}

// Summaries returns the summary of every game that was more than looked at, the
// last played first. While some are unread it returns none, since a streak or a
// count from the rest would be wrong.
func (s *Store) Summaries() []game.Summary {
	if s.partial {
		return nil
	}
	if s.cached.played == nil {
		s.cached.played = slices.DeleteFunc(s.all(games), (*record).onlySeen)
	}
	summaries := make([]game.Summary, len(s.cached.played))
	for i, r := range s.cached.played {
		summaries[i] = r.copySummary()
	}
	return summaries
}

func (r *record) copySummary() game.Summary {
	summary := *r.summary
	summary.Wins = slices.Clone(summary.Wins)
	return summary
}

// all returns the readable records of a sort, the latest first.
func (s *Store) all(of sort) []*record {
	var all []*record
	for name, records := range s.named {
		if sortOf(name) == of {
			all = append(all, records...)
		}
	}
	slices.SortFunc(all, laterFirst)
	return all
}
