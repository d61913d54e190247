package calendar

import (
	"crosswise/app/internal/core/game"
	"crosswise/app/internal/say"
)

// winsText describes a day's first win, and a better one if that came later.
func winsText(wins game.Wins) string {
	return say.Facts(timeText(wins[0]), say.Text("calendar.manner", "manner", mannerOf(wins[0])), laterText(wins))
}

// timeText may be empty: an old save has the time of only one of a board's dates.
func timeText(win game.Win) string {
	if win.Time == 0 {
		return ""
	}
	return say.Clock(win.Time)
}

// mannerOf returns the catalogue's code for how a win came about.
func mannerOf(win game.Win) string {
	switch {
	case win.Help == game.WithHelp:
		return "help"
	case win.Help == game.HelpBeforeRestart:
		return "restart"
	case win.AtPar:
		return "par"
	}
	return "alone"
}

func laterText(wins game.Wins) string {
	best := wins.Best()
	if best == wins[0] || best.Time == 0 {
		return ""
	}
	return say.Text("calendar.later-win", "atPar", best.AtPar, "time", say.Clock(best.Time))
}
