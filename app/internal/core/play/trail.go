package play

import (
	"slices"
	"time"

	"crosswise/app/internal/core/game"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// Trails are the saved trails, one for each kind of puzzle.
type Trails interface {
	Trail(kind string) Trail
	PutTrail(kind string, t Trail)
}

// A Trail is the games that New has led through, for Undo and Redo to walk. It
// is a list, so Undo ends even where New has come back to a puzzle.
type Trail struct {
	Stops []Stop `json:"stops"`
	// At is the stop that the player came to last, and Since is when.
	At    int       `json:"at"`
	Since time.Time `json:"since"`
}

// A Stop is a game on a Trail.
type Stop struct {
	ID   string `json:"id"`
	Link string `json:"link"`
	// Depth is the game's when New left it. Redo repeats the New from there.
	Depth int `json:"depth"`
	// From is the game's depth when New led to it, which is more than 0 if it
	// had been played before. Played says that it has been changed since.
	From   int  `json:"from,omitzero"`
	Played bool `json:"played,omitzero"`
}

// longestTrail bounds what is saved.
const longestTrail = 20

func stopAt(g *game.Game) Stop { return Stop{ID: g.ID(), Link: g.Fragment(), Depth: g.Depth()} }

func (t Trail) has(i int) bool { return 0 <= i && i < len(t.Stops) }

// trail returns a trail that is at the session's game.
func (s *Session) trail() Trail {
	t := s.env.Trails.Trail(s.game.Puzzle().Kind().Name)
	here := func(stop Stop) bool { return stop.ID == s.game.ID() }
	if !t.has(t.At) || !here(t.Stops[t.At]) { // the player came by a link, or by Back
		t.At = slices.IndexFunc(t.Stops, here)
	}
	if t.At < 0 {
		return s.olderTrail()
	}
	return t
}

// olderTrail follows the links from game to game that saves of version 1 hold.
func (s *Session) olderTrail() Trail {
	stops := []Stop{stopAt(s.game)}
	for g := s.game; len(stops) < longestTrail; {
		link, err := solver.ParseLink(g.Previous, solver.PageSide)
		if err != nil || slices.ContainsFunc(stops, func(stop Stop) bool { return stop.ID == game.ID(link.Puzzle) }) {
			break
		}
		g, _ = s.env.Games.Game(game.ID(link.Puzzle))
		if g == nil {
			g = game.New(link)
		}
		stops = slices.Insert(stops, 0, stopAt(g))
	}
	return Trail{Stops: stops, At: len(stops) - 1}
}

func (s *Session) putTrail(t Trail) {
	t.Since = s.env.Now()
	s.env.Trails.PutTrail(s.game.Puzzle().Kind().Name, t)
}

// New goes on to another puzzle, from which Undo leads back to this one. It
// returns the link of the game to go to, or "" if that is the present one.
func (s *Session) New(link solver.Link) string {
	next, _ := load(s.env.Games, link)
	if next.ID() == s.game.ID() {
		s.game.Label(link)
		s.Restart()
		return ""
	}
	if !next.AtStart() { // it has been played before
		next.Restart()
		next.Played = s.env.Now()
		s.env.Games.PutGame(next)
	}
	t := s.trail()
	left, reached := t.Stops[t.At], stopAt(next)
	left.Link, left.Depth, reached.From = s.game.Fragment(), s.game.Depth(), next.Depth()
	t.Stops = slices.Concat(t.Stops[max(0, t.At+2-longestTrail):t.At], []Stop{left, reached})
	t.At = len(t.Stops) - 1
	s.putTrail(t)
	return next.Fragment()
}

// whereNewLed reports whether the game has no step left that came after a New.
func (s *Session) whereNewLed(t Trail) bool {
	return t.has(t.At-1) && (s.game.Depth() == t.Stops[t.At].From || !s.game.CanUndo())
}

// notePlayed marks the game as one that Undo does not leave by itself.
func (s *Session) notePlayed() {
	if t := s.trail(); t.has(t.At-1) && !t.Stops[t.At].Played {
		t.Stops[t.At].Played = true
		s.putTrail(t)
	}
}

// canTravel reports whether the trail goes on by one stop, back or forth.
func (s *Session) canTravel(t Trail, by int) bool {
	return t.has(t.At+by) && (by < 0 || t.Stops[t.At].Depth == s.game.Depth())
}

// travel returns the link of the next stop back or forth, or "" for none.
func (s *Session) travel(by int) string {
	t := s.trail()
	if !s.canTravel(t, by) {
		return ""
	}
	t.At += by
	s.putTrail(t)
	return t.Stops[t.At].Link
}

// forgetRedo drops the stops ahead, as a new step drops the steps ahead.
func (s *Session) forgetRedo() {
	if t := s.trail(); t.has(t.At + 1) {
		t.Stops = t.Stops[:t.At+1]
		s.putTrail(t)
	}
}

// Begin starts a trail at a puzzle that was just made, so that Resume finds it
// though it has no move yet.
func Begin(env Env, link solver.Link) {
	stop := Stop{ID: game.ID(link.Puzzle), Link: link.Fragment()}
	env.Trails.PutTrail(link.Puzzle.Kind().Name, Trail{Stops: []Stop{stop}, Since: env.Now()})
}

// Resume returns the link of the unfinished game of a kind that the player was
// last at, by a move or along the trail, or "" if there is none.
func Resume(env Env, kind *puzzle.Kind, skip func(id string) bool) string {
	var last game.Summary
	for _, g := range env.Games.Summaries() {
		if g.Kind == kind.Name && g.InProgress && !skip(g.ID) {
			last = g
			break
		}
	}
	if t := env.Trails.Trail(kind.Name); t.has(t.At) && !last.Played.After(t.Since) {
		stop := t.Stops[t.At]
		g, _ := env.Games.Game(stop.ID)
		unplayed := g == nil || !g.Shelved && !g.Begun()
		unfinished := unplayed || g.InProgress()
		if unfinished && !skip(stop.ID) {
			return stop.Link
		}
	}
	return last.Fragment
}
