// Package stats counts and times a player's wins. Nothing here is stored: it is
// all worked out from the saved games. A puzzle counts once, by its first win.
// Times are compared only within a class of like puzzles, and only those of
// wins with no help at all.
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

// A Class is the puzzles of one kind whose times can be compared.
type Class struct {
	Size  puzzle.Size
	Level puzzle.Level
}

// classOf returns the class of a won game. A variant, a level of a journey and
// the player's own puzzle have none: their levels say little of how long they take.
func classOf(games Games, g *game.Summary) (Class, bool) {
	if len(g.Wins) == 0 || g.Variant || g.Level == puzzle.Unrated {
		return Class{}, false
	}
	inJourney := g.Wins[0].Daily == "" && shelf.InJourney(g.ID)
	return Class{g.Size, g.Level}, !inJourney && !games.Drafted(g.ID)
}

// compare puts small boards first, and within a size the easy ones.
func (c Class) compare(other Class) int {
	levels := puzzle.AllLevels()
	return cmp.Or(
		cmp.Compare(c.Size.Rows*c.Size.Cols, other.Size.Rows*other.Size.Cols),
		cmp.Compare(c.Size.Rows, other.Size.Rows),
		cmp.Compare(slices.Index(levels, c.Level), slices.Index(levels, other.Level)),
	)
}

// A Record sums up the wins of one kind of puzzle.
type Record struct {
	// Solved counts every puzzle that is won. Helped of them took help, and
	// AtPar took none and are proven as good as can be.
	Solved, Helped, AtPar int
	Rows                  []Row
}

// A Row sums up the wins of a class.
type Row struct {
	Class
	Solved int
	Times  Times
}

// Of returns the record of the kind with a name.
func Of(games Games, kind string) (r Record) {
	classes := map[Class][]*game.Summary{}
	all := games.Summaries()
	for i := range all {
		g := &all[i]
		if g.Kind != kind || len(g.Wins) == 0 {
			continue
		}
		r.Solved++
		if first := g.Wins[0]; first.Help != game.NoHelp {
			r.Helped++
		} else if first.AtPar {
			r.AtPar++
		}
		if class, ok := classOf(games, g); ok {
			classes[class] = append(classes[class], g)
		}
	}
	for _, class := range slices.SortedFunc(maps.Keys(classes), Class.compare) {
		r.Rows = append(r.Rows, Row{class, len(classes[class]), timesOf(classes[class])})
	}
	return r
}

// A Pace is how a win's time compares with the player's other times in its class.
type Pace struct {
	// Best says that there are some, and all are slower.
	Best bool
	// Usual is as [Times.Usual] was before the win.
	Usual time.Duration
}

// PaceOf returns the pace of one of a game's wins. It is zero unless that is the
// first, and its time can be compared.
func PaceOf(games Games, won game.Summary, win game.Win) Pace {
	class, ok := classOf(games, &won)
	if !ok || win != won.Wins[0] || !timed(win) {
		return Pace{}
	}
	var others []*game.Summary
	all := games.Summaries()
	for i := range all {
		g := &all[i]
		if g.Kind != won.Kind || g.ID == won.ID {
			continue
		}
		if other, ok := classOf(games, g); ok && other == class {
			others = append(others, g)
		}
	}
	best := timesOf(others).Best()
	earlier := slices.DeleteFunc(others, func(g *game.Summary) bool { return byFirstWin(g, &won) > 0 })
	return Pace{Best: win.Time < best, Usual: timesOf(earlier).Usual()}
}
