package calendar

import (
	"fmt"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/say"
)

// winsText tells of a day's first win and, apart from that, of a better one.
func winsText(wins game.Wins) string {
	first, best := wins[0], wins.Best()
	var time, manner, later string
	if first.Time > 0 { // an old save has the time of only one of a board's dates
		time = say.Clock(first.Time)
	}
	switch {
	case first.Help == game.WithHelp:
		manner = "with help"
	case first.Help == game.HelpBeforeRestart:
		manner = "with help before a restart"
	case first.AtPar:
		manner = "at par"
	}
	switch {
	case best == first || best.Time == 0:
	case best.AtPar:
		later = fmt.Sprintf("then at par in\u00a0%s", say.Clock(best.Time))
	default:
		later = fmt.Sprintf("then without help in\u00a0%s", say.Clock(best.Time))
	}
	return say.Facts(time, manner, later)
}
