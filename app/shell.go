package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/disk"
	"crosswise/app/internal/dom"
	"crosswise/app/internal/input"
	"crosswise/app/internal/loader"
	"crosswise/app/internal/menu"
	"crosswise/app/internal/prefs"
	"crosswise/app/internal/save"
	"crosswise/app/internal/ui"
	"crosswise/app/internal/work"
)

// The shell is the root component, and the ui.Host of every screen.
type shell struct {
	app.Compo

	ctx     app.Context // nil until mounted
	store   *save.Store
	workers *work.Pool
	screens *wiring

	address address
	screen  ui.Screen
	dialog  ui.Dialog
	taps    input.Taps
	spoken  string // for screen readers only
	toast   bool   // the news of being ready for offline use stands in for the subtitle
}

func newShell() *shell {
	s := &shell{}
	s.workers = &work.Pool{Spawn: loader.StartWorker, Dispatch: s.Do}
	s.store = disk.Open(s.Do, s.synced)
	s.screens = newWiring(s, s.store, s.workers)
	return s
}

func (s *shell) OnMount(ctx app.Context) {
	s.ctx = ctx
	s.workers.Hide(dom.Hidden())
	s.listen()
	s.synced()
	s.followAddress()
	s.watchLoader()
	dom.After(ctx, time.Second/2, func(app.Context) { s.workers.Warm() })
}

// synced follows a change to the saved data, the settings among them.
func (s *shell) synced() {
	if s.ctx == nil {
		return
	}
	menu.Apply(prefs.Of(s.store))
	if screen, ok := s.screen.(ui.Syncer); ok {
		screen.Sync()
	}
}

// Do implements ui.Host.
func (s *shell) Do(change func()) {
	if s.ctx == nil {
		change()
		return
	}
	s.ctx.Dispatch(func(app.Context) { change() })
}

// After implements ui.Host.
func (s *shell) After(f func()) { s.ctx.Defer(func(app.Context) { f() }) }

// Speak implements ui.Host. It is heard even if the same has just been said.
func (s *shell) Speak(text string) {
	if text == s.spoken {
		text += "\u00a0"
	}
	s.spoken = text
}

func (s *shell) Render() app.UI {
	if s.screen == nil {
		return app.Raw(Splash())
	}
	head := s.screen.Head()
	return ui.Div("shell",
		s.bar(head),
		s.screen.View().Draw(s.notices()),
		s.dialogView(),
		ui.Div("spoken", app.Text(s.spoken)).Aria("live", "polite"),
	).DataSet("kind", head.Kind)
}
