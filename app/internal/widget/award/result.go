package award

import (
	"cmp"

	"crosswise/app/internal/say"
	"crosswise/solver"
)

// Player returns what the sender of a result is called.
func Player(name string) string { return cmp.Or(name, say.Text("results.unnamed")) }

// Help says how much help a win took.
func Help(taken solver.Help) string {
	switch taken {
	case solver.NoHelp:
		return say.Text("results.no-help")
	case solver.HelpBeforeRestart:
		return say.Text("results.help-before-restart")
	}
	return say.Text("results.with-help")
}
