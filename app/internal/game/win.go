package game

import (
	"time"

	"crosswise/solver/puzzle"
)

// A Win is what statistics keep of the first time that a game was won.
type Win struct {
	Time   time.Duration `json:"time"`
	Date   string        `json:"date"` // the player's local date
	Helped bool          `json:"helped,omitzero"`
	AtPar  bool          `json:"atPar,omitzero"`
}

// InProgress reports whether the game was begun and is still to be finished.
func (g *Game) InProgress() bool {
	if g.Shelved || len(g.steps) == 0 {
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
		g.Win = &Win{Time: g.Elapsed, Date: today, Helped: g.Helped}
	}
	goal := g.Puzzle().Kind().Goal
	atPar := goal == puzzle.Most || goal == puzzle.Fewest && !best.Grid.IsZero() && g.Moves() == best.Bound
	g.Win.AtPar = g.Win.AtPar || atPar && g.Helped == g.Win.Helped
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
