package shelf

import (
	"slices"
	"time"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/journey"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/say"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A Pack is a pack or a journey, with a player's progress in it.
type Pack struct {
	*contents
	store  *save.Store
	opened time.Time
}

// Title returns the pack's title, which may be empty.
func (p Pack) Title() string {
	if p.Journey != nil {
		return say.Message(journey.Title(p.Journey))
	}
	return p.pack().Title
}

// Author returns who made the pack, if it says.
func (p Pack) Author() string { return p.pack().Author }

// Len counts the levels.
func (p Pack) Len() int { return len(p.ids) }

// Copy returns the pack with all its words, to share, print or edit.
func (p Pack) Copy() solver.Pack {
	pack := solver.Pack{Title: p.Title(), Author: p.Author(), Entries: slices.Clone(p.pack().Entries), NoHelp: p.pack().NoHelp}
	for i, place := range p.Places() {
		e := &pack.Entries[i]
		e.Chapter, e.Name, e.Note = place.Chapter(), place.Name(), place.Note()
	}
	return pack
}

// At returns the place of an entry, counted from 0.
func (p Pack) At(i int) Place {
	entry := p.pack().Entries[i]
	entry.NoHelp = p.pack().NoHelp
	return Place{entry.Link, p, i + 1, entry}
}

// Places returns the place of each entry.
func (p Pack) Places() []Place {
	places := make([]Place, p.Len())
	for i := range places {
		places[i] = p.At(i)
	}
	return places
}

// Progress counts the levels that are won, and their stars.
func (p Pack) Progress() (won, stars int) { return Chapter{Places: p.Places()}.Progress() }

// Next returns the one way on: the first level that is still to be won. If
// there is none, it returns the first, and false.
func (p Pack) Next() (Place, bool) {
	for i := range p.ids {
		if place := p.At(i); !place.Won() && !place.Unsolvable() {
			return place, true
		}
	}
	return p.At(0), false
}

// A Place is a level of a pack. The zero Place has no name and no note.
type Place struct {
	solver.Link
	Pack Pack
	// Number counts the pack's levels from 1.
	Number int
	entry  solver.Entry
}

// Name returns the level's name, if it has one.
func (p Place) Name() string { return p.text(p.entry.Name, journey.Name) }

// Note returns the level's note, if it has one.
func (p Place) Note() string { return p.text(p.entry.Note, journey.Lesson) }

// Chapter returns the heading of the chapter that begins here, if one does.
func (p Place) Chapter() string { return p.text(p.entry.Chapter, journey.Chapter) }

// text returns a setter's own text, or a journey's in the player's language.
func (p Place) text(own string, ofJourney func(*puzzle.Kind, int) words.Message) string {
	if p.Number == 0 || p.Pack.Journey == nil {
		return own
	}
	return say.Message(ofJourney(p.Pack.Journey, p.Number))
}

// GameID returns the ID of the level's game.
func (p Place) GameID() string { return p.Pack.ids[p.Number-1] }

// IsLesson reports whether the level is a journey's, and its Note teaches.
func (p Place) IsLesson() bool { return p.Pack.Journey != nil && p.Note() != "" }

// Won reports whether the player has won the level, with hints or without.
func (p Place) Won() bool { return p.Stars() > 0 }

// Unsolvable reports whether the level has been opened, and found to have no solution.
func (p Place) Unsolvable() bool {
	g, _ := p.Pack.store.Summary(p.GameID())
	return g.Unsolvable
}

// Begun reports whether the level's game is in progress.
func (p Place) Begun() bool {
	g, _ := p.Pack.store.Summary(p.GameID())
	return g.InProgress
}

// Reopen restarts a level that stands solved though it is not won, as Solve
// leaves it. Undo brings the solution back.
func (p Place) Reopen(now time.Time) {
	g, _ := p.Pack.store.Game(p.GameID())
	finished := g != nil && g.Begun() && !g.Shelved && !g.InProgress()
	if finished && !p.Won() {
		g.Restart()
		g.Played = now
		p.Pack.store.PutGame(g)
	}
}

// MaxStars is the most stars that a level gives.
const MaxStars = 3

// Stars returns what the level's best win has earned.
func (p Place) Stars() int { return max(p.starsOf(p.GameID()), p.starsOf(p.formerID())) }

func (p Place) formerID() string {
	if p.Pack.Journey == nil {
		return ""
	}
	return journey.FormerID(p.Pack.Journey, p.Number)
}

func (p Place) starsOf(gameID string) int {
	g, _ := p.Pack.store.Summary(gameID)
	return Stars(p.Puzzle.Kind(), g.Wins...)
}

// Stars returns what the best of some wins of one puzzle earns.
func Stars(kind *puzzle.Kind, wins ...game.Win) int {
	if len(wins) == 0 {
		return 0
	}
	switch best := game.Wins(wins).Best(); {
	case !best.Unaided():
		return 1
	case kind.Goal == puzzle.Fewest && !best.AtPar:
		return 2
	}
	return MaxStars
}
