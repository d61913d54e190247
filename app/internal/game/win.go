package game

import (
	"cmp"
	"time"

	"crosswise/solver/puzzle"
)

// A Win is what a game keeps of its wins. Time and Helped are those of the
// first, since only that one is a fair race. The rest can be earned later, by
// a win with no hint and no Solve since the last Restart. A Win never changes.
type Win struct {
	Time   time.Duration `json:"time"`
	Helped bool          `json:"helped,omitzero"`
	// Unaided says that some win took no help.
	Unaided bool `json:"unaided,omitzero"`
	// AtPar says that some unaided win was proven as good as can be.
	AtPar bool `json:"atPar,omitzero"`
	// OwnPar says that par came before any help at all, so it was not copied.
	OwnPar bool `json:"ownPar,omitzero"`
	// Moves is the fewest that an unaided win took, or 0 if that is not known.
	Moves int `json:"moves,omitzero"`
}

// with returns the win with what another has earned.
func (w Win) with(other Win) *Win {
	w.Unaided, w.AtPar, w.OwnPar = w.Unaided || other.Unaided, w.AtPar || other.AtPar, w.OwnPar || other.OwnPar
	w.Moves = min(cmp.Or(w.Moves, other.Moves), cmp.Or(other.Moves, w.Moves))
	return &w
}

// InProgress reports whether the game was begun and is still to be finished.
func (g *Game) InProgress() bool {
	if g.Shelved || !g.Begun() {
		return false
	}
	// A valid answer is the end, unless a better one is still to be found.
	finished := g.Puzzle().Kind().Goal != puzzle.Most || g.Win != nil || g.Last() == Revealed
	return !finished || g.Puzzle().Check(g.position).Fault != nil
}

// Won reports whether the position wins, given what Solve has found.
func (g *Game) Won(best puzzle.Result) bool { return puzzle.Wins(g.Puzzle(), g.position, best) }

// Score records that the game is won, if the player's move brought that about.
// It may be called again for the same win, as best gets better.
func (g *Game) Score(best puzzle.Result, today string) {
	if g.Last() != Moved {
		return
	}
	win := Win{Time: g.Elapsed, Helped: g.Helped}
	if g.Unaided() {
		win.Unaided, win.AtPar, win.Moves = true, g.AtPar(best), g.Moves()
		win.OwnPar = win.AtPar && !g.Helped
	}
	g.Win = cmp.Or(g.Win, &win).with(win)
	if date := g.link.Date; date != "" {
		g.wonDaily(date, today)
	}
}

// AtPar reports whether a won game is proven to be as good as can be.
func (g *Game) AtPar(best puzzle.Result) bool {
	goal := g.Puzzle().Kind().Goal
	return goal == puzzle.Most || goal == puzzle.Fewest && !best.Grid.IsZero() && g.Moves() == best.Bound
}

// wonDaily keeps the earliest day on which a date's daily puzzle was won.
func (g *Game) wonDaily(date, day string) {
	if g.Dailies == nil {
		g.Dailies = map[string]string{}
	}
	g.Dailies[date] = min(day, cmp.Or(g.Dailies[date], day))
}

// Merge takes in the same game from another device: the wins that this one
// lacks, and its position if it was played later, as a step that can be undone.
func (g *Game) Merge(theirs *Game) {
	g.link.Level, g.link.Date = cmp.Or(g.link.Level, theirs.link.Level), max(g.link.Date, theirs.link.Date)
	g.fragment = g.link.Fragment()
	for date, day := range theirs.Dailies {
		g.wonDaily(date, day)
	}
	if g.Win = cmp.Or(g.Win, theirs.Win); theirs.Win != nil && theirs.Win.Helped == g.Win.Helped {
		g.Win.AtPar = g.Win.AtPar || theirs.Win.AtPar
	}
	switch {
	case !theirs.Begun():
		return
	case !g.Begun(): // this one was only looked at
		g.steps, g.undos, g.state = theirs.steps, theirs.undos, theirs.state
	case theirs.Played.After(g.Played) && !theirs.position.Equal(g.position):
		g.add(stepBetween(Adopted, g.position, theirs.position))
	default:
		return
	}
	g.Played, g.Elapsed, g.Helped = theirs.Played, max(g.Elapsed, theirs.Elapsed), g.Helped || theirs.Helped
}
