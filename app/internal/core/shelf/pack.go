package shelf

import (
	"iter"
	"slices"
	"time"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/save"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// A Pack is a pack or a journey, with a player's progress in it.
type Pack struct {
	*contents
	store  *save.Store
	opened time.Time
}

// At returns the place of an entry, counted from 0.
func (p Pack) At(i int) Place { return Place{p.Entries[i], p, i + 1} }

// Places yields the place of each entry.
func (p Pack) Places() iter.Seq[Place] {
	return func(yield func(Place) bool) {
		for i := range p.Entries {
			if !yield(p.At(i)) {
				return
			}
		}
	}
}

// Progress counts the levels that are won, and their stars.
func (p Pack) Progress() (won, stars int) {
	for place := range p.Places() {
		n := place.Stars()
		won, stars = won+min(n, 1), stars+n
	}
	return won, stars
}

// Resume returns the level to go on with: the first that is not won, counting
// from the one last played and round the end. If all are won, it returns the
// first, and false.
func (p Pack) Resume() (Place, bool) {
	last, when := 0, time.Time{}
	for i, id := range p.ids {
		if g, ok := p.store.Summary(id); ok && g.Played.After(when) {
			last, when = i, g.Played
		}
	}
	for i := range p.ids {
		if place := p.At((last + i) % len(p.ids)); !place.Won() {
			return place, true
		}
	}
	return p.At(0), false
}

// A Place is a level of a pack.
type Place struct {
	solver.Entry
	Pack Pack
	// Number counts the pack's levels from 1.
	Number int
}

// GameID returns the ID of the level's game.
func (p Place) GameID() string { return p.Pack.ids[p.Number-1] }

// IsLesson reports whether the level is a journey's, and its Note teaches.
func (p Place) IsLesson() bool { return p.Pack.Journey != nil && p.Note != "" }

// Next returns the level after this one, if there is one.
func (p Place) Next() (Place, bool) { return p.after(func(Place) bool { return true }) }

// NextLesson returns the lesson after this level, if there is one.
func (p Place) NextLesson() (Place, bool) { return p.after(Place.IsLesson) }

// after passes over a puzzle that the pack has had already: that one is found
// at its first place, from where Next would lead round in a circle.
func (p Place) after(wanted func(Place) bool) (Place, bool) {
	for i := p.Number; i < len(p.Pack.ids); i++ {
		repeated := slices.Contains(p.Pack.ids[:i], p.Pack.ids[i])
		if next := p.Pack.At(i); wanted(next) && !repeated {
			return next, true
		}
	}
	return Place{}, false
}

// Won reports whether the player has won the level, with hints or without.
func (p Place) Won() bool { return p.Stars() > 0 }

// Begun reports whether the level's game is in progress.
func (p Place) Begun() bool {
	g, _ := p.Pack.store.Summary(p.GameID())
	return g.InProgress
}

// MaxStars is the most stars that a level gives, and StarRule says how.
const (
	MaxStars = 3
	StarRule = "One star for any win, and three for a win with no hint. In Buns the third star also takes par. Restart a level to try for more."
)

// Stars returns what the level's best win has earned by the StarRule.
func (p Place) Stars() int {
	if id, changed := p.Pack.earlier[p.Name]; changed {
		return max(p.starsOf(id), p.starsOf(p.GameID()))
	}
	return p.starsOf(p.GameID())
}

func (p Place) starsOf(gameID string) int {
	g, _ := p.Pack.store.Summary(gameID)
	if len(g.Wins) == 0 {
		return 0
	}
	return p.StarsFor(g.Wins.Best())
}

// StarsFor returns what one win of the level earns by the StarRule.
func (p Place) StarsFor(win game.Win) int {
	switch {
	case !win.Unaided():
		return 1
	case p.Puzzle.Kind().Goal == puzzle.Fewest && !win.AtPar:
		return 2
	}
	return MaxStars
}
