package stats

import (
	"cmp"
	"slices"
	"time"

	"crosswise/app/internal/core/game"
)

// The usual time takes at least Few times, and at most the latest Recent.
const (
	Few    = 3
	Recent = 20
)

// Times are those of first wins without help, the oldest first.
type Times []time.Duration

// timed reports whether a win is a fair race. An old save may lack its time.
func timed(w game.Win) bool { return w.Help == game.NoHelp && w.Time > 0 }

func timesOf(won []*game.Summary) (times Times) {
	slices.SortFunc(won, byFirstWin)
	for _, g := range won {
		if timed(g.Wins[0]) {
			times = append(times, g.Wins[0].Time)
		}
	}
	return times
}

// byFirstWin orders won games. A win keeps only its day, so within a day the
// last move decides. Wins of old saves have no day, and come first.
func byFirstWin(a, b *game.Summary) int {
	return cmp.Or(cmp.Compare(a.Wins[0].Day, b.Wins[0].Day), a.Played.Compare(b.Played))
}

// Best returns the shortest time, or 0 if there is none.
func (ts Times) Best() time.Duration {
	if len(ts) == 0 {
		return 0
	}
	return slices.Min(ts)
}

// Latest returns the last [Recent] times.
func (ts Times) Latest() Times { return ts[max(0, len(ts)-Recent):] }

// Usual returns the median of the latest times, or 0 if there are too few.
func (ts Times) Usual() time.Duration {
	if len(ts) < Few {
		return 0
	}
	sorted := slices.Sorted(slices.Values(ts.Latest()))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
