package game

import "time"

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
