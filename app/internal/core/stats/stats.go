// Package stats counts a player's wins. Nothing here is stored: it is all
// worked out from the saved games. Times are compared only within a class of
// like puzzles, and only those of first wins without help.
package stats

import (
	"cmp"
	"iter"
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
	// Rated puzzles are of one size and level, so alike enough to race on.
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
	var rows []Row
	index := map[Class]int{}
	for class, g := range counted(games, kind) {
		if _, ok := index[class]; !ok {
			index[class] = len(rows)
			rows = append(rows, Row{Class: class})
		}
		rows[index[class]].add(g.Wins[0])
	}
	slices.SortFunc(rows, func(a, b Row) int { return a.compare(b.Class) })
	return rows
}

// counted yields the games of a kind that have a class.
func counted(games Games, kind string) iter.Seq2[Class, *game.Summary] {
	return func(yield func(Class, *game.Summary) bool) {
		all := games.Summaries()
		for i := range all {
			if all[i].Kind != kind {
				continue
			}
			if class, ok := classOf(games, &all[i]); ok && !yield(class, &all[i]) {
				return
			}
		}
	}
}

// PersonalBest reports whether a game's latest win is faster than that of every
// other of its level and size. The first of a class has beaten nothing, and a
// second win of one puzzle is no race.
func PersonalBest(games Games, won game.Summary) bool {
	class, ok := classOf(games, &won)
	fairRace := ok && class.Group == Rated && len(won.Wins) == 1 && won.Wins[0].Help == game.NoHelp
	if !fairRace {
		return false
	}
	var others Row
	for its, g := range counted(games, won.Kind) {
		if its == class && g.ID != won.ID {
			others.add(g.Wins[0])
		}
	}
	return others.Solved > 0 && won.Wins[0].Time < others.Best
}
