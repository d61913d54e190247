package shelf

import (
	"slices"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// ID returns what hand-ins know the pack by.
func (p Pack) ID() solver.PackID { return p.pack().ID() }

// HandIn returns how the player has done on every level, with no name yet.
func (p Pack) HandIn() solver.HandIn {
	h := solver.HandIn{Pack: p.ID(), Title: p.Title()}
	for _, place := range p.Places() {
		h.Levels = append(h.Levels, place.attempt())
	}
	return h
}

// attempt is the level's best win, or without one, the game as it stands. Unlike
// the stars, it tells of help that came before a Restart.
func (p Place) attempt() solver.Attempt {
	g, begun := p.Pack.store.Summary(p.GameID())
	former, _ := p.Pack.store.Summary(p.formerID())
	switch wins := slices.Concat(g.Wins, former.Wins); {
	case len(wins) > 0:
		best, stage := wins.Best(), solver.Won
		if best.AtPar && p.Puzzle.Kind().Goal == puzzle.Fewest {
			stage = solver.WonAtPar
		}
		return solver.Attempt{Stage: stage, Time: best.Time, Help: best.Help}
	case g.Helped:
		return solver.Attempt{Stage: solver.Begun, Time: g.Elapsed, Help: solver.WithHelp}
	case begun:
		return solver.Attempt{Stage: solver.Begun, Time: g.Elapsed}
	}
	return solver.Attempt{}
}

// Find returns the pack or journey that has an ID, in the form of its String.
func (s *Shelf) Find(id string) (Pack, bool) {
	packs := s.Packs()
	for _, kind := range solver.Kinds() {
		packs = append(packs, s.Journey(kind))
	}
	i := slices.IndexFunc(packs, func(p Pack) bool { return p.ID().String() == id })
	if i < 0 {
		return Pack{}, false
	}
	return packs[i], true
}
