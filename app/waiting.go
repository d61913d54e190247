package app

import (
	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
)

// gameOf returns the ID of the game that a route leads straight to, or "".
func gameOf(r route.Route) string {
	shared, isShared := r.(route.Shared)
	if !isShared {
		return ""
	}
	link, err := solver.ParseLink(shared.Link, solver.PageSide)
	if err != nil {
		return ""
	}
	return game.ID(link.Puzzle)
}

// mustWait reports whether a route's screen may need games that are still
// loading. Home does without them, and the first game has been read ahead.
func (s *shell) mustWait(r route.Route) bool {
	if !s.store.Loading() || r == route.Home {
		return false
	}
	return s.firstGame == "" || gameOf(r) != s.firstGame
}

// waiting is the screen that stands in for a route's until the games have loaded.
type waiting struct {
	host host
	to   route.Route
}

func (waiting) Head() ui.Head { return ui.Head{} }

func (waiting) View() ui.Layout {
	return ui.Column("narrow", ui.Text("soft", say.Text("site.loading")))
}

func (w waiting) Sync() {
	if !w.host.mustWait(w.to) {
		w.host.show(w.to)
	}
}
