package save

import (
	"slices"

	"crosswise/app/internal/core/game"
)

// Game returns the game of the puzzle with an ID, or nil. It returns the same
// pointer until another tab or an import changes the game. Lost says that
// there is no game because its record cannot be read.
func (s *Store) Game(id string) (g *game.Game, lost bool) {
	name := games.name(id)
	if r := s.latest(name); r != nil && s.open(r) {
		return r.value.(*game.Game), false
	}
	for _, r := range s.unreadable {
		lost = lost || r.name == name
	}
	return nil, lost
}

// open replays a record's game, or finds that it is unreadable after all.
func (s *Store) open(r *record) bool {
	if r.value == nil {
		r.replay()
		if r.unreadable {
			s.insert(r)
		}
	}
	return !r.unreadable
}

func (r *record) replay() {
	g, err := game.Read(r.id(), r.text)
	r.unreadable = err != nil
	if err == nil {
		r.value = g
	}
}

// PutGame saves a game, unless there is nothing to it. If it is not the game
// that [Store.Game] returns, then it may be behind that one, and they are merged.
func (s *Store) PutGame(g *game.Game) {
	name := games.name(g.ID())
	held := s.latest(name)
	if held == nil && !g.Touched() && g.Elapsed == 0 {
		return
	}
	r := newRecord(name, g)
	if held == nil || held.value == r.value || held.key == r.key {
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
		switch {
		case !s.open(r):
		case merged == nil:
			merged = r.value.(*game.Game)
		default:
			merged = game.Merge(merged, r.value.(*game.Game))
		}
	}
	if merged == nil {
		return
	}
	r := newRecord(name, merged)
	r.value = nil // or a history of many years would stay in memory, replayed
	if same := s.records[r.key]; same != nil {
		r = same // whose game may be in play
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
		return *r.summary, true
	}
	return game.Summary{}, false
}

// Summaries returns the summary of every game that was more than looked at, the
// last played first. Callers must not change them.
func (s *Store) Summaries() []game.Summary {
	if s.cached.summaries == nil {
		records := slices.DeleteFunc(s.all(games), (*record).onlySeen)
		s.cached.summaries = make([]game.Summary, len(records))
		for i, r := range records {
			s.cached.summaries[i] = *r.summary
		}
	}
	return s.cached.summaries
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
