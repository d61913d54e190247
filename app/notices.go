package app

import (
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/dom"
)

// loader returns what web/loader.js offers the page.
func loader() app.Value { return app.Window().Get("crosswise") }

// notices are news of the app itself, shown on every screen.
func (s *shell) notices() app.UI {
	cause := "This browser blocks storage"
	if errors.Is(s.trouble, dom.ErrFull) {
		cause = "Storage is full"
	}
	return app.Div().Aria("live", "polite").Body(
		when(s.trouble != nil, div("notice",
			text("", cause+", so your moves are not being saved. You can play on."),
			button("Export", s.export),
		).Role("alert")),
		when(loader().Get("updateReady").Bool(), div("notice",
			text("", "A new version is ready."),
			button("Update now", func() { loader().Call("applyUpdate") }),
		)),
		when(s.toast, text("toast", offlineText())),
	)
}

// watchLoader redraws when the loader has news. On a first visit it also
// shows, for a moment, that the app has become ready for offline use.
func (s *shell) watchLoader() {
	const moment = 5 * time.Second
	workers := app.Window().Get("navigator").Get("serviceWorker")
	untold := workers.Truthy() && !workers.Get("controller").Truthy()
	check := func() {
		if untold && loader().Get("offline").String() == "ready" {
			_, atHome := s.screen.(*home) // which says so itself
			untold, s.toast = false, !atHome
			s.ctx.After(moment, func(app.Context) { s.toast = false })
		}
	}
	dom.Listen(app.Window(), "crosswise-change", func(app.Value) { s.do(check) })
	s.do(check)
}

func offlineText() string {
	switch loader().Get("offline").String() {
	case "ready":
		return "✓ Ready to play offline"
	case "pending":
		return "Getting ready for offline play…"
	}
	return "Offline play is not available here."
}

func installButton() app.UI {
	return when(loader().Get("installable").Bool(), button("Install", func() { loader().Call("install") }))
}
