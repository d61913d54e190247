package calendar

import (
	"crosswise/app/internal/core/game"
	"crosswise/app/internal/say"
	"crosswise/solver/puzzle"
)

// winsText describes a day's first win, and a better one if that came later.
func winsText(kind *puzzle.Kind, wins game.Wins) string {
	return say.Facts(timeText(wins[0]), say.Text("calendar.manner", "manner", mannerOf(kind, wins[0])), laterText(kind, wins))
}

// timeText may be empty: an old save has the time of only one of a board's dates.
func timeText(win game.Win) string {
	if win.Time == 0 {
		return ""
	}
	return say.Clock(win.Time)
}

// mannerOf returns the catalogue's code for how a win came about.
func mannerOf(kind *puzzle.Kind, win game.Win) string {
	switch {
	case win.Help == game.WithHelp:
		return "help"
	case win.Help == game.HelpBeforeRestart:
		return "restart"
	case atPar(kind, win):
		return "par"
	}
	return "alone"
}

// atPar is false in a game that has no par, although its wins may be the best possible.
func atPar(kind *puzzle.Kind, win game.Win) bool { return win.AtPar && kind.Goal == puzzle.Fewest }

func laterText(kind *puzzle.Kind, wins game.Wins) string {
	best := wins.Best()
	if best == wins[0] || best.Time == 0 {
		return ""
	}
	return say.Text("calendar.later-win", "atPar", atPar(kind, best), "time", say.Clock(best.Time))
}
