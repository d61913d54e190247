// Package shelf knows the packs that a player has, and how far they have got.
//
// The packs are the three journeys and those whose links were opened. Only the
// links are stored. A level is an ordinary game, found by its puzzle, so ticks
// and stars are read off the saved games, and follow them through every import.
package shelf

import (
	"slices"
	"sync"
	"time"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/journey"
	"crosswise/app/internal/core/save"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// A Shelf is a view of a store.
type Shelf struct {
	store *save.Store
	read  map[string]*contents // by fragment; nil for a link that cannot be read
}

// New returns the shelf of a store.
func New(store *save.Store) *Shelf { return &Shelf{store, map[string]*contents{}} }

// contents are the part of a Pack that is the same for every player.
type contents struct {
	// Fragment is the link to a pack that is no journey.
	Fragment string
	// Journey is the game whose journey this is, or nil.
	Journey *puzzle.Kind

	ids []string // of each entry's game
	// boards are empty in a journey until pack has been called.
	boards solver.Pack
}

// pack reads a journey's boards when they are first needed.
func (c *contents) pack() solver.Pack {
	if c.boards.Entries == nil {
		c.boards = journey.Boards(c.Journey)
	}
	return c.boards
}

var journeys = sync.OnceValue(func() map[*puzzle.Kind]*contents {
	all := map[*puzzle.Kind]*contents{}
	for _, kind := range solver.Kinds() {
		all[kind] = &contents{Journey: kind, ids: journey.IDs(kind)}
	}
	return all
})

// IsLesson reports whether a game ID is that of a journey's lesson.
func IsLesson(gameID string) bool { return lessons()[gameID] }

// InJourney reports whether a game ID is that of a journey's level or lesson.
func InJourney(gameID string) bool {
	_, found := lessons()[gameID]
	return found
}

// lessons says of each of the journeys' games whether it is a lesson.
var lessons = sync.OnceValue(func() map[string]bool {
	ids := map[string]bool{}
	for _, c := range journeys() {
		for _, place := range (Pack{contents: c}).Places() {
			ids[place.GameID()] = place.IsLesson()
			if id := place.formerID(); id != "" {
				ids[id] = place.IsLesson()
			}
		}
	}
	return ids
})

// Journey returns the journey of one of [solver.Kinds].
func (s *Shelf) Journey(kind *puzzle.Kind) Pack {
	return Pack{journeys()[kind], s.store, save.Setting(s.store, openedSetting+kind.Name, time.Time{})}
}

const openedSetting = "journey-opened/"

// OpenJourney returns a journey, and notes when it was opened, since a puzzle
// that is also in a pack belongs to whichever was opened last.
func (s *Shelf) OpenJourney(kind *puzzle.Kind, now time.Time) Pack {
	if len(s.store.Packs()) > 0 {
		s.store.PutSetting(openedSetting+kind.Name, now)
	}
	return s.Journey(kind)
}

// Open reads the link to a pack, and puts the pack at the front of the shelf.
func (s *Shelf) Open(link string, now time.Time) (Pack, error) {
	c, err := parse(link)
	if err != nil {
		return Pack{}, err
	}
	s.read[c.Fragment] = c
	s.store.PutPack(save.Pack{Fragment: c.Fragment, Opened: now})
	return Pack{c, s.store, now}, nil
}

func parse(link string) (*contents, error) {
	pack, err := solver.ParsePack(link, solver.PageSide)
	if err != nil {
		return nil, err
	}
	fragment, err := pack.Fragment()
	c := &contents{Fragment: fragment, boards: pack}
	for _, e := range pack.Entries {
		c.ids = append(c.ids, game.ID(e.Puzzle))
	}
	return c, err
}

// Packs returns the packs on the shelf, the last opened first. It leaves out,
// but keeps, any that only a later version can read.
func (s *Shelf) Packs() []Pack { return s.packs(func(string) bool { return true }) }

// packs reads only those whose fragments are wanted.
func (s *Shelf) packs(wanted func(fragment string) bool) []Pack {
	var packs []Pack
	for _, stored := range s.store.Packs() {
		if !wanted(stored.Fragment) {
			continue
		}
		c, known := s.read[stored.Fragment]
		if !known {
			c, _ = parse(stored.Fragment)
			s.read[stored.Fragment] = c
		}
		if c != nil {
			packs = append(packs, Pack{c, s.store, stored.Opened})
		}
	}
	return packs
}

// Place finds a game's puzzle in the pack or journey last opened that has it.
func (s *Shelf) Place(gameID string) (Place, bool) {
	packs := s.packs(func(fragment string) bool { return solver.MayHold(fragment, gameID) })
	for _, kind := range solver.Kinds() {
		packs = append(packs, s.Journey(kind))
	}
	slices.SortStableFunc(packs, func(a, b Pack) int { return b.opened.Compare(a.opened) })
	for _, pack := range packs {
		if i := slices.Index(pack.ids, gameID); i >= 0 {
			return pack.At(i), true
		}
	}
	return Place{}, false
}

// Holds reports whether a game is a level of a pack or a journey.
func (s *Shelf) Holds(gameID string) bool {
	_, found := s.Place(gameID)
	return found
}

// Lessons returns the lessons of a game's journey.
func (s *Shelf) Lessons(kind *puzzle.Kind) []Place {
	return slices.DeleteFunc(s.Journey(kind).Places(), func(p Place) bool { return !p.IsLesson() })
}
