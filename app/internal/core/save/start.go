package save

import (
	"maps"
	"slices"
)

// A Span is the keys from one up to, and without, another. An empty To stands
// after every key. A Limit other than 0 keeps only so many, the first in order.
type Span struct {
	From, To string
	Limit    int
}

// batch is how many games are read at a time. More would delay the first screen,
// and then the player's first moves.
const batch = 400

// Start is the first [Store.Sync], in steps, so that its first takes no longer
// with many games. That step brings every record that is no game, the game with
// an ID, and a batch of the others. If there are more, the store is [Store.Loading].
func (s *Store) Start(gameID string) {
	s.beginRead()
	// Each key of a name goes on with "@", "+" or nothing, and "0" follows "/".
	wanted, all := games.name(gameID), Span{From: "game/", To: "game0", Limit: batch}
	s.scan(all, Span{From: wanted, To: wanted + "A"}, Span{To: all.From}, Span{From: all.To})
}

// Loading reports whether some games are still on their way. Until they are all
// here, the lack of one proves nothing. A disk that fails ends the wait.
func (s *Store) Loading() bool { return s.partial && s.readErr == nil }

// scan reads the next batch of games, with any other spans, and goes on to the last.
func (s *Store) scan(next Span, others ...Span) {
	s.disk.Scan(append([]Span{next}, others...), func(found []map[string]string, err error) {
		s.dispatch(func() {
			if err != nil {
				s.endRead(false, err)
				return
			}
			for _, texts := range found {
				s.load(texts)
			}
			if len(found[0]) < batch {
				// Between two batches, another tab may have moved a game from the later to the earlier.
				s.readNext = s.readNext || s.partial
				s.endRead(true, nil)
				return
			}
			news := !s.Loading()
			s.partial, s.readErr = true, nil
			if news {
				s.changed()
			}
			next.From = slices.Max(slices.Collect(maps.Keys(found[0]))) + "\x00"
			s.scan(next)
		})
	})
}
