package main

import (
	"slices"

	"crosswise/solver/puzzle"
)

// A chapter is the maps given for its first lessons, and the terms on which the rest are chosen.
type chapter struct {
	given []string
	draw  source
	draws int
	shows func(candidate) bool // the chapter's idea
	merit func(candidate) int  // how well
}

var chapters = []chapter{
	{ // Sight lines
		given: []string{".n./.Tn/...", "nT#nnT/.n...n/.n...n"},
		draw:  symmetric(4, 5, 6, 6), draws: 20000,
		shows: func(c candidate) bool { return c.inSight == 0 && c.links <= 1 && c.whatIfs == nil && c.openings >= 4 },
		merit: func(c candidate) int { return 2*c.shielded - 3*c.links + c.tidiness() },
	},
	{ // Back to back
		given: []string{".n.../.T.T./...n."},
		draw:  symmetric(5, 6, 7), draws: 6000,
		shows: func(c candidate) bool {
			return c.inSight >= 2 && c.links > 0 && c.links <= 4 && c.openings > 0 && c.whatIfs == nil
		},
		merit: func(c candidate) int { return c.inSight + c.links + c.tidiness() },
	},
	{ // Chain reactions
		given: []string{".n.../.T.n./...../.n.T./...n."},
		draw:  generated(puzzle.Easy, 6, 7, 8, 9), draws: 1000,
		shows: func(c candidate) bool { return c.links >= 2*c.openings },
		merit: func(c candidate) int { return c.links - 3*c.openings - c.inSight + c.tidiness() },
	},
	{ // What if?
		given: []string{"nTn../TnT../n..Tn/..n.T/n.nTn"},
		draw:  generated(puzzle.Medium, 6, 7, 7, 8, 8, 9, 9), draws: 1000,
		shows: func(c candidate) bool { return len(c.whatIfs) == 1 },
		merit: func(c candidate) int { return c.links - 2*c.openings + c.tidiness() },
	},
	{ // The long way round
		draw: generated(puzzle.Hard, 6, 7, 8, 9, 10), draws: 600,
		shows: func(c candidate) bool { return slices.Max(c.whatIfs) >= 6 },
		merit: func(c candidate) int { return c.links - 2*c.openings + c.tidiness() },
	},
	{ // Tangles
		draw: generated(puzzle.Fiendish, 8, 9, 10), draws: 200,
		shows: func(c candidate) bool { return slices.Min(c.whatIfs) >= 6 },
		merit: func(c candidate) int { return 2*len(c.whatIfs) - c.openings + c.tidiness() },
	},
}
