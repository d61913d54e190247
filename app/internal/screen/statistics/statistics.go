// Package statistics is the screen of the player's record and saved data.
package statistics

import (
	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/platform/disk"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/words"
)

type screen struct {
	host  ui.Host
	store *save.Store

	figures figures
	games   []game.Summary
	drafts  int
	// mayBeCleared says that the browser does not promise to keep the store.
	mayBeCleared bool
	outcome      words.Message // of the last import or deletion
	failed       bool
	listing      bool // the saved games are on show
	bin          ui.Bin
}

// New returns the screen.
func New(host ui.Host, store *save.Store) ui.Screen {
	s := &screen{host: host, store: store}
	s.Sync()
	ui.OnNewDay(host, s.Sync)
	return s
}

func (*screen) Head() ui.Head { return ui.Head{Title: say.Text("statistics.title")} }

func (s *screen) Sync() {
	s.games, s.drafts = s.store.Summaries(), len(s.store.Drafts())
	s.figures = figuresOf(s.store, s.games, dom.Today())
	disk.Lasting(s.host, func(promised bool) { s.mayBeCleared = !promised })
}

func (s *screen) View() ui.Layout {
	return ui.Column("statistics",
		s.figures.view(),
		s.dataView(),
		ui.When(s.listing, s.gamesView()),
		s.bin.View(s.host),
	)
}
