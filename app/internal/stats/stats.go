// Package stats counts a player's wins. Nothing here is stored: it is all
// worked out from the saved games. Times are compared only within a class of
// like puzzles, and only those of first wins without help.
package stats

import (
	"cmp"
	"slices"
	"time"

	"crosswise/app/internal/game"
	"crosswise/solver/puzzle"
)

// Games are the saved games, as a save.Store has them.
type Games interface {
	Summaries() []game.Summary
	// Drafted reports whether the player set the puzzle with an ID themselves.
	Drafted(id string) bool
}

// A Class is the puzzles of one kind that are alike enough to race on.
type Class struct {
	Size puzzle.Size
	// Level is Unrated for the rest of a size: variants, puzzles with no
	// level, and the player's own, whose level says nothing of how long they take.
	Level puzzle.Level
}

func classOf(games Games, g *game.Summary) Class {
	if g.Variant || games.Drafted(g.ID) {
		return Class{Size: g.Size}
	}
	return Class{g.Size, g.Level}
}

// compare puts small boards first, and within a size the easy ones.
func (c Class) compare(other Class) int {
	levels := append(puzzle.AllLevels(), puzzle.Unrated)
	return cmp.Or(
		cmp.Compare(c.Size.Rows*c.Size.Cols, other.Size.Rows*other.Size.Cols),
		cmp.Compare(c.Size.Rows, other.Size.Rows),
		cmp.Compare(slices.Index(levels, c.Level), slices.Index(levels, other.Level)),
	)
}

// A Row sums up the wins of a class. A puzzle counts once. If its first win
// took help, it is in Helped and in nothing else.
type Row struct {
	Class
	Solved, AtPar, Helped int
	Best                  time.Duration // the shortest time, if Solved > 0
}

func (r *Row) add(win *game.Win) {
	if win.Helped {
		r.Helped++
		return
	}
	if r.Solved == 0 || win.Time < r.Best {
		r.Best = win.Time
	}
	r.Solved++
	if win.OwnPar {
		r.AtPar++
	}
}

// Table returns a row for each class of the kind with a name that has a win.
func Table(games Games, kind string) []Row {
	var rows []Row
	index := map[Class]int{}
	for _, g := range games.Summaries() {
		if g.Kind != kind || g.Win == nil {
			continue
		}
		class := classOf(games, &g)
		if _, ok := index[class]; !ok {
			index[class] = len(rows)
			rows = append(rows, Row{Class: class})
		}
		rows[index[class]].add(g.Win)
	}
	slices.SortFunc(rows, func(a, b Row) int { return a.compare(b.Class) })
	return rows
}

// PersonalBest reports whether a game has just been won faster than every
// other of its level and size. The first of a class has beaten nothing, and a
// second win of one puzzle is no race.
func PersonalBest(games Games, won game.Summary) bool {
	class := classOf(games, &won)
	firstWin := won.Win != nil && won.Win.Time == won.Elapsed
	if !firstWin || won.Win.Helped || class.Level == puzzle.Unrated {
		return false
	}
	var others Row
	for _, g := range games.Summaries() {
		if g.Kind == won.Kind && g.ID != won.ID && g.Win != nil && classOf(games, &g) == class {
			others.add(g.Win)
		}
	}
	return others.Solved > 0 && won.Win.Time < others.Best
}
