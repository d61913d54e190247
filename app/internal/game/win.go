package game

import (
	"cmp"
	"time"

	"crosswise/solver/puzzle"
)

// A Win is what statistics keep of the first time that a game was won.
type Win struct {
	Time   time.Duration `json:"time"`
	Helped bool          `json:"helped,omitzero"`
	AtPar  bool          `json:"atPar,omitzero"`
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

// Won reports whether the position wins. Where the goal is the most, that
// takes a proven maximum in best; where it is the fewest, any answer wins.
func (g *Game) Won(best puzzle.Result) bool {
	verdict := g.Puzzle().Check(g.position)
	if g.Puzzle().Kind().Goal == puzzle.Most && (best.Status != puzzle.Solved || verdict.Value < best.Value) {
		return false
	}
	return verdict.Fault == nil
}

// Score records the win that the player's move has brought. Only the first
// win counts, but a later one at par earns the par if it took no more help.
func (g *Game) Score(best puzzle.Result, today string) {
	if g.Last() != Moved {
		return
	}
	if g.Win == nil {
		g.Win = &Win{Time: g.Elapsed, Helped: g.Helped}
	}
	if date := g.link.Date; date != "" {
		g.wonDaily(date, today)
	}
	g.Win.AtPar = g.Win.AtPar || g.AtPar(best) && g.Helped == g.Win.Helped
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
		g.steps, g.done, g.position = theirs.steps, theirs.done, theirs.position
	case theirs.Played.After(g.Played) && !theirs.position.Equal(g.position):
		g.jump(Adopted, theirs.position)
	default:
		return
	}
	g.Played, g.Elapsed, g.Helped = theirs.Played, max(g.Elapsed, theirs.Elapsed), g.Helped || theirs.Helped
}

// A Tally sums up the wins of some games. Those won with help count apart:
// they are in Helped and in nothing else.
type Tally struct {
	Solved, AtPar, Helped int
	Best                  time.Duration // the shortest time, if Solved > 0
}

// Add counts a game, if it was won.
func (t *Tally) Add(g *Game) {
	switch {
	case g.Win == nil:
	case g.Win.Helped:
		t.Helped++
	default:
		if t.Solved == 0 || g.Win.Time < t.Best {
			t.Best = g.Win.Time
		}
		t.Solved++
		if g.Win.AtPar {
			t.AtPar++
		}
	}
}
