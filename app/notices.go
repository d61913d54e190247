package app

import (
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/platform/disk"
	"crosswise/app/internal/platform/loader"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/words"
)

// notices are news of the app itself, shown on every screen.
func (s *shell) notices() app.UI {
	trouble := s.store.Trouble()
	return ui.Div("notices",
		ui.When(trouble != nil, ui.Div("notice",
			ui.Text("", say.Text("shell.not-saving", "reason", words.Of(trouble), "busy", errors.Is(trouble, save.ErrSlow))),
			ui.Button(say.Text("shell.export"), func() { disk.Export(s.store) }),
		).Role("alert")),
		ui.When(loader.UpdateReady(), ui.Div("notice",
			ui.Text("", say.Text("shell.update-ready")),
			ui.Button(say.Text("shell.update"), loader.Update),
		)),
	).Aria("live", "polite")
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
			s.page.Later(moment, func() { s.page.Do(func() { s.toast = false }) })
		}
	}
	loader.Watch(func() { s.page.Do(check) })
	s.page.Do(check)
}
