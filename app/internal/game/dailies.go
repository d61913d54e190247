package game

import (
	"slices"
	"strings"
)

// A Daily is a date whose daily puzzle a game was, and the day on which that
// was first won.
type Daily struct{ Date, WonOn string }

// Dailies are in the order of their dates. They are not a map, since each start
// reads those of every game.
type Dailies []Daily

func (d Dailies) find(date string) (int, bool) {
	return slices.BinarySearchFunc(d, date, func(one Daily, date string) int { return strings.Compare(one.Date, date) })
}

// WonOn returns the day on which a date's puzzle was won, or "".
func (d Dailies) WonOn(date string) string {
	if i, found := d.find(date); found {
		return d[i].WonOn
	}
	return ""
}

// wonDaily keeps the earliest day on which a date's daily puzzle was won.
func (n *Notes) wonDaily(date, day string) {
	dailies := slices.Clone(n.Dailies) // which a summary may share
	i, found := dailies.find(date)
	if !found {
		dailies = slices.Insert(dailies, i, Daily{date, day})
	}
	dailies[i].WonOn = min(day, dailies[i].WonOn)
	n.Dailies = dailies
}
