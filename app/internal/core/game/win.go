package game

import (
	"cmp"
	"slices"
	"time"

	"crosswise/solver"
)

// Help says how much help came before a win.
type Help = solver.Help

// The amounts of help, from the least.
const (
	NoHelp            = solver.NoHelp
	HelpBeforeRestart = solver.HelpBeforeRestart
	WithHelp          = solver.WithHelp
)

// A Win is one time that a player solved a puzzle. Every field is of that one
// time. What a save of an earlier version did not keep is zero.
type Win struct {
	// Number counts the wins that the device knew of before this one.
	Number int
	Time   time.Duration
	Moves  int
	Help   Help
	// AtPar says that the win is proven as good as can be. It is the one thing
	// that can change, since the proof may come later.
	AtPar bool
	Occasion
	// path is a hash of the steps that led to the win.
	path uint32
}

// An Occasion says when and where a game was won.
type Occasion struct {
	// Day is the player's local date, as "2006-01-02".
	Day string
	// Daily is the date whose daily puzzle the game was, if any.
	Daily string
	// InPack says that the game was a level of a pack or a journey.
	InPack bool
}

// Unaided reports whether the win took no help after its last Restart.
func (w Win) Unaided() bool { return w.Help < WithHelp }

// compareMerit puts a win with help below one without, and that below one at par.
func (w Win) compareMerit(other Win) int {
	return cmp.Or(compareBools(w.Unaided(), other.Unaided()), compareBools(w.Unaided() && w.AtPar, other.Unaided() && other.AtPar))
}

// compare orders wins as they came. Of two that came apart, on two devices, the
// better is first. It returns 0 for two copies of one win.
func (w Win) compare(other Win) int {
	return cmp.Or(
		cmp.Compare(w.Number, other.Number), cmp.Compare(w.Help, other.Help), cmp.Compare(w.Time, other.Time),
		cmp.Compare(w.Moves, other.Moves), cmp.Compare(w.Day, other.Day), cmp.Compare(w.Daily, other.Daily),
		compareBools(w.InPack, other.InPack), cmp.Compare(w.path, other.path),
	)
}

// Wins are those of one game, the first first. Summaries share them, so they
// are never changed in place.
type Wins []Win

// Best returns the first of the wins that have the most merit. There must be one.
func (ws Wins) Best() Win { return slices.MaxFunc(ws, Win.compareMerit) }

// OfDaily returns the wins of the daily puzzle of a date.
func (ws Wins) OfDaily(date string) Wins {
	other := func(w Win) bool { return w.Daily != date }
	if !slices.ContainsFunc(ws, other) { // as with nearly every game, each of which is read at each start
		return ws
	}
	return slices.DeleteFunc(slices.Clone(ws), other)
}

// next returns the Number of the next win.
func (ws Wins) next() int {
	if len(ws) == 0 {
		return 0
	}
	return ws[len(ws)-1].Number + 1
}

// with returns the wins and some more, each once.
func (ws Wins) with(more ...Win) Wins {
	all := slices.Clone(ws)
	for _, w := range more {
		i, found := slices.BinarySearchFunc(all, w, Win.compare)
		if !found {
			all = slices.Insert(all, i, w)
		}
		all[i].AtPar = all[i].AtPar || w.AtPar
	}
	return all
}
