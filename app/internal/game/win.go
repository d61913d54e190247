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
	Time   time.Duration
	Helped bool
	// Unaided says that some win took no help.
	Unaided bool
	// AtPar says that some unaided win was proven as good as can be.
	AtPar bool
	// OwnPar says that par came before any help at all, so it was not copied.
	OwnPar bool
	// Moves is the fewest that an unaided win took, or 0 if that is not known.
	Moves int
}

// with returns the win with what another has earned.
func (w Win) with(other Win) *Win {
	w.Unaided, w.AtPar, w.OwnPar = w.Unaided || other.Unaided, w.AtPar || other.AtPar, w.OwnPar || other.OwnPar
	w.Moves = min(cmp.Or(w.Moves, other.Moves), cmp.Or(other.Moves, w.Moves))
	return &w
}

// Touched reports whether the game was more than looked at.
func (g *Game) Touched() bool { return g.Begun() || g.Helped || g.Win != nil }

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
