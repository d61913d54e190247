package app

import (
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/daily"
	"crosswise/app/internal/dom"
	"crosswise/app/internal/loader"
	"crosswise/app/internal/route"
	"crosswise/app/internal/save"
	"crosswise/app/internal/ui"
)

// notices are news of the app itself, shown on every screen.
func (s *shell) notices() app.UI {
	trouble, cause := s.store.Trouble(), "This browser blocks storage"
	if errors.Is(trouble, save.ErrFull) {
		cause = "Storage is full"
	}
	return ui.Div("notices",
		ui.When(trouble != nil, ui.Div("notice",
			ui.Text("", cause+", so your moves are not being saved. You can play on."),
			ui.Button("Export", s.export),
		).Role("alert")),
		ui.When(loader.UpdateReady(), ui.Div("notice",
			ui.Text("", "A new version is ready."),
			ui.Button("Update now", loader.Update),
		)),
	).Aria("live", "polite")
}

func (s *shell) export() {
	dom.Download("crosswise-"+daily.Date(dom.Today())+".json", "application/json", string(s.store.Export()))
}

// watchLoader redraws when the loader has news. On a first visit it also
// shows, for a moment, that the app has become ready for offline use.
func (s *shell) watchLoader() {
	const moment = 4 * time.Second
	untold := loader.FirstVisit()
	check := func() {
		if untold && loader.OfflineReady() {
			atHome := s.address.fragment == route.Home.Fragment() // which says so itself
			untold, s.toast = false, !atHome
			s.ctx.After(moment, func(app.Context) { s.toast = false })
		}
	}
	loader.Watch(func() { s.Do(check) })
	s.Do(check)
}
