package calendar

import (
	"crosswise/app/internal/core/game"
	"crosswise/app/internal/say"
)

// winsText describes a day's first win, and a better one if that came later.
func winsText(wins game.Wins) string { return say.Facts(timeText(wins[0]), mannerText(wins)) }

// timeText may be empty: an old save has the time of only one of a board's dates.
func timeText(win game.Win) string {
	if win.Time == 0 {
		return ""
	}
	return say.Clock(win.Time)
}

func mannerText(wins game.Wins) string {
	first, best := wins[0], wins.Best()
	var manner, later string
	switch {
	case first.Help == game.WithHelp:
		manner = say.Text("calendar.with-help")
	case first.Help == game.HelpBeforeRestart:
		manner = say.Text("calendar.help-before-restart")
	case first.AtPar:
		manner = say.Text("calendar.at-par")
	}
	if best != first && best.Time > 0 {
		later = say.Text("calendar.later-win", "atPar", best.AtPar, "time", say.Clock(best.Time))
	}
	return say.Facts(manner, later)
}
