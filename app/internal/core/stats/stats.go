// Package stats counts a player's wins. Nothing here is stored: it is all
// worked out from the saved games. Times are compared only within a class of
// like puzzles, and only those of first wins without help.
package stats

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/shelf"
	"crosswise/solver/puzzle"
)

// Games are the saved games, as a save.Store has them.
type Games interface {
	Summaries() []game.Summary
	// Drafted reports whether the player set the puzzle with an ID themselves.
	Drafted(id string) bool
}

// A Group says where the puzzles of a class come from.
type Group int

// The groups, in the order of a table.
const (
	// Rated puzzles are of one size and level, so their times can be compared.
	Rated Group = iota
	// Journey is the levels of a journey, of every size.
	Journey
	// Packs is the levels of packs, of every size, that are not Rated.
	Packs
	// Other is the rest of a size: variants, puzzles with no level, and the
	// player's own, whose level says nothing of how long they take.
	Other
)

// A Class is the puzzles of one kind that are counted together.
type Class struct {
	Group Group
	Size  puzzle.Size  // for Rated and Other
	Level puzzle.Level // for Rated
}

// classOf returns the class of a game, unless that is not won, or is a lesson.
func classOf(games Games, g *game.Summary) (Class, bool) {
	if len(g.Wins) == 0 {
		return Class{}, false
	}
	first := g.Wins[0]
	switch {
	case first.Daily == "" && shelf.InJourney(g.ID):
		return Class{Group: Journey}, !shelf.IsLesson(g.ID)
	case games.Drafted(g.ID):
	case !g.Variant && g.Level != puzzle.Unrated:
		return Class{Rated, g.Size, g.Level}, true
	case first.InPack:
		return Class{Group: Packs}, true
	}
	return Class{Group: Other, Size: g.Size}, true
}

// compare puts small boards first within a group, and within a size the easy ones.
func (c Class) compare(other Class) int {
	levels := puzzle.AllLevels()
	return cmp.Or(
		cmp.Compare(c.Group, other.Group),
		cmp.Compare(c.Size.Rows*c.Size.Cols, other.Size.Rows*other.Size.Cols),
		cmp.Compare(c.Size.Rows, other.Size.Rows),
		cmp.Compare(slices.Index(levels, c.Level), slices.Index(levels, other.Level)),
	)
}

// A Row sums up the wins of a class. A puzzle counts once, by its first win
// alone. If any help came before that, it is in Helped and in nothing else.
type Row struct {
	Class
	Solved, AtPar, Helped int
	Best                  time.Duration // the shortest time, if Solved > 0
}

func (r *Row) add(win game.Win) {
	if win.Help != game.NoHelp {
		r.Helped++
		return
	}
	if r.Solved == 0 || win.Time < r.Best {
		r.Best = win.Time
	}
	r.Solved++
	if win.AtPar {
		r.AtPar++
	}
}

// Table returns a row for each class of the kind with a name that has a win.
func Table(games Games, kind string) []Row {
	rows := sum(games, func(g game.Summary) bool { return g.Kind == kind })
	return slices.SortedFunc(maps.Values(rows), func(a, b Row) int { return a.compare(b.Class) })
}

// sum adds up the first wins of the games that are wanted.
func sum(games Games, wanted func(game.Summary) bool) map[Class]Row {
	rows := map[Class]Row{}
	for _, g := range games.Summaries() {
		if !wanted(g) {
			continue
		}
		if class, ok := classOf(games, &g); ok {
			row := cmp.Or(rows[class], Row{Class: class})
			row.add(g.Wins[0])
			rows[class] = row
		}
	}
	return rows
}

// PersonalBest reports whether a game's win is faster than that of every other
// game of its level and size. It is not if there is no other, or if this puzzle
// was won before.
func PersonalBest(games Games, won game.Summary) bool {
	class, ok := classOf(games, &won)
	fairRace := ok && class.Group == Rated && len(won.Wins) == 1 && won.Wins[0].Help == game.NoHelp
	if !fairRace {
		return false
	}
	others := sum(games, func(g game.Summary) bool { return g.Kind == won.Kind && g.ID != won.ID })[class]
	return others.Solved > 0 && won.Wins[0].Time < others.Best
}
