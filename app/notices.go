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

// dismissals are the notices that the player has sent away.
type dismissals struct {
	update bool
	// trouble is why nothing was being saved. Another reason is news again.
	trouble string
}

// notices are news of the app itself, shown on every screen.
func (s *shell) notices() app.UI {
	trouble := s.store.Trouble()
	if trouble == nil {
		s.dismissed.trouble = ""
	}
	dismiss := func(run func()) app.UI { return ui.Remove(say.Text("shell.dismiss-notice"), run) }
	return ui.Div("notices",
		ui.When(trouble != nil && trouble.Error() != s.dismissed.trouble, ui.Div("notice",
			ui.Text("", say.Text("shell.not-saving", "reason", words.Of(trouble), "busy", errors.Is(trouble, save.ErrSlow))),
			ui.Button(say.Text("shell.export"), func() { disk.Export(s.store) }),
			dismiss(func() { s.dismissed.trouble = trouble.Error() }),
		).Role("alert")),
		ui.When(loader.UpdateReady() && !s.dismissed.update, ui.Div("notice patient",
			ui.Text("", say.Text("shell.update-ready")),
			ui.Button(say.Text("shell.update"), loader.Update),
			dismiss(func() { s.dismissed.update = true }),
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
